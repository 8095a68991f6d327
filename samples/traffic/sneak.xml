<!-- Sneak drives calmly, but slips onto the shoulder as soon as the traffic slows.
     Watch it with `biotope-view breakdown.xml`.
     Its urge for the shoulder needs no aggression: it is 2 * jam - 0.5, where jam runs from 0 on
     a free road to 1 behind a standing car.
     Try jam-to-urge="0": it stays on the road. -->
<creature version="1" world="traffic" name="Sneak" aggression="0.2"
          urge-bias="-0.5" jam-to-urge="2" aggression-to-urge="0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/traffic.xsd"/>
