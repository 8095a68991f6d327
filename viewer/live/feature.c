#include "viewer/viewer.h"

const Feature LIVE_FEATURE = {0};
