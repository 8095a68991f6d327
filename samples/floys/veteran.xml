<!-- Veteran goes to war, and runs for its life once half of its energy is gone.
     It carries one aggression gene, and is faster than an ordinary enemy. -->
<creature version="1" world="floys" name="Veteran" aggression-1="true" aggression-2="false"
          top-speed="7" threat-far="-5" threat-near="-60"/>
