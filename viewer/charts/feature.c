#include "viewer/viewer.h"

const Feature CHARTS_FEATURE = {0};
