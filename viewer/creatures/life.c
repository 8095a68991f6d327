// Finding a creature's birth and death in the background, and going there.
#include "core/base/hash.h"
#include "core/base/numbers.h"
#include "viewer/creatures/tools.h"

#include <inttypes.h>

static uint64_t history_of(const Viewer *viewer) {
    return hash_integer((uint64_t)viewer->player.revision, viewer->showing);
}

static void search(BackgroundJob *job, Recording *recording, void *context,
                   Diagnostics *diagnostics) {
    LifeSearch *life = context;
    life->is_known =
        recording_lifespan(recording, life->id, job_seek_options(job), &life->span, diagnostics);
}

const Lifespan *life_known(const Viewer *viewer, Id id) {
    const LifeSearch *life = &viewer->creatures->life;
    const bool holds = life->job == NULL && life->is_known && life->id == id &&
                       life->history == history_of(viewer);
    return holds ? &life->span : NULL;
}

void life_search(Viewer *viewer, Id id, LifeErrand errand) {
    LifeSearch *life = &viewer->creatures->life;
    const Lifespan *span = life_known(viewer, id);
    if (span == NULL || (span->death < 0 && life->last_tick != viewer->player.last_tick)) {
        job_free(life->job);
        *life = (LifeSearch){
            .id = id, .history = history_of(viewer), .last_tick = viewer->player.last_tick};
        life->job = job_start(player_source(&viewer->player), search, life);
    }
    life->errand = errand;
    ui_request_frame(viewer->ui);
}

void life_describe(const Lifespan *span, Text *out) {
    text_printf(out, "was born at tick %s, and ", number_grouped(span->birth).text);
    if (span->death < 0) {
        text_append(out, "lives to the last tick so far");
        return;
    }
    text_printf(out, "died at tick %s", number_grouped(span->death).text);
    if (span->cause != NULL && span->killer != 0) {
        text_printf(out, " (%s, by %" PRId64 ")", span->cause, span->killer);
    } else if (span->cause != NULL) {
        text_printf(out, " (%s)", span->cause);
    }
}

static char *story_of(const LifeSearch *life) {
    Text story = {0};
    text_printf(&story, "Creature %" PRId64 " ", life->id);
    life_describe(&life->span, &story);
    text_append_char(&story, '.');
    return text_release(&story);
}

// A death is shown from the tick before, in which the creature can still be seen.
static void go(Viewer *viewer, LifeErrand errand) {
    LifeSearch *life = &viewer->creatures->life;
    const Lifespan span = life->span;
    life->errand = ERRAND_NONE;
    char *story = story_of(life);
    viewer_tell(viewer, "%s", story);
    free(story);
    if (errand == ERRAND_BIRTH || span.death >= 0) {
        player_pause(&viewer->player);
        player_seek(&viewer->player, errand == ERRAND_DEATH && span.death > span.birth
                                         ? span.death - 1
                                         : span.birth);
    }
    selection_set(&viewer->selection, viewer->player.frame, life->id);
    viewer->selection.awaited = true;
    ui_request_frame(viewer->ui);
}

void life_update(Viewer *viewer) {
    LifeSearch *life = &viewer->creatures->life;
    if (life->job != NULL && job_is_done(life->job)) {
        Diagnostics messages = {0};
        job_finish(life->job, &messages);
        life->job = NULL;
        if (messages.count > 0) {
            viewer_report(viewer, &messages);
        }
    }
    if (life->job != NULL) {
        ui_request_frame_at(viewer->ui, viewer->time + 0.03);
    } else if (life->errand != ERRAND_NONE && life->is_known &&
               life->history != history_of(viewer)) {
        life_search(viewer, life->id, life->errand);
    } else if (!life->is_known) {
        life->errand = ERRAND_NONE;
    } else if (life->errand == ERRAND_BIRTH || life->errand == ERRAND_DEATH) {
        go(viewer, life->errand);
    }
}

void life_dialog(Viewer *viewer) {
    static const char *const ANSWERS[] = {"Go to its birth", "Go to its death", "Stay"};
    static const char *const WHILE_ALIVE[] = {"Go to its birth", "Stay"};
    LifeSearch *life = &viewer->creatures->life;
    if (life->errand != ERRAND_OFFER || life_known(viewer, life->id) == NULL) {
        return;
    }
    const bool dies = life->span.death >= 0;
    const size_t count = dies ? COUNT_OF(ANSWERS) : COUNT_OF(WHILE_ALIVE);
    char *story = story_of(life);
    const size_t answer =
        ui_ask(viewer->ui, "Not alive at this tick", story, dies ? ANSWERS : WHILE_ALIVE, count);
    free(story);
    if (answer == count - 1) {
        life->errand = ERRAND_NONE;
    } else if (answer != NOT_FOUND) {
        go(viewer, answer == 0 ? ERRAND_BIRTH : ERRAND_DEATH);
    }
}
