<experiment version="1" world="boids" rules="1" seed="7" ticks="200">
  <set name="founders" value="24"/>
  <set name="width" value="70"/>
  <set name="height" value="50"/>
  <set name="sample-every" value="50"/>
  <add creature="creature.xml" count="2"/>
  <add kind="obstacle" x="35" y="25" radius="4"/>
  <at tick="5">
    <replace id="1" creature="creature.xml"/>
    <remove id="2"/>
  </at>
  <at tick="50">
    <set name="flock-distance" value="6"/>
    <add creature="creature.xml"/>
  </at>
  <at tick="70"><do action="startle" x="30" y="20"/></at>
  <at tick="90"><do action="gather" x="20" y="20"/></at>
  <at tick="110"><do action="scatter"/></at>
  <at tick="130"><do action="clear-obstacles"/></at>
  <at tick="150"><reseed seed="18446744073709551615"/></at>
</experiment>
