<?xml version="1.0" encoding="UTF-8"?>
<population version="1">
  <!-- two worlds -->
  <creature world="sticks" name="A &amp; B">
    <origin seed="7" tick="40" id="3" parents="1 2" generation="1" genotype="5"/>
    <state instances="2" fitness="0.5" velocity="0.5"/>
    <genotype><![CDATA[X[T][N,-1:2]X[|,-1:1]]]></genotype>
    <note key="info">a&#10;note</note>
  </creature>
  <creature world='critters' x-genes='++++----' y-genes='++--++--'/>
</population>
