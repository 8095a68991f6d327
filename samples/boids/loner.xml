<!-- Loner shuns all company, and slips away through the gaps between flocks.
     A weight may be negative: its cohesion drives it away from the others. -->
<creature version="1" world="boids" name="Loner" steering="reynolds"
          alignment="0" cohesion="-15" cohesion-range="18" cohesion-cosine="-1" top-speed="12"/>
