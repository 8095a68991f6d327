<!-- Floys with random genes learn to hunt: the series finish-time falls over 40 generations. -->
<experiment version="1" world="floys" ticks="200000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/floys.xsd">
  <set name="founder-genes" value="random"/>
  <set name="generations" value="40"/>
  <set name="sample-every" value="10"/>
</experiment>
