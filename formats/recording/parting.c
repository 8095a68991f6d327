// Runs can part and meet again, so bisecting would miss the first difference. But they cannot part
// before their experiments do, and from there both are stepped.
#include "formats/recording/parting.h"

#include <assert.h>

typedef struct Pair {
    Recording *recordings[2];
    Run *runs[2];
    SeekOptions options;
    Diagnostics *diagnostics;
} Pair;

static bool seek(Pair *pair, int64_t tick) {
    bool done = pair->options.cancel == NULL || !atomic_load(pair->options.cancel);
    for (size_t side = 0; done && side < 2; side++) {
        done = recording_seek(pair->recordings[side], tick, &pair->runs[side], pair->options,
                              pair->diagnostics) == SEEK_DONE;
    }
    return done;
}

static bool agree(const Pair *pair) {
    return run_hash(pair->runs[0]) == run_hash(pair->runs[1]);
}

static bool require_one_world(const Pair *pair) {
    const WorldType *a = recording_experiment(pair->recordings[0])->world;
    const WorldType *b = recording_experiment(pair->recordings[1])->world;
    if (a != b) {
        diagnose_file(pair->diagnostics, recording_summary(pair->recordings[1])->path,
                      "runs of different worlds cannot be compared: this is of %s, and %s is of %s",
                      b->name, recording_summary(pair->recordings[0])->path, a->name);
    }
    return a == b;
}

static bool find_tick(Pair *pair, Parting *parting) {
    *parting = (Parting){.tick = -1, .acting_tick = -1};
    if (!require_one_world(pair)) {
        return false;
    }
    const int64_t ends[] = {recording_summary(pair->recordings[0])->last_tick,
                            recording_summary(pair->recordings[1])->last_tick};
    const int64_t last = parting->last_shared_tick = ends[0] < ends[1] ? ends[0] : ends[1];
    parting->setup = setup_differences(recording_experiment(pair->recordings[0]),
                                       recording_experiment(pair->recordings[1]));
    int64_t first = parting->setup.count > 0 ? parting->setup.items[0].tick : last + 1;
    first = first <= last ? first : last + 1;
    // Equal experiments can still give other states: under other rules, or in a damaged file.
    if (first > 0) {
        if (!seek(pair, first - 1)) {
            return false;
        }
        first = agree(pair) ? first : 0;
    }
    for (int64_t tick = first; tick <= last && parting->tick < 0; tick++) {
        if (!seek(pair, tick)) {
            return false;
        }
        parting->tick = agree(pair) ? -1 : tick;
    }
    return true;
}

static bool is_set_apart_at(const Parting *parting, int64_t tick) {
    bool found = false;
    for (size_t i = 0; i < parting->setup.count; i++) {
        found = found || parting->setup.items[i].tick == tick;
    }
    return found;
}

static bool find_actors(Pair *pair, Parting *parting) {
    // What an intervention does to a body is not that creature's act.
    const bool by_step = parting->tick > 0 && !is_set_apart_at(parting, parting->tick);
    int64_t tick = by_step ? parting->tick - 1 : parting->tick;
    Ids shared = {0};
    bool well = seek(pair, tick);
    for (; well && tick < parting->last_shared_tick && parting->actors.count == 0; tick++) {
        bodies_shared(pair->runs[0]->world, pair->runs[1]->world, &shared);
        well = seek(pair, tick + 1);
        if (well) {
            parting->actors =
                bodies_compare_shared(pair->runs[0]->world, pair->runs[1]->world, &shared);
        }
    }
    LIST_FREE(&shared);
    if (well && parting->actors.count > 0) {
        parting->acting_tick = tick - 1;
        well = seek(pair, parting->acting_tick);
        if (well) {
            bodies_explain(&parting->actors, pair->runs[0], pair->runs[1]);
        }
    }
    return well;
}

bool recordings_part(Recording *a, Recording *b, SeekOptions options, Parting *parting,
                     Diagnostics *diagnostics) {
    Pair pair = {{a, b}, {NULL, NULL}, options, diagnostics};
    bool found = find_tick(&pair, parting);
    if (found && parting->tick >= 0) {
        assert(pair.runs[0] != NULL && pair.runs[1] != NULL);
        parting->bodies = bodies_compare(pair.runs[0]->world, pair.runs[1]->world);
        found = find_actors(&pair, parting);
    }
    run_free(pair.runs[0]);
    run_free(pair.runs[1]);
    return found;
}

void parting_free(Parting *parting) {
    setup_differences_free(&parting->setup);
    body_differences_free(&parting->bodies);
    body_differences_free(&parting->actors);
}
