<!-- Dancer swims figures of eight, timed by two brain cells and no senses.
     Watch it with `biotope-view dance.xml`, and press T for trails.
     Try 0.02 for each 0.01: the beat doubles, and the eights open into a slalom. -->
<creature version="1" world="cambrium" name="Dancer" color="#a000c0" radius="40" split-energy="2000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/cambrium.xsd">
  <mouth id="LeftMouth" at="-10deg"/>
  <mouth id="RightMouth" at="10deg"/>

  <!-- Each cell keeps its own value and adds a little of the other's, like the speed and place of
       a pendulum. Swing goes from 0 to 1, to -1 and back in 628 ticks: 2 pi / 0.01.
       The bare number sets it going, since all cells start at 0. -->
  <brain id="Swing" formula="Swing - Lag*0.01 + 0.01"/>
  <brain id="Lag" formula="Lag + Swing*0.01"/>

  <!-- The 15 sets the speed, and the 8 how far each swing turns the body. -->
  <tail id="TurnLeft" at="180deg" angle="-8deg" formula="15 - Swing*8"/>
  <tail id="TurnRight" at="180deg" angle="8deg" formula="15 + Swing*8"/>
</creature>
