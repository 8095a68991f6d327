<!-- Cruiser runs straight, up and to the right, and so keeps meeting fresh food.
     It is the fastest gait there is, and the best where food is scarce. -->
<creature version="1" world="critters" name="Cruiser"
          x-genes="++++++++"
          y-genes="--------"/>
