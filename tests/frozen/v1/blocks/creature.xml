<creature version="1" world="blocks" name="Hunter" procedure="dp4" color="red">
  <network name="stb">
    <link from="dead" to="block" weight="6"/>
    <link from="different" to="block" weight="3"/>
  </network>
  <network name="sta">
    <link from="dead" to="eat" weight="9"/>
    <link from="~hungry" to="eat" weight="-9"/>
    <link from="different" to="fight" weight="7"/>
    <link from="bigger" to="fight" weight="-7"/>
    <link from="dead" to="fight" weight="-7"/>
    <link from="bigger" to="move" weight="4"/>
    <link from="dead" to="move" weight="-4"/>
    <link from="~different" to="move" weight="-4"/>
    <link from="hungry" to="none" weight="1"/>
    <link from="~hungry" to="none" weight="2"/>
  </network>
  <network name="ssb">
    <link from="dead" to="block" weight="8"/>
    <link from="different" to="block" weight="3"/>
    <link from="bigger" to="block" weight="-3"/>
  </network>
  <network name="ssa">
    <link from="hungry" to="toward" weight="5"/>
    <link from="~hungry" to="none" weight="5"/>
  </network>
  <network name="soa">
    <link from="hungry" to="wander" weight="3"/>
    <link from="~hungry" to="divide" weight="5"/>
    <link from="~company" to="divide" weight="4"/>
  </network>
</creature>
