#include "viewer/playback/history.h"

static void thin_out(Samples *samples, Thinning *thinning) {
    Sample *items = samples->items;
    size_t kept = 1;
    for (size_t i = 1; i + 1 < samples->count; i += 2) {
        const int64_t alive = items[kept - 1].alive;
        const bool first_stands_out =
            llabs(items[i].alive - alive) > llabs(items[i + 1].alive - alive);
        items[kept++] = items[first_stands_out ? i : i + 1];
    }
    samples->count = kept;
    thinning->least_gap = (items[kept - 1].tick - items[0].tick) / (MOST_SAMPLES / 2);
}

void history_cut(Samples *samples, Thinning *thinning, int64_t first_tick_lost) {
    while (samples->count > 0 && samples->items[samples->count - 1].tick >= first_tick_lost) {
        samples->count--;
        thinning->ends_loosely = false;
    }
}

void history_add(Samples *samples, Thinning *thinning, const Sample *sample, bool regular) {
    samples->count -= thinning->ends_loosely;
    history_cut(samples, thinning, sample->tick);
    if (samples->count == MOST_SAMPLES) {
        thin_out(samples, thinning);
    }
    thinning->ends_loosely =
        !regular || (samples->count > 0 &&
                     sample->tick - samples->items[samples->count - 1].tick < thinning->least_gap);
    LIST_PUSH(samples, *sample);
}
