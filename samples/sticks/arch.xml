<!-- Arch holds its centre high, and is the best that from-x-tall.xml evolves with seed 1. -->
<creature version="1" world="sticks" name="Arch">
  <genotype encoding="f1">LX[|,p:0.35,3:0.653]XXCXCXXqXCX[N,1:-0.645]XCXXmXCFXXXr[N,0:1.374]CX[G]CXXrXCQXqXrrXQXXf</genotype>
</creature>
