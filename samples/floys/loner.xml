<!-- Loner shuns its fellows, so that a flock of them scatters over the whole field.
     Watch it with `biotope-view scatter.xml`.
     fellow-far and fellow-near draw it to its own side, or if negative drive it away.
     Its prey factors keep their defaults, so it still joins a chase.
     Try fellow-far="1": the flock forms again. -->
<creature version="1" world="floys" name="Loner" fellow-far="-0.5" fellow-near="-8"
          closeness="500" centre-pull="0.2"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/floys.xsd"/>
