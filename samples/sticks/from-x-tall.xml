<!-- From a single stick, selection for the height of the body's centre. A short life is enough. -->
<experiment version="1" world="sticks" ticks="2000000">
  <set name="initial-genotype" value="X"/>
  <set name="creatures" value="1"/>
  <set name="food" value="0"/>
  <set name="boundary" value="none"/>
  <set name="placement" value="centre"/>
  <set name="sample-every" value="50000"/>
  <set name="velocity-weight" value="0"/>
  <set name="height-weight" value="1"/>
  <set name="starting-energy" value="200"/>
</experiment>
