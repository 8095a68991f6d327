<!-- Hare is an intruder that outruns the flock, and lasts for hundreds of ticks.
     A stranger steers by its threat factors; this one flees from far locals too. -->
<creature version="1" world="floys" name="Hare" side="stranger" top-speed="10" bounce-speed="2.2"
          closeness="500" threat-far="-1" threat-near="-100"/>
