<!-- How little food will do without the garden? Growth falls by 1 every 4,000 ticks until all have
     starved. On the way, the cruisers come to cross the field abreast, as a wave. -->
<experiment version="1" world="critters" seed="1" ticks="44000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/critters.xsd">
  <!-- The garden sees the population through the famine that follows its first boom. -->
  <at tick="2000"><set name="garden" value="false"/></at>
  <at tick="8000"><set name="growth" value="9"/></at>
  <at tick="12000"><set name="growth" value="8"/></at>
  <at tick="16000"><set name="growth" value="7"/></at>
  <at tick="20000"><set name="growth" value="6"/></at>
  <at tick="24000"><set name="growth" value="5"/></at>
  <at tick="28000"><set name="growth" value="4"/></at>
  <at tick="32000"><set name="growth" value="3"/></at>
  <at tick="36000"><set name="growth" value="2"/></at>
  <at tick="40000"><set name="growth" value="1"/></at>
</experiment>
