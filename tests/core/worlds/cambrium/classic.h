#pragma once

// With these, the rules are the original's.
#define CLASSIC "light-radius=0 sight=0 wiring-mutation=0 part-mutation=0 "
#define EMPTY_POND "plants=0 founders=0 mutation=0 "
