<experiment version="1" world="critters" rules="1" seed="7" ticks="200">
  <set name="width" value="20"/>
  <set name="height" value="16"/>
  <set name="growth" value="2"/>
  <set name="founders" value="20"/>
  <set name="max-critters" value="120"/>
  <set name="mutation" value="0.3"/>
  <set name="sample-every" value="50"/>
  <add creature="creature.xml" count="2"/>
  <at tick="5">
    <replace id="1" creature="creature.xml"/>
    <remove id="2"/>
  </at>
  <at tick="50">
    <set name="growth" value="3"/>
    <add creature="creature.xml"/>
  </at>
  <at tick="70"><do action="blight"/></at>
  <at tick="90"><do action="spawn" x="3" y="4"/></at>
  <at tick="150"><reseed seed="18446744073709551615"/></at>
</experiment>
