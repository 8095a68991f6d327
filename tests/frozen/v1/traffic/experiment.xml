<experiment version="1" world="traffic" rules="1" seed="7" ticks="300">
  <set name="founders" value="24"/>
  <set name="length" value="400"/>
  <set name="sample-every" value="50"/>
  <add creature="creature.xml" count="2"/>
  <at tick="5">
    <replace id="1" creature="creature.xml"/>
    <remove id="2"/>
  </at>
  <at tick="75">
    <set name="desired-speed" value="25"/>
    <add creature="creature.xml"/>
  </at>
  <at tick="95"><do action="brake"/></at>
  <at tick="115"><do action="break-down"/></at>
  <at tick="225"><reseed seed="18446744073709551615"/></at>
</experiment>
