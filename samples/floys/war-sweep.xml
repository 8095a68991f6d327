<!-- Does a mixed band outlive pure fighters against a larger enemy?
     biotope sweep samples/floys/war-sweep.xml -o war, and then biotope-view war.
     The series generation counts the battles outlived, and aggression is the gene's share. -->
<experiment version="1" world="floys" ticks="6000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/floys.xsd">
  <set name="mode" value="war"/>
  <set name="stranger-aggression" value="1"/>
  <set name="generations" value="20"/>
  <sweep seeds="40">
    <vary name="aggression" values="0:1:0.25"/>
    <vary name="strangers" values="10, 15, 30, 45"/>
    <measure name="generation"/>
    <measure name="aggression"/>
  </sweep>
</experiment>
