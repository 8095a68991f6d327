<!-- Scattered sprats gather into shoals. Watch it with `biotope-view shoals.xml`. -->
<experiment version="1" world="boids" ticks="1500"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/boids.xsd">
  <set name="founders" value="0"/>
  <add creature="sprat.xml" count="100"/>
</experiment>
