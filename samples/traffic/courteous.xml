<!-- Courteous keeps to the right, pulls out to pass, and moves back when there is room.
     The right lane outscores its own by 0.1, and the left one must offer a gain of 0.4. -->
<creature version="1" world="traffic" name="Courteous" aggression="0"
          keep-bias="0.2" right-bias="0.3" left-bias="-0.2"/>
