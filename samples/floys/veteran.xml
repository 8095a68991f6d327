<!-- Veteran goes to war, and runs for its life once half of its energy is gone.
     Watch it with `biotope-view retreat.xml`.
     With two aggression genes a floy fights to the death, with one until it is weak, and with none
     never. In flight it steers by the threat factors, faster than an ordinary enemy.
     Try aggression-2="true": it stands its ground, and falls. -->
<creature version="1" world="floys" name="Veteran" aggression-1="true" aggression-2="false"
          top-speed="7" threat-far="-5" threat-near="-60"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/floys.xsd"/>
