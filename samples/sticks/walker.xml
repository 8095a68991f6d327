<!-- Walker trots on four stiff legs, with two muscles in its back.
     Watch it with `biotope-view parade.xml`.
     It founds the default world. Each X is a stick, (,) branches, and [ ] is a neuron.
     The twist (@) lifts one diagonal pair of feet, and the bend (|) swings that pair forward.
     Each reads a Sin: -2:0.2 is the neuron two before, times 0.2. f0 sets the pace.
     Try 1.571 for the second sine's phase t: it walks backward. -->
<creature version="1" world="sticks" name="Walker"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/sticks.xsd">
  <genotype encoding="f1">(RRlX(lX,),X[Sin,f0:0.1][Sin,f0:0.1,t:4.712]MX[|,-2:0.2][@,-2:0.06](RRlX(lX,),,rrlX(,lX)),rrlX(,lX))</genotype>
</creature>
