<!-- Twirlie jitters on the spot, which pays only in the garden.
     Watch it with `biotope-view gaits.xml`, and press T for trails.
     Gene i of each string is the step at phase i of the clock: + is right or down, - is left or up.
     A coin decides whether each step is taken, so no two rounds are quite alike.
     Each string has as many + as -, so the steps cancel out.
     Try + for every x gene: it leaves home. -->
<creature version="1" world="critters" name="Twirlie"
          x-genes="+-+-+-+-"
          y-genes="++--++--"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/critters.xsd"/>
