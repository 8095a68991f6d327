<!-- Sluggish traffic breaks into waves on three lanes, and aggressive drivers take the shoulder.
     Try other values of aggressive-share, and compare flow and travel-time. -->
<experiment version="1" world="traffic" ticks="9000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/traffic.xsd">
  <set name="acceleration" value="0.6"/>
  <set name="aggressive-share" value="0.2"/>
</experiment>
