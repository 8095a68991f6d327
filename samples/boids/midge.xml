<!-- Midge dances in swarms that go nowhere.
     Watch it with `biotope-view swarms.xml`.
     Cohesion draws it to the others, but with no alignment it pays no heed to their heading.
     Each rule has a weight, a range, and the cosine of half its angle of view: -1 sees all round.
     Try alignment="20": the swarms become flocks, and fly off. -->
<creature version="1" world="boids" name="Midge" steering="reynolds"
          separation="20" separation-range="2" separation-cosine="-1"
          alignment="0"
          cohesion="20" cohesion-range="15" cohesion-cosine="-1"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/boids.xsd"/>
