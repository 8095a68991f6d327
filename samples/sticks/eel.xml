<!-- Eel swims by a wave that runs down its back.
     Watch it with `biotope-view swim.xml`.
     Each X is a stick, and M makes its muscle stronger. Each bending muscle (|) reads the Sin
     before it, and the phase t of each sine is 1.5 less than the last.
     Try t:0 in every sine: it flaps all at once, and hardly moves. -->
<creature version="1" world="sticks" name="Eel"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/sticks.xsd">
  <genotype encoding="f1">XMX[Sin,f0:0.1,t:4.5][|,-1:0.2]MX[Sin,f0:0.1,t:3][|,-1:0.2]MX[Sin,f0:0.1,t:1.5][|,-1:0.25]MX[Sin,f0:0.1][|,-1:0.3]</genotype>
</creature>
