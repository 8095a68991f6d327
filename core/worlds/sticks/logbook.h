// Watches a creature's centre: first for rest, and then for the criteria of its fitness.
#pragma once

#include "core/worlds/sticks/parameters.h"

typedef struct Logbook {
    int64_t age;
    int64_t settled;  // 0 or 1
    int64_t lifespan; // measured ticks
    Vector3 resting;  // the centre at the last check for rest
    Vector3 mark;     // the centre at the last sample
    double distance, climb, height_sum;
} Logbook;

Logbook logbook_new(Vector3 centre);
bool logbook_has_begun(const Logbook *logbook, Onset onset);
// After the motion of each tick.
void logbook_note(Logbook *logbook, const SticksRules *rules, Vector3 centre);
// Whether it has waited too long for rest.
bool logbook_is_overdue(const Logbook *logbook, const SticksRules *rules);
// For a body that is moved without travelling.
void logbook_shift(Logbook *logbook, Vector3 offset);
// Writes CRITERION_COUNT values, as they would be if it died now.
void logbook_read(const Logbook *logbook, const Model *model, Vector3 centre, double *criteria);
// Writes only the criteria that are counts of the model.
void logbook_count_model(const Model *model, double *criteria);
