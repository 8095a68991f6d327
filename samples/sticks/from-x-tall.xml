<!-- From a single stick, selection for the height of the body's centre. Rising and falling counts
     against it, or jumpers would win. -->
<experiment version="1" world="sticks" ticks="5000000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/sticks.xsd">
  <set name="initial-genotype" value="X"/>
  <set name="creatures" value="1"/>
  <set name="food" value="0"/>
  <set name="boundary" value="none"/>
  <set name="placement" value="centre"/>
  <set name="sample-every" value="50000"/>
  <set name="velocity-weight" value="0"/>
  <set name="height-weight" value="1"/>
  <set name="vertical-velocity-weight" value="-200"/>
  <set name="measuring-period" value="10"/>
  <set name="starting-energy" value="400"/>
</experiment>
