<!-- Hunter kills smaller strangers, eats the dead, and runs from bigger strangers.
     Watch it with `biotope-view four-minds.xml`.
     A dp4 block asks five networks in turn, and the first that acts ends its move.
     An output's score is the sum of its links from true inputs; a link left out weighs 0.
     Try -7 on the link from different to fight: it never attacks. -->
<creature version="1" world="blocks" name="Hunter" procedure="dp4" color="red"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/blocks.xsd">
  <!-- Which touching block matters most? It must score above 0. -->
  <network name="stb">
    <link from="dead" to="block" weight="6"/>
    <link from="different" to="block" weight="3"/>
  </network>

  <!-- What to do with it. ~name counts while name is false. -->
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

  <!-- Which block in sight matters most? Corpses, and then smaller strangers. -->
  <network name="ssb">
    <link from="dead" to="block" weight="8"/>
    <link from="different" to="block" weight="3"/>
    <link from="bigger" to="block" weight="-3"/>
  </network>

  <!-- It goes for that block only while hungry; "none" passes on to the last network. -->
  <network name="ssa">
    <link from="hungry" to="toward" weight="5"/>
    <link from="~hungry" to="none" weight="5"/>
  </network>

  <!-- With nothing else to do, it stays large unless it is full or alone. -->
  <network name="soa">
    <link from="hungry" to="wander" weight="3"/>
    <link from="~hungry" to="divide" weight="5"/>
    <link from="~company" to="divide" weight="4"/>
  </network>
</creature>
