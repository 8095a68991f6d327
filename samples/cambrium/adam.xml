<!-- Adam, the founder of Douwe Osinga's Cambrium (2003), swims towards plants.
     Watch it with `biotope-view pond.xml`.
     He is the animal that the parameter `founders` counts, and the one to beat.
     Try 0 for each factor of 8: he is blind, and goes hungry where plants are few. -->
<creature version="1" world="cambrium" name="Adam" color="#505000" radius="40" split-energy="2000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/cambrium.xsd">
  <!-- At split-energy he divides in two; his energy is his radius squared.
       This cell always gives 1. -->
  <brain id="Brain" constant="1"/>

  <eye id="RightEye" at="30deg"/>
  <eye id="LeftEye" at="-30deg"/>

  <!-- An angle with no unit is in radians. -->
  <mouth id="RightMouth" at="0.18"/>
  <mouth id="LeftMouth" at="-0.18"/>

  <!-- Green in either eye drives Adam ahead. -->
  <tail id="MidEngine" at="180deg" angle="0" formula="RightEye.green*8 + LeftEye.green*8"/>
  <!-- Each side's tail answers the other side's eye, which turns him towards food.
       Brain adds a steady turn to the left, so in the dark he circles. -->
  <tail id="RightEngine" at="3.0115926535897932" angle="-0.13" formula="LeftEye.green*8 + Brain*5"/>
  <tail id="LeftEngine" at="3.271592653589793" angle="0.13" formula="RightEye.green*8"/>
</creature>
