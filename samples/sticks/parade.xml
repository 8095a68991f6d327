<!-- A walker, a vaulter and an arch share a field. Watch it with `biotope-view parade.xml`. -->
<experiment version="1" world="sticks" ticks="3000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/sticks.xsd">
  <!-- Nothing is bred, and nothing starves. -->
  <set name="founders" value="0"/>
  <set name="creatures" value="0"/>
  <set name="food" value="0"/>
  <set name="starvation" value="false"/>
  <set name="settling-limit" value="0"/>
  <add creature="walker.xml" x="3" y="3" heading="0"/>
  <add creature="vaulter.xml" x="10" y="8" heading="0"/>
  <add creature="arch.xml" x="10" y="16" heading="0"/>
</experiment>
