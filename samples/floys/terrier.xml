<!-- Terrier runs an intruder down at top speed and never lets go.
     With no free will it never forgets a stranger; it hears of one from its neighbours. -->
<creature version="1" world="floys" name="Terrier" top-speed="9" acceleration="0.8"
          metabolism="1.5" free-will="0" prey-far="40" prey-near="60"/>
