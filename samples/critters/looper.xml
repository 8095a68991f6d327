<!-- Looper goes round in loops that creep to the right.
     With a speed of 0.18 it is a twirlie, but one that slowly leaves the garden behind. -->
<creature version="1" world="critters" name="Looper"
          x-genes="++++--+-"
          y-genes="++----++"/>
