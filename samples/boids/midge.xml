<!-- Midge dances in swarms that go nowhere.
     It is drawn to the others, but pays no heed to where they are heading. -->
<creature version="1" world="boids" name="Midge" steering="reynolds"
          separation="20" separation-range="2" separation-cosine="-1"
          alignment="0"
          cohesion="20" cohesion-range="15" cohesion-cosine="-1"/>
