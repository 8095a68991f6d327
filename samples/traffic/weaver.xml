<!-- Weaver changes lanes either way for the smallest gain, but never touches the shoulder.
     Staying scores only 0.65 - 0.9 * 0.7 = 0.02, and its urge is wired to no move. -->
<creature version="1" world="traffic" name="Weaver" aggression="0.7"
          keep-bias="0.65" right-bias="0" urge-to-shoulder="0" urge-to-right="0"/>
