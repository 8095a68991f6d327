<!-- Four dancers have an empty pond to themselves.
     Watch it with `biotope-view dance.xml`, and press T for trails. -->
<experiment version="1" world="cambrium" ticks="2500"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/cambrium.xsd">
  <set name="founders" value="0"/>
  <set name="plants" value="0"/>
  <add creature="dancer.xml" x="-300" y="-300" heading="0deg"/>
  <add creature="dancer.xml" x="300" y="-300" heading="90deg"/>
  <add creature="dancer.xml" x="300" y="300" heading="180deg"/>
  <add creature="dancer.xml" x="-300" y="300" heading="-90deg"/>
</experiment>
