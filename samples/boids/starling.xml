<!-- Starling flies in tight flocks that close again behind an obstacle.
     Watch it with `biotope-view split.xml`.
     It needs less room than the standard boid, and sees far enough to find the other half.
     Each rule has a weight, a range, and the cosine of half its angle of view: -1 sees all round.
     Try alignment="0": the flock loses its common heading. -->
<creature version="1" world="boids" name="Starling" steering="reynolds"
          separation="12" separation-range="2.5" separation-cosine="-0.707"
          alignment="12" alignment-range="10" alignment-cosine="0"
          cohesion="8" cohesion-range="35" cohesion-cosine="-0.5"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/boids.xsd"/>
