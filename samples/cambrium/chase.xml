<!-- A pike hunts among minnows, which flee, and Adams, which do not.
     Watch it with `biotope-view chase.xml`. -->
<experiment version="1" world="cambrium" ticks="6000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/cambrium.xsd">
  <set name="founders" value="0"/>
  <!-- Few plants, spread wide, leave room to run. -->
  <set name="plants" value="100"/>
  <set name="max-bodies" value="200"/>
  <set name="start-width" value="1200"/>
  <set name="start-height" value="900"/>
  <!-- The pike starts behind one minnow, out in open water. -->
  <add creature="pike.xml" x="-1500" y="60" heading="0deg"/>
  <add creature="minnow.xml" x="-1200" y="0" heading="0deg"/>
  <add creature="minnow.xml" count="3"/>
  <add creature="adam.xml" count="4"/>
</experiment>
