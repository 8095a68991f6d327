<!-- Sprat packs into dense shoals that glide at one speed.
     It follows the simple rule, with the benchmark's weights but for a stronger wish for room. -->
<creature version="1" world="boids" name="Sprat" steering="simple"
          cohere="0.03" match="0.05" separate="0.3" personal-space="2" vision="10"/>
