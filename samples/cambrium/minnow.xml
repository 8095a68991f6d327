<!-- Minnow grazes until something blue comes up behind it, and then bolts.
     Watch it with `biotope-view chase.xml`.
     Try Fear*0 for Fear*0.99: with no memory, its fear never builds up, and Pike catches it. -->
<creature version="1" world="cambrium" name="Minnow" color="#e00000" radius="40" split-energy="2000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/cambrium.xsd">
  <eye id="LeftEye" at="-30deg"/>
  <eye id="RightEye" at="30deg"/>
  <eye id="LeftRear" at="-150deg"/>
  <eye id="RightRear" at="150deg"/>
  <mouth id="LeftMouth" at="-10deg"/>
  <mouth id="RightMouth" at="10deg"/>

  <!-- A cell that reads itself gets its value of the tick before. This one keeps 99%, so a
       fright builds up, and then fades by half in 69 ticks. -->
  <brain id="Fear" formula="Fear*0.99 + LeftRear.blue*15 + RightRear.blue*15"/>

  <!-- Green turns Minnow towards it, and blue away. Fear drives both tails alike. -->
  <tail id="TurnLeft" at="180deg" angle="-8deg"
        formula="LeftEye.green*16 + RightEye.blue*300 + RightRear.blue*100 + Fear + 3"/>
  <tail id="TurnRight" at="180deg" angle="8deg"
        formula="RightEye.green*16 + LeftEye.blue*300 + LeftRear.blue*100 + Fear"/>
</creature>
