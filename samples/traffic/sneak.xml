<!-- Sneak drives calmly, but slips onto the shoulder as soon as the traffic slows.
     Its urge needs no aggression: it is 2 * jam - 0.5. -->
<creature version="1" world="traffic" name="Sneak" aggression="0.2"
          urge-bias="-0.5" jam-to-urge="2" aggression-to-urge="0"/>
