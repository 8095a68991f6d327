<!-- Flocker herds with its own colour, flees all others, and lives on corpses.
     Watch it with `biotope-view flocker.xml`.
     A dp2 block has the same four genes as dp1, but weighs all blocks in sight.
     how-moves picks whom it seeks and shuns, and how-eats whom it attacks on touching.
     how-divides="soon" splits it at 200 energy, so the herd is of many small blocks.
     Try how-divides="never": it grows fat, and stays alone. -->
<creature version="1" world="blocks" name="Flocker" procedure="dp2" color="green"
          how-moves="toward-same-away-other" how-eats="other" how-divides="soon" defends-self="true"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/blocks.xsd"/>
