<!-- How long do the garden's critters take to reach the edge after a blight? The answer is the
     first tick after 2,200 at which the series at-edge is above 0. -->
<experiment version="1" world="critters" seed="1" ticks="4000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/critters.xsd">
  <set name="sample-every" value="10"/>
  <!-- Nothing grows for 200 ticks, so that only the garden's critters are left. -->
  <at tick="2000">
    <do action="blight"/>
    <set name="growth" value="0"/>
  </at>
  <at tick="2200"><set name="growth" value="10"/></at>
</experiment>
