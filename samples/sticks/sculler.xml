<!-- Sculler swims by opening and closing like shears.
     Watch it with `biotope-view swim.xml`.
     It is the best that from-x-water.xml evolves with seed 1, less the neurons that nothing read.
     Each X is a stick and [ ] a neuron. Two Sin neurons beat time for the muscles, | and @.
     Try 0.03 for both frequencies f0: it swims more slowly. -->
<creature version="1" world="sticks" name="Sculler"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/sticks.xsd">
  <genotype encoding="f1">X[@,4:1.217][G]XMfQX[|,-1:-0.252]MMMMQX[Sin,t:0.541,f0:0.059][Sin,t:0.534,f0:0.059,-1:-0.04][|,-1:0.702,p:0.179][|,3:1.134][T][@,-7:0.168]qX[N,-2:-0.844]cX</genotype>
</creature>
