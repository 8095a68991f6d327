<!-- From cruisers to twirlies, and back. Chart the series twirlies and cruisers. -->
<experiment version="1" world="critters" seed="1" ticks="20000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/critters.xsd">
  <!-- Without the garden, food is scarce everywhere, and cruisers take over. -->
  <set name="garden" value="false"/>
  <at tick="10000"><set name="garden" value="true"/></at>
  <!-- The garden has had time to be settled. After the blight it is all there is. -->
  <at tick="12000">
    <do action="blight"/>
    <set name="growth" value="1"/>
  </at>
  <!-- And back: food returns to the field, and then the garden goes. -->
  <at tick="13000"><set name="growth" value="10"/></at>
  <at tick="16000"><set name="garden" value="false"/></at>
</experiment>
