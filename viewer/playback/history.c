#include "viewer/playback/history.h"

static void thin_out(Samples *samples, Thinning *thinning) {
    size_t kept = 0;
    for (size_t i = 0; i < samples->count; i += 2) {
        samples->items[kept++] = samples->items[i];
    }
    samples->count = kept;
    thinning->least_gap = samples->items[kept - 1].tick / (int64_t)(kept - 1);
}

void history_add(Samples *samples, Thinning *thinning, const Sample *sample, bool regular) {
    samples->count -= thinning->ends_loosely;
    while (samples->count > 0 && samples->items[samples->count - 1].tick >= sample->tick) {
        samples->count--;
    }
    if (samples->count == MOST_SAMPLES) {
        thin_out(samples, thinning);
    }
    thinning->ends_loosely =
        samples->count > 0 &&
        (!regular || sample->tick - samples->items[samples->count - 1].tick < thinning->least_gap);
    LIST_PUSH(samples, *sample);
}
