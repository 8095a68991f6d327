<!-- Racer speeds, swerves into small gaps, and passes jams on the shoulder.
     Watch it with `biotope-view breakdown.xml`.
     One gene makes a whole driver: aggression, from 0 to 1, raises its speed, shortens its gap
     and feeds its network, whose weights keep their defaults.
     Try aggression="0": it keeps its lane, and waits its turn. -->
<creature version="1" world="traffic" name="Racer" aggression="0.9"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/traffic.xsd"/>
