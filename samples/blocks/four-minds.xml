<!-- One block of each decision procedure meets the others. Run it with `biotope run four-minds.xml`. -->
<experiment version="1" world="blocks" ticks="10000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/blocks.xsd">
  <set name="founders" value="0"/>
  <add creature="raider.xml" count="8"/>
  <add creature="flocker.xml" count="8"/>
  <add creature="vulture.xml" count="8"/>
  <add creature="hunter.xml" count="8"/>
</experiment>
