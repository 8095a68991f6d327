<!-- Eel swims by a wave that runs down its back: each sine is a little behind the one before.
     Try it with water-level=6 and birth-height=-0.5. -->
<creature version="1" world="sticks" name="Eel">
  <genotype encoding="f1">XMX[Sin,f0:0.1,t:4.5][|,-1:0.2]MX[Sin,f0:0.1,t:3][|,-1:0.2]MX[Sin,f0:0.1,t:1.5][|,-1:0.25]MX[Sin,f0:0.1][|,-1:0.3]</genotype>
</creature>
