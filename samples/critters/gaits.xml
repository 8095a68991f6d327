<!-- Four gaits set out from one cell.
     Watch it with `biotope-view gaits.xml`, and press T for trails. -->
<experiment version="1" world="critters" ticks="150"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/critters.xsd">
  <set name="founders" value="0"/>
  <!-- None is born, and food is everywhere, so only the gaits differ. -->
  <set name="max-critters" value="4"/>
  <set name="growth" value="1000"/>
  <add creature="cruiser.xml" x="15" y="85"/>
  <add creature="zigzag.xml" x="15" y="85"/>
  <add creature="looper.xml" x="15" y="85"/>
  <add creature="twirlie.xml" x="15" y="85"/>
</experiment>
