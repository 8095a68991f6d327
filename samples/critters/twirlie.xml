<!-- Twirlie jitters on the spot, which pays only in the garden.
     Gene i of each string is the step at phase i of the clock: + is right or down, - is left or up.
     Each string has as many + as -, so the steps cancel out. -->
<creature version="1" world="critters" name="Twirlie"
          x-genes="+-+-+-+-"
          y-genes="++--++--"/>
