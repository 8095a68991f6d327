<!-- Arch holds its centre high, on a long curve of sticks.
     Watch it with `biotope-view parade.xml`.
     It is the best that from-x-tall.xml evolves with seed 1, less the neurons that nothing read.
     Each X is a stick. C curves the chain from there on, and Q, q and r turn it out of the plane.
     Try it without any C: it lies flat. -->
<creature version="1" world="sticks" name="Arch"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/sticks.xsd">
  <genotype encoding="f1">LX[|,p:0.35,1:0.653]XXCXCXXqXCXXCXXmXCFXXXrCX[G]CXXrXCQXqXrrXQXXf</genotype>
</creature>
