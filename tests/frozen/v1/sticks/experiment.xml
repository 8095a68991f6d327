<experiment version="1" world="sticks" rules="1" seed="7" ticks="600">
  <set name="creatures" value="4"/>
  <set name="size" value="10"/>
  <set name="food" value="3"/>
  <set name="capacity" value="8"/>
  <set name="starting-energy" value="40"/>
  <set name="settling-period" value="10"/>
  <set name="settling-distance" value="0.5"/>
  <set name="measuring-period" value="10"/>
  <set name="rotation" value="any"/>
  <set name="neuron-noise" value="0.01"/>
  <set name="sample-every" value="50"/>
  <add creature="creature.xml" count="2"/>
  <add kind="food" x="5" y="5"/>
  <at tick="5">
    <replace id="1" creature="creature.xml"/>
    <remove id="2"/>
    <replace id="3"><creature><genotype>X[Sin]X[|,-1:1]</genotype></creature></replace>
  </at>
  <at tick="150">
    <set name="water-level" value="0.5"/>
    <add creature="creature.xml"/>
  </at>
  <at tick="170"><do action="reset-performance-data"/></at>
  <at tick="450"><reseed seed="18446744073709551615"/></at>
</experiment>
