#include "viewer/viewer.h"

const Feature PLAYBACK_FEATURE = {0};
