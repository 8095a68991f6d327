<!-- Vulture never fights: it goes to corpses, and steps back from living strangers.
     Watch it with `biotope-view vulture.xml`.
     A dp3 block has no ~ inputs and no "none". It picks a block that scores above a threshold,
     and with none to pick it divides from 200 energy, or else wanders.
     Try to="fight" for to="move" in sta: it attacks the strangers that it bumps into. -->
<creature version="1" world="blocks" name="Vulture" procedure="dp3" color="yellow"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/blocks.xsd">
  <!-- Which touching block matters? A corpse most, then a stranger. -->
  <network name="stb" threshold="4">
    <link from="different" to="block" weight="5"/>
    <link from="dead" to="block" weight="10"/>
  </network>
  <!-- The highest score wins. Nothing links to fight, so that scores 0. -->
  <network name="sta">
    <link from="different" to="move" weight="3"/>
    <link from="dead" to="eat" weight="8"/>
  </network>

  <!-- Only a corpse, and only while hungry, gets above 7. -->
  <network name="ssb" threshold="7">
    <link from="dead" to="block" weight="5"/>
    <link from="hungry" to="block" weight="5"/>
  </network>
  <network name="ssa">
    <link from="dead" to="toward" weight="6"/>
    <link from="different" to="away" weight="2"/>
  </network>
</creature>
