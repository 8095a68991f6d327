<!-- Raider makes for the nearest block of another colour, kills it and eats it.
     Watch it with `biotope-view four-minds.xml`.
     A dp1 block has four genes and no weights. It knows only the nearest block.
     The bigger block wins a fight, so how-divides="later" waits for 500 energy.
     With defends-self="false" it would lose to any attacker.
     Try how-eats="none": it still gives chase, but never attacks. -->
<creature version="1" world="blocks" name="Raider" procedure="dp1" color="blue"
          how-moves="toward-other" how-eats="other" how-divides="later" defends-self="true"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/blocks.xsd"/>
