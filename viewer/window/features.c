#include "viewer/twin/twin.h"
#include "viewer/window/restart.h"

const Feature *const FEATURES[] = {
    &WINDOW_FEATURE, &RESTART_FEATURE, &CREATURES_FEATURE, &LOGS_FEATURE,    &TWIN_FEATURE,
    &LIVE_FEATURE,   &CHARTS_FEATURE,  &EXPORT_FEATURE,    &LINEAGE_FEATURE, NULL};
