<!-- Loner shuns all company, and slips away through the gaps between flocks.
     Watch it with `biotope-view aviary.xml`.
     A weight may be negative: its cohesion drives it away from all within cohesion-range.
     A cosine of -1 lets it see all round. Genes that are left out keep their defaults.
     Try cohesion="15": it joins the crowd. -->
<creature version="1" world="boids" name="Loner" steering="reynolds"
          alignment="0" cohesion="-15" cohesion-range="18" cohesion-cosine="-1" top-speed="12"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/boids.xsd"/>
