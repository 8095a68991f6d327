#include "viewer/playback/frame.h"

#include <inttypes.h>

Frame *frame_new(const Experiment *experiment, const Snapshot *snapshot, Diagnostics *diagnostics) {
    Run *run = run_load(experiment, snapshot, (RunOptions){.threads = 1}, diagnostics);
    if (run == NULL) {
        return NULL;
    }
    Frame *frame = NEW(Frame);
    *frame = (Frame){.world = run->world, .sample = sample_take(run->world), .run = run};
    return frame;
}

void frame_free(Frame *frame) {
    if (frame != NULL) {
        trails_free(&frame->trails);
        run_free(frame->run);
        free(frame);
    }
}

bool frame_find_body(const Frame *frame, Id id, Body *body) {
    const size_t index = world_find_body(frame->world, id);
    if (index != NOT_FOUND) {
        *body = frame->world->type->body(frame->world, index);
    }
    return index != NOT_FOUND;
}

bool frame_require_body(const Frame *frame, Id id, Diagnostics *diagnostics) {
    const bool exists = id == 0 || world_find_body(frame->world, id) != NOT_FOUND;
    if (!exists) {
        diagnose_error(diagnostics, "there is no creature %" PRId64 " at tick %" PRId64, id,
                       frame->world->tick);
    }
    return exists;
}
