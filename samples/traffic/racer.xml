<!-- Racer speeds, swerves into small gaps, and passes jams on the shoulder.
     One gene makes a whole driver: the weights of its network keep their defaults. -->
<creature version="1" world="traffic" name="Racer" aggression="0.9"/>
