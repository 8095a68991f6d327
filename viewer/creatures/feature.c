#include "viewer/viewer.h"

const Feature CREATURES_FEATURE = {0};
