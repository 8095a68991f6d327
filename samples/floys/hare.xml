<!-- Hare is an intruder that outruns the flock.
     Watch it with `biotope-view coursing.xml`.
     A stranger steers by its threat factors, and a negative one means away. threat-near holds for
     locals within the squared distance closeness, and threat-far for the rest.
     Try top-speed="5", an ordinary floy's: it is caught much sooner. -->
<creature version="1" world="floys" name="Hare" side="stranger" top-speed="10" bounce-speed="2.2"
          closeness="500" threat-far="-1" threat-near="-100"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/floys.xsd"/>
