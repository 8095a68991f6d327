<!-- Arch holds its centre high, on a long curve of sticks.
     Watch it with `biotope-view parade.xml`.
     It is the best that from-x-tall.xml evolves with seed 1, so not every gene has a use.
     Each X is a stick. C curves the chain from there on, and Q, q and r turn it out of the plane.
     Try it without any C: it lies flat. -->
<creature version="1" world="sticks" name="Arch"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/sticks.xsd">
  <origin seed="1" tick="4815401" id="4731" generation="91" genotype="3789"/>
  <genotype encoding="f1">LX[|,p:0.35,3:0.653]XXCXCXXqXCX[N,1:-0.645]XCXXmXCFXXXr[N,0:1.374]CX[G]CXXrXCQXqXrrXQXXf</genotype>
</creature>
