<creature version="1" world="cambrium" name="Scout" color="#c87820" radius="40" split-energy="2000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:noNamespaceSchemaLocation="cambrium.xsd">
  <origin seed="7" tick="1500" id="62" generation="0" genotype="4"/>
  <state x="14.537088662176007" y="-81.53747824897809" heading="1.8137382964793787" energy="1798.3297015057854" age="1350" children="1" radius="42.406717645978986" vx="-0.3427799014429974" vy="0.7953491985273888" spin="0.0008004821913951619"/>
  <brain id="Brain" constant="1"/>
  <eye id="LeftEye" at="-30deg"/>
  <eye id="RightEye" at="30deg"/>
  <mouth id="LeftMouth" at="-10deg"/>
  <mouth id="RightMouth" at="10deg"/>
  <tail id="TurnLeft" at="170deg" formula="LeftEye.green*16 + Brain*5" angle="-8deg"/>
  <tail id="TurnRight" at="190deg" formula="RightEye.green*16" angle="8deg"/>
</creature>
