<!-- Weaver changes lanes either way for the smallest gain, but never touches the shoulder.
     Watch it with `biotope-view breakdown.xml`.
     Staying scores only keep-bias - 0.9 * aggression = 0.02, and its urge is wired to no move.
     Try keep-bias="3": it settles in a lane. -->
<creature version="1" world="traffic" name="Weaver" aggression="0.7"
          keep-bias="0.65" right-bias="0" urge-to-shoulder="0" urge-to-right="0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/traffic.xsd"/>
