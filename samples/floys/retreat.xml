<!-- Veterans meet twice as many pure fighters, and some live to tell of it.
     Watch it with `biotope-view retreat.xml`. -->
<experiment version="1" world="floys" ticks="300"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/floys.xsd">
  <set name="mode" value="war"/>
  <set name="founders" value="0"/>
  <set name="strangers" value="30"/>
  <set name="stranger-aggression" value="1"/>
  <set name="generations" value="1"/>
  <add creature="veteran.xml" count="15"/>
</experiment>
