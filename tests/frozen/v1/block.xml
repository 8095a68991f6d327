<creature version="1" world="blocks" name="Hunter" procedure="dp4" color="red"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:noNamespaceSchemaLocation="blocks.xsd">
  <origin seed="7" tick="400" id="67" parents="56" generation="2" genotype="28"/>
  <state x="88" y="25" heading="0" energy="650" age="141" children="3" side="25"/>
  <network name="stb">
    <link from="different" to="block" weight="4"/>
    <link from="~different" to="block" weight="1"/>
    <link from="bigger" to="block" weight="-1"/>
    <link from="~bigger" to="block" weight="-2"/>
    <link from="related" to="block" weight="1"/>
    <link from="~related" to="block" weight="-1"/>
    <link from="dead" to="block" weight="6"/>
    <link from="~dead" to="block" weight="-1"/>
  </network>
  <network name="sta">
    <link from="different" to="move" weight="0"/>
    <link from="different" to="fight" weight="8"/>
    <link from="different" to="eat" weight="-1"/>
    <link from="different" to="none" weight="2"/>
    <link from="~different" to="move" weight="-3"/>
    <link from="~different" to="fight" weight="2"/>
    <link from="~different" to="eat" weight="1"/>
    <link from="~different" to="none" weight="0"/>
    <link from="bigger" to="move" weight="5"/>
    <link from="bigger" to="fight" weight="-6"/>
    <link from="bigger" to="eat" weight="-1"/>
    <link from="bigger" to="none" weight="0"/>
    <link from="~bigger" to="move" weight="-2"/>
    <link from="~bigger" to="fight" weight="1"/>
    <link from="~bigger" to="eat" weight="1"/>
    <link from="~bigger" to="none" weight="1"/>
    <link from="related" to="move" weight="-1"/>
    <link from="related" to="fight" weight="0"/>
    <link from="related" to="eat" weight="0"/>
    <link from="related" to="none" weight="0"/>
    <link from="~related" to="move" weight="2"/>
    <link from="~related" to="fight" weight="0"/>
    <link from="~related" to="eat" weight="0"/>
    <link from="~related" to="none" weight="1"/>
    <link from="dead" to="move" weight="-5"/>
    <link from="dead" to="fight" weight="-6"/>
    <link from="dead" to="eat" weight="7"/>
    <link from="dead" to="none" weight="2"/>
    <link from="~dead" to="move" weight="2"/>
    <link from="~dead" to="fight" weight="0"/>
    <link from="~dead" to="eat" weight="0"/>
    <link from="~dead" to="none" weight="2"/>
    <link from="hungry" to="move" weight="0"/>
    <link from="hungry" to="fight" weight="-2"/>
    <link from="hungry" to="eat" weight="1"/>
    <link from="hungry" to="none" weight="2"/>
    <link from="~hungry" to="move" weight="-2"/>
    <link from="~hungry" to="fight" weight="2"/>
    <link from="~hungry" to="eat" weight="-8"/>
    <link from="~hungry" to="none" weight="2"/>
  </network>
  <network name="ssb">
    <link from="different" to="block" weight="5"/>
    <link from="~different" to="block" weight="0"/>
    <link from="bigger" to="block" weight="-3"/>
    <link from="~bigger" to="block" weight="0"/>
    <link from="related" to="block" weight="1"/>
    <link from="~related" to="block" weight="-1"/>
    <link from="dead" to="block" weight="8"/>
    <link from="~dead" to="block" weight="-1"/>
  </network>
  <network name="ssa">
    <link from="different" to="toward" weight="0"/>
    <link from="different" to="away" weight="1"/>
    <link from="different" to="none" weight="1"/>
    <link from="~different" to="toward" weight="1"/>
    <link from="~different" to="away" weight="-1"/>
    <link from="~different" to="none" weight="1"/>
    <link from="bigger" to="toward" weight="-1"/>
    <link from="bigger" to="away" weight="2"/>
    <link from="bigger" to="none" weight="0"/>
    <link from="~bigger" to="toward" weight="1"/>
    <link from="~bigger" to="away" weight="0"/>
    <link from="~bigger" to="none" weight="1"/>
    <link from="related" to="toward" weight="0"/>
    <link from="related" to="away" weight="0"/>
    <link from="related" to="none" weight="-1"/>
    <link from="~related" to="toward" weight="1"/>
    <link from="~related" to="away" weight="-1"/>
    <link from="~related" to="none" weight="1"/>
    <link from="dead" to="toward" weight="2"/>
    <link from="dead" to="away" weight="2"/>
    <link from="dead" to="none" weight="-2"/>
    <link from="~dead" to="toward" weight="0"/>
    <link from="~dead" to="away" weight="1"/>
    <link from="~dead" to="none" weight="-1"/>
    <link from="hungry" to="toward" weight="5"/>
    <link from="hungry" to="away" weight="2"/>
    <link from="hungry" to="none" weight="1"/>
    <link from="~hungry" to="toward" weight="-2"/>
    <link from="~hungry" to="away" weight="2"/>
    <link from="~hungry" to="none" weight="7"/>
  </network>
  <network name="soa">
    <link from="hungry" to="wander" weight="3"/>
    <link from="hungry" to="divide" weight="1"/>
    <link from="~hungry" to="wander" weight="1"/>
    <link from="~hungry" to="divide" weight="6"/>
    <link from="company" to="wander" weight="0"/>
    <link from="company" to="divide" weight="-1"/>
    <link from="~company" to="wander" weight="-1"/>
    <link from="~company" to="divide" weight="4"/>
  </network>
</creature>
