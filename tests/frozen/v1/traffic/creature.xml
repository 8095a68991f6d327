<creature version="1" world="traffic" name="Weaver" aggression="0.7"
          keep-bias="0.65" right-bias="0" urge-to-shoulder="0" urge-to-right="0"/>
