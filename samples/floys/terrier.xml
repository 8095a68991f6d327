<!-- Terrier runs an intruder down at top speed.
     It keeps a little free will: with none, a pack may never hear of the stranger at all. -->
<creature version="1" world="floys" name="Terrier" top-speed="9" acceleration="0.8"
          metabolism="1.5" free-will="0.03" prey-far="40" prey-near="60"/>
