<!-- The flock patrols in peace, until intruders come in at two corners. -->
<experiment version="1" world="floys" ticks="1500"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/floys.xsd">
  <set name="strangers" value="0"/>
  <set name="stranger-energy" value="300"/>
  <set name="mutation" value="0"/>
  <at tick="500">
    <do action="intruder" x="10" y="10"/>
  </at>
  <at tick="1000">
    <do action="intruder" x="610" y="240"/>
  </at>
</experiment>
