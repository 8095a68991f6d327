<experiment version="1" world="cambrium" rules="1" seed="7" ticks="1500">
  <set name="plants" value="20"/>
  <set name="founders" value="8"/>
  <set name="max-bodies" value="60"/>
  <set name="start-width" value="200"/>
  <set name="start-height" value="200"/>
  <set name="jitter" value="0.02"/>
  <set name="sight" value="300"/>
  <set name="mutation" value="0.2"/>
  <set name="wiring-mutation" value="1"/>
  <set name="part-mutation" value="0.5"/>
  <set name="min-energy" value="40"/>
  <set name="sunlight" value="2"/>
  <set name="upkeep" value="1"/>
  <set name="gravity" value="0.0001"/>
  <set name="sample-every" value="250"/>
  <add creature="creature.xml" count="2"/>
  <add kind="plant" x="30" y="10"/>
  <at tick="5">
    <replace id="21" creature="creature.xml"/>
    <remove id="22"/>
  </at>
  <at tick="150">
    <set name="sunlight" value="2.5"/>
    <add creature="creature.xml"/>
  </at>
  <at tick="450"><reseed seed="18446744073709551615"/></at>
</experiment>
