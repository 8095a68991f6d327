<experiment version="1" world="floys" rules="1" seed="7" ticks="400">
  <set name="founders" value="8"/>
  <set name="founder-genes" value="random"/>
  <set name="strangers" value="2"/>
  <set name="generation-ticks" value="100"/>
  <set name="mutation" value="0.3"/>
  <set name="sample-every" value="50"/>
  <add creature="creature.xml" count="2"/>
  <at tick="5">
    <replace id="1" creature="creature.xml"/>
    <remove id="2"/>
  </at>
  <at tick="100">
    <set name="bite-chance" value="0.8"/>
    <add creature="creature.xml"/>
  </at>
  <at tick="120"><do action="intruder" x="100" y="80"/></at>
  <at tick="300"><reseed seed="18446744073709551615"/></at>
</experiment>
