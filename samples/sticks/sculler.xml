<!-- Sculler swims by opening and closing like shears, and is the best that from-x-water.xml evolves with seed 1.
     Try it with water-level=6 and birth-height=-0.5. -->
<creature version="1" world="sticks" name="Sculler">
  <genotype encoding="f1">X[@,4:1.217][G]XMfQX[|,-1:-0.252]MMMMQX[Sin,t:0.541,f0:0.059][Sin,t:0.534,f0:0.059,-1:-0.04][|,-1:0.702,p:0.179][|,3:1.134][T][@,-7:0.168]qX[N,-2:-0.844]cX[S]</genotype>
</creature>
