<!-- Zigzag sweeps to the right in wide swings.
     With a speed of 0.71 it is only just a cruiser: flip one x gene, and it is a normal. -->
<creature version="1" world="critters" name="Zigzag"
          x-genes="++++++++"
          y-genes="++++----"/>
