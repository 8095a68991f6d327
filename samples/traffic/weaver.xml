<!-- Weaver changes lanes for the smallest gain, but never touches the shoulder.
     With keep-bias at 0.65, staying scores only 0.02; and no urge reaches the shoulder's score. -->
<creature version="1" world="traffic" name="Weaver" aggression="0.7"
          keep-bias="0.65" urge-to-shoulder="0"/>
