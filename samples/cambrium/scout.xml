<!-- Scout steers towards plants with two eyes and two tails.
     Watch it with `biotope-view pond.xml`.
     Open it with `biotope-inspect scout.xml` to see its formulas as a network.
     Try 0 for both factors of 16: it only circles, and goes hungry where plants are few. -->
<creature version="1" world="cambrium" name="Scout" color="#c87820" radius="40" split-energy="2000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/cambrium.xsd">
  <!-- Always gives 1, so that Scout keeps moving with nothing in sight. -->
  <brain id="Brain" constant="1"/>

  <!-- `at` is the direction from the centre: 0 is ahead, and positive is to the right. -->
  <eye id="LeftEye" at="-30deg"/>
  <eye id="RightEye" at="30deg"/>
  <mouth id="LeftMouth" at="-10deg"/>
  <mouth id="RightMouth" at="10deg"/>

  <!-- A formula gives the tail's speed, from 0 to 100. Plants are green.
       A negative `angle` turns the animal to the left, and a positive one to the right. -->
  <tail id="TurnLeft" at="170deg" angle="-8deg" formula="LeftEye.green*16 + Brain*5"/>
  <tail id="TurnRight" at="190deg" angle="8deg" formula="RightEye.green*16"/>
</creature>
