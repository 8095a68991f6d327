<creature version="1" world="sticks" name="Walker">
  <genotype encoding="f1">(RRlX(lX,),X[Sin,f0:0.1][Sin,f0:0.1,t:4.712]MX[|,-2:0.2][@,-2:0.06](RRlX(lX,),,rrlX(,lX)),rrlX(,lX))</genotype>
</creature>
