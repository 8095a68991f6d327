<!-- A car breaks down, and four kinds of driver each deal with it in their way.
     Cars are coloured by aggression: blue is calm, and pink aggressive. -->
<experiment version="1" world="traffic" ticks="3000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/traffic.xsd">
  <set name="length" value="800"/>
  <set name="lanes" value="2"/>
  <set name="founders" value="30"/>
  <set name="aggressive-share" value="0"/>
  <set name="color-by" value="aggression"/>
  <add creature="racer.xml" count="4"/>
  <add creature="weaver.xml" count="4"/>
  <add creature="sneak.xml" count="4"/>
  <add creature="courteous.xml" count="4"/>
  <!-- The car nearest the middle of the bottom straight. -->
  <at tick="600"><do action="break-down" x="0" y="96"/></at>
</experiment>
