<!-- Walker founds the default world. It trots on four stiff legs, with two muscles in its back.
     The twist (@) lifts one diagonal pair of feet, and the bend (|) swings that pair forward.
     Set the second sine's phase t to 1.571, and it walks backward. -->
<creature version="1" world="sticks" name="Walker">
  <genotype encoding="f1">(RRlX(lX,),X[Sin,f0:0.1][Sin,f0:0.1,t:4.712]MX[|,-2:0.2][@,-2:0.06](RRlX(lX,),,rrlX(,lX)),rrlX(,lX))</genotype>
</creature>
