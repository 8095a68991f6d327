<!-- Three kinds of boid among pillars, with a fright and a fresh start. Run it with `biotope run aviary.xml`. -->
<experiment version="1" world="boids" ticks="3000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/boids.xsd">
  <set name="founders" value="0"/>
  <set name="width" value="240"/>
  <set name="height" value="150"/>
  <!-- Without x and y, each stands at a random place. -->
  <add kind="obstacle" radius="7" count="6"/>
  <add creature="starling.xml" count="120"/>
  <add creature="midge.xml" count="60"/>
  <add creature="loner.xml" count="12"/>

  <at tick="1000">
    <set name="startle-range" value="80"/>
    <do action="startle" x="120" y="75"/>
  </at>
  <at tick="2000">
    <do action="scatter"/>
  </at>
</experiment>
