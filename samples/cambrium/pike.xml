<!-- Pike runs down red animals, and eats them alive.
     Watch it with `biotope-view chase.xml`.
     Try 0 for both factors of 400: blind to red, it eats only what it runs into. -->
<creature version="1" world="cambrium" name="Pike" color="#0000e0" radius="40" split-energy="3000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/cambrium.xsd">
  <!-- Pike is pure blue, so pikes do not hunt each other. Plants have no red either.
       An eye sees about 30 degrees to each side, so these two overlap straight ahead. -->
  <eye id="LeftEye" at="-28deg"/>
  <eye id="RightEye" at="28deg"/>

  <!-- Each mouth takes a thousandth of Pike's own energy in a tick. A high split-energy keeps
       Pike large, and so its bites too. -->
  <mouth id="LeftMouth" at="-12deg"/>
  <mouth id="Mouth" at="0deg"/>
  <mouth id="RightMouth" at="12deg"/>

  <!-- One animal is far dimmer than a field of plants, hence the large factors.
       The 5 makes Pike circle until it sees prey. -->
  <tail id="TurnLeft" at="180deg" angle="-10deg" formula="LeftEye.red*400 + 5"/>
  <tail id="TurnRight" at="180deg" angle="10deg" formula="RightEye.red*400"/>
</creature>
