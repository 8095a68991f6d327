<!-- The large flocking case of the ABMFrameworksComparison benchmark, for comparing speed.
     Flocks clump and grow costlier with time, so always compare at the same number of ticks. -->
<experiment version="1" world="boids" ticks="100"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/boids.xsd">
  <set name="steering" value="simple"/>
  <set name="founders" value="400"/>
  <set name="width" value="150"/>
  <set name="height" value="150"/>
  <set name="vision" value="15"/>
</experiment>
