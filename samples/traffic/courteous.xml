<!-- Courteous keeps to the right, and pulls out only to pass something slow.
     Watch it with `biotope-view breakdown.xml`.
     Each bias is what a move scores before any gain in acceleration, and the highest score wins.
     The right lane outscores its own by 0.1, and the left one must offer a gain of 0.4.
     Try right-bias="-0.2" and left-bias="0.3": on a quiet road it hogs the left lane. -->
<creature version="1" world="traffic" name="Courteous" aggression="0"
          keep-bias="0.2" right-bias="0.3" left-bias="-0.2"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/traffic.xsd"/>
