<!-- Loner shuns its fellows, so that a flock of them scatters over the whole field.
     It still joins a chase, and leaves again when the stranger is spent. -->
<creature version="1" world="floys" name="Loner" fellow-far="-0.5" fellow-near="-8"
          closeness="500" centre-pull="0.2"/>
