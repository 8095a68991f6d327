<experiment version="1" world="blocks" rules="1" seed="7" ticks="400">
  <set name="procedure" value="dp4"/>
  <set name="founders" value="16"/>
  <set name="newcomers" value="8"/>
  <set name="width" value="240"/>
  <set name="height" value="160"/>
  <set name="max-age" value="150"/>
  <set name="mutation" value="0.5"/>
  <set name="sample-every" value="100"/>
  <add creature="creature.xml" count="2"/>
  <at tick="5">
    <replace id="1" creature="creature.xml"/>
    <remove id="2"/>
  </at>
  <at tick="100">
    <set name="vision" value="60"/>
    <add creature="creature.xml"/>
  </at>
  <at tick="300"><reseed seed="18446744073709551615"/></at>
</experiment>
