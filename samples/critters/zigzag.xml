<!-- Zigzag sweeps to the right, swinging up and down.
     Watch it with `biotope-view gaits.xml`, and press T for trails.
     Gene i of each string is the step at phase i of the clock: + is right or down, - is left or up.
     A coin decides whether each step is taken, so no two rounds are quite alike.
     With a speed of 0.71 it is only just a cruiser.
     Try - for one x gene: it slows, and counts as a normal. -->
<creature version="1" world="critters" name="Zigzag"
          x-genes="++++++++"
          y-genes="++++----"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/critters.xsd"/>
