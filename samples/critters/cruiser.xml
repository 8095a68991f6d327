<!-- Cruiser runs straight, up and to the right, and so keeps meeting fresh food.
     Watch it with `biotope-view gaits.xml`, and press T for trails.
     No gait is faster, and without the garden it starves out the other three samples.
     Gene i of each string is the step at phase i of the clock: + is right or down, - is left or up.
     A coin decides whether each step is taken, so no two rounds are quite alike.
     Try - for every x gene: it runs to the left instead. -->
<creature version="1" world="critters" name="Cruiser"
          x-genes="++++++++"
          y-genes="--------"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/critters.xsd"/>
