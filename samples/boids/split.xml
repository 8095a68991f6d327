<!-- A flock meets an obstacle, splits, and joins again behind it. Run it with `biotope run split.xml`.
     The series `flocks` goes from 1 to 2 and back, and `bumps` stays at 0. -->
<experiment version="1" world="boids" ticks="300"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/boids.xsd">
  <set name="founders" value="0"/>
  <set name="sample-every" value="5"/>
  <!-- A dense flock brakes, as those in front are drawn back. This keeps it going. -->
  <set name="least-speed" value="0.8"/>
  <add creature="starling.xml" count="60"/>
  <add kind="obstacle" x="50" y="50" radius="10"/>
  <at tick="0">
    <!-- As one flock, heading right. -->
    <do action="gather" x="25" y="50"/>
  </at>
</experiment>
