<!-- Flocker keeps to its own colour, flees all others, and lives on corpses.
     A dp2 block has the same four genes as dp1, but weighs all blocks in sight. -->
<creature version="1" world="blocks" name="Flocker" procedure="dp2" color="green"
          how-moves="toward-same-away-other" how-eats="other" how-divides="soon" defends-self="true"/>
