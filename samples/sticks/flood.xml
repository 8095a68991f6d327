<!-- Walkers evolve on land, until the water rises. What was measured on land then says nothing,
     so the gene pool is rated anew. -->
<experiment version="1" world="sticks" ticks="200000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/sticks.xsd">
  <at tick="100000">
    <set name="water-level" value="4"/>
    <set name="birth-height" value="-0.5"/>
    <do action="reset-performance-data"/>
  </at>
</experiment>
