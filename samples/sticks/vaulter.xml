<!-- Vaulter travels in long, tumbling leaps.
     Watch it with `biotope-view parade.xml`.
     It is the best that from-x.xml evolves with seed 1, less the neurons that nothing read.
     Each X is a stick and [ ] a neuron: | bends, @ twists, and T feels the ground.
     Try 0 for 1.655, the weight of the bending muscle's input: the leaps end. -->
<creature version="1" world="sticks" name="Vaulter"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/sticks.xsd">
  <genotype encoding="f1">QXX[@,6:0.594]FMCXrFrFMMM[@,1:-1.213][Sin][@,-1:-0.713]LRQX[T][|,-1:1.655][S]</genotype>
</creature>
