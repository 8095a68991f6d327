<!-- A mixed band meets twice as many pure fighters, for up to 20 battles.
     The series generation counts the battles that it outlives. Compare aggression=1. -->
<experiment version="1" world="floys" ticks="6000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/floys.xsd">
  <set name="mode" value="war"/>
  <set name="aggression" value="0.5"/>
  <set name="strangers" value="30"/>
  <set name="stranger-aggression" value="1"/>
  <set name="generations" value="20"/>
</experiment>
