<!-- Identical calm drivers in one lane come to stop and go, with nothing in their way.
     At tick 6000 they learn to accelerate briskly, and the waves die out. -->
<experiment version="1" world="traffic" ticks="9000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/traffic.xsd">
  <set name="lanes" value="1"/>
  <set name="shoulder" value="false"/>
  <set name="length" value="800"/>
  <set name="founders" value="45"/>
  <set name="aggressive-share" value="0"/>
  <set name="acceleration" value="0.5"/>
  <at tick="6000"><set name="acceleration" value="2"/></at>
</experiment>
