<!-- Floys with random genes learn to hunt: the series finish-time falls over 40 generations. -->
<experiment version="1" world="floys" ticks="200000">
  <set name="founder-genes" value="random"/>
  <set name="generations" value="40"/>
  <set name="sample-every" value="10"/>
</experiment>
