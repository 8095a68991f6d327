<!-- Raider makes for the nearest block of another colour, and eats it.
     A dp1 block has four genes and no weights. It knows only the nearest block. -->
<creature version="1" world="blocks" name="Raider" procedure="dp1" color="blue"
          how-moves="toward-other" how-eats="other" how-divides="later" defends-self="true"/>
