<!-- Loners keep apart, until an intruder draws them together.
     Watch it with `biotope-view scatter.xml`. -->
<experiment version="1" world="floys" ticks="1500"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/floys.xsd">
  <set name="founders" value="0"/>
  <set name="strangers" value="0"/>
  <set name="stranger-energy" value="300"/>
  <set name="mutation" value="0"/>
  <add creature="loner.xml" count="15"/>
  <at tick="500"><do action="intruder" x="10" y="10"/></at>
</experiment>
