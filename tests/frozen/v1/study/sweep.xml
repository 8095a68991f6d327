<!-- Written by biotope 1.0.0. To change the sweep, edit a copy. -->
<experiment version="1" world="traffic" rules="1" seed="1" ticks="50">
  <set name="length" value="400"/>
  <set name="lanes" value="3"/>
  <set name="shoulder" value="true"/>
  <set name="aggressive-share" value="0.2"/>
  <set name="calm-aggression" value="0"/>
  <set name="high-aggression" value="0.8"/>
  <set name="desired-speed" value="33"/>
  <set name="time-gap" value="1.5"/>
  <set name="minimum-gap" value="2"/>
  <set name="acceleration" value="1"/>
  <set name="braking" value="1.5"/>
  <set name="speeding" value="0.3"/>
  <set name="tailgating" value="0.6"/>
  <set name="shoulder-speed" value="15"/>
  <set name="color-by" value="speed"/>
  <set name="sample-every" value="25"/>
  <sweep seeds="2">
    <vary name="founders" values="10, 20"/>
  </sweep>
</experiment>
