#include "core/worlds/sticks/logbook.h"

Logbook logbook_new(Vector3 centre) {
    return (Logbook){.resting = centre, .mark = centre};
}

bool logbook_has_begun(const Logbook *logbook, Onset onset) {
    return onset == ONSET_AT_BIRTH || (onset == ONSET_WHEN_SETTLED && logbook->settled);
}

static void take_sample(Logbook *logbook, Vector3 centre) {
    const Vector3 moved = vector3_subtract(centre, logbook->mark);
    logbook->distance += sqrt(moved.x * moved.x + moved.y * moved.y);
    logbook->climb += fabs(moved.z);
    logbook->mark = centre;
}

void logbook_note(Logbook *logbook, const SticksRules *rules, Vector3 centre) {
    logbook->age++;
    if (logbook_has_begun(logbook, (Onset)rules->measuring_onset)) {
        logbook->lifespan++;
        logbook->height_sum += centre.z;
        if (logbook->lifespan % rules->measuring_period == 0) {
            take_sample(logbook, centre);
        }
    } else {
        logbook->mark = centre;
    }
    if (!logbook->settled && logbook->age % rules->settling_period == 0) {
        logbook->settled =
            vector3_length(vector3_subtract(centre, logbook->resting)) < rules->settling_distance;
        logbook->resting = centre;
    }
}

bool logbook_is_overdue(const Logbook *logbook, const SticksRules *rules) {
    const bool waits =
        rules->brain_onset == ONSET_WHEN_SETTLED || rules->measuring_onset == ONSET_WHEN_SETTLED;
    return waits && !logbook->settled && rules->settling_limit > 0 &&
           logbook->age >= rules->settling_limit;
}

void logbook_shift(Logbook *logbook, Vector3 offset) {
    logbook->resting = vector3_add(logbook->resting, offset);
    logbook->mark = vector3_add(logbook->mark, offset);
}

void logbook_count_model(const Model *model, double *criteria) {
    criteria[MEASURE_PARTS] = (double)model->parts.count;
    criteria[MEASURE_JOINTS] = (double)model->joints.count;
    criteria[MEASURE_NEURONS] = (double)model->neurons.count;
    criteria[MEASURE_CONNECTIONS] = (double)model->connections.count;
}

void logbook_read(const Logbook *logbook, const Model *model, Vector3 centre, double *criteria) {
    Logbook closed = *logbook;
    take_sample(&closed, centre);
    const double ticks = closed.lifespan > 0 ? (double)closed.lifespan : 1;
    criteria[MEASURE_LIFESPAN] = (double)closed.lifespan;
    criteria[MEASURE_VELOCITY] = closed.distance / ticks;
    criteria[MEASURE_DISTANCE] = closed.distance;
    criteria[MEASURE_HEIGHT] = closed.height_sum / ticks;
    criteria[MEASURE_VERTICAL_VELOCITY] = closed.climb / ticks;
    logbook_count_model(model, criteria);
}
