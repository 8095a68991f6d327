<creature version="1" world="boids" name="Starling" steering="reynolds"
          separation="12" separation-range="2.5" separation-cosine="-0.707"
          alignment="12" alignment-range="10" alignment-cosine="0"
          cohesion="8" cohesion-range="35" cohesion-cosine="-0.5"/>
