#include "viewer/viewer.h"

const Feature LOGS_FEATURE = {0};
