<!-- An eel and a sculler swim in deep water. Watch it with `biotope-view swim.xml`. -->
<experiment version="1" world="sticks" ticks="3000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/sticks.xsd">
  <!-- Nothing is bred, and nothing starves. -->
  <set name="founders" value="0"/>
  <set name="creatures" value="0"/>
  <set name="food" value="0"/>
  <set name="starvation" value="false"/>
  <set name="settling-limit" value="0"/>
  <set name="water-level" value="6"/>
  <!-- Halfway down. -->
  <set name="birth-height" value="-0.5"/>
  <add creature="eel.xml" x="15" y="5" heading="0"/>
  <add creature="sculler.xml" x="10" y="14" heading="0"/>
</experiment>
