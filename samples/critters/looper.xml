<!-- Looper goes round in small loops that creep to the right.
     Watch it with `biotope-view gaits.xml`, and press T for trails.
     With a speed of 0.18 it is a twirlie, but one that slowly leaves the garden behind.
     Gene i of each string is the step at phase i of the clock: + is right or down, - is left or up.
     A coin decides whether each step is taken, so no two rounds are quite alike.
     Try - for the seventh x gene: five + against three - become four each, and the creep ends. -->
<creature version="1" world="critters" name="Looper"
          x-genes="++++--+-"
          y-genes="++----++"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/critters.xsd"/>
