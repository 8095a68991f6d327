<!-- Vaulter travels in long, tumbling leaps.
     It is the best that from-x.xml evolves with seed 1. -->
<creature version="1" world="sticks" name="Vaulter">
  <genotype encoding="f1">QXX[Sin][@,8:0.594]FMCXrF[*]rFMMM[@,1:-1.213][Sin][@,-1:-0.713]LRQX[T][|,-1:1.655][N][S]</genotype>
</creature>
