<!-- From a single stick, selection for velocity in water. Creatures are born halfway down. -->
<experiment version="1" world="sticks" ticks="10000000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/sticks.xsd">
  <set name="initial-genotype" value="X"/>
  <set name="creatures" value="1"/>
  <set name="food" value="0"/>
  <set name="boundary" value="none"/>
  <set name="placement" value="centre"/>
  <set name="sample-every" value="50000"/>
  <set name="water-level" value="6"/>
  <set name="birth-height" value="-0.5"/>
</experiment>
