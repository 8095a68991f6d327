<!-- Terrier runs an intruder down at top speed.
     Watch it with `biotope-view coursing.xml`.
     The prey factors, times acceleration and metabolism, say how hard it turns to a stranger.
     free-will is its chance of looking at new neighbours: a pack with none may never find one.
     Try top-speed="3": the others get the bites. -->
<creature version="1" world="floys" name="Terrier" top-speed="9" acceleration="0.8"
          metabolism="1.5" free-will="0.03" prey-far="40" prey-near="60"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/floys.xsd"/>
