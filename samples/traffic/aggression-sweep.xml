<!-- Do aggressive drivers help or hinder, on a free road and on a full one?
     biotope sweep samples/traffic/aggression-sweep.xml -o road, and then biotope-view road.
     Choose Mean there, since one tick's flow is noisy. -->
<experiment version="1" world="traffic" ticks="9000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/traffic.xsd">
  <sweep seeds="10">
    <vary name="aggressive-share" values="0:1:0.2"/>
    <vary name="founders" values="60, 150, 240"/>
    <measure name="flow"/>
    <measure name="travel-time"/>
  </sweep>
</experiment>
