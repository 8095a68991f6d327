<!-- Sprat packs into dense shoals that glide at one speed.
     Watch it with `biotope-view shoals.xml`.
     Under the simple rule, cohere draws it to all within vision, match gives it their heading,
     and separate pushes it from those within personal-space.
     Try match="0": the shoals fall apart. -->
<creature version="1" world="boids" name="Sprat" steering="simple"
          cohere="0.03" match="0.05" separate="0.3" personal-space="2" vision="10"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/boids.xsd"/>
