<creature version="1" world="cambrium" name="Scout" color="#c87820" radius="40" split-energy="2000">
  <brain id="Brain" constant="1"/>
  <eye id="LeftEye" at="-30deg"/>
  <eye id="RightEye" at="30deg"/>
  <mouth id="LeftMouth" at="-10deg"/>
  <mouth id="RightMouth" at="10deg"/>
  <tail id="TurnLeft" at="170deg" angle="-8deg" formula="LeftEye.green*16 + Brain*5"/>
  <tail id="TurnRight" at="190deg" angle="8deg" formula="RightEye.green*16"/>
</creature>
