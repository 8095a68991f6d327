#include "viewer/viewer.h"

const Feature EXPORT_FEATURE = {0};
