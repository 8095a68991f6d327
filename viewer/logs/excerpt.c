#include "viewer/logs/excerpt.h"

#include "core/base/maths.h"

// Entries on each side of the tick: more are fetched below the first, and dropped above the last.
enum { WANTED_ENTRIES = 100, FETCHED_ENTRIES = 300, MOST_ENTRIES = 1000 };
// In ticks. A creature decides in nearly every one.
enum { FIRST_REACH = 2000, EVENTS_SPAN = 2000, CREATURE_SPAN = 300 };

// The index of the first entry of this step or a later one.
static size_t first_of_step(const Journal *entries, int64_t step) {
    size_t index = entries->count;
    while (index > 0 && entries->items[index - 1].step >= step) {
        index--;
    }
    return index;
}

// Drops the steps before that of one entry, and returns how many entries went.
static size_t drop_steps_before(Journal *entries, Steps *steps, size_t entry) {
    const int64_t step = entries->items[entry].step;
    const size_t dropped = first_of_step(entries, step);
    journal_remove(entries, 0, dropped);
    steps->first = dropped > 0 ? step : steps->first;
    return dropped;
}

static void walk(Errand *errand, BackgroundJob *job, Run *run) {
    const World *world = run->world;
    Journal *entries = &errand->entries;
    errand->before_birth = errand->topic.creature > world->last_id;
    if (errand->steps.first == 0) {
        journal_begin(entries, run, errand->topic);
    }
    while (world->tick < errand->steps.last && !job_is_cancelled(job) &&
           (errand->keeps_end || entries->count < FETCHED_ENTRIES)) {
        journal_step(entries, run, errand->topic);
        if (entries->count > MOST_ENTRIES &&
            drop_steps_before(entries, &errand->steps,
                              errand->keeps_end ? entries->count - FETCHED_ENTRIES : 0) > 0) {
            errand->before_birth = false;
        }
    }
    errand->steps.last = world->tick;
    errand->after_death = journal_topic_is_over(errand->topic, world);
}

static void run_errand(BackgroundJob *job, Recording *recording, void *context,
                       Diagnostics *diagnostics) {
    Errand *errand = context;
    Steps *steps = &errand->steps;
    if (errand->skips_ahead) {
        const size_t keyframe = recording_keyframe_before(recording, most_of(steps->last - 2, 0));
        const int64_t tick = recording_keyframes(recording)->items[keyframe].tick;
        steps->first = most_of(steps->first, tick > 0 ? tick + 1 : 0);
    }
    Run *run = resume_point_seek(&errand->resume, job, recording, most_of(steps->first - 1, 0),
                                 diagnostics);
    if (run != NULL) {
        walk(errand, job, run);
        if (run->world->tick >= errand->resume.tick || !errand->skips_ahead) {
            resume_point_keep(&errand->resume, run);
        }
    }
    run_free(run);
}

static void merge(Excerpt *excerpt, Errand *found) {
    const bool follows = excerpt->known && found->steps.first == excerpt->steps.last + 1;
    const bool precedes = excerpt->known && found->steps.last == excerpt->steps.first - 1;
    if (precedes) {
        excerpt->first_number -= (int64_t)found->entries.count;
        journal_take(&found->entries, &excerpt->entries);
    } else {
        excerpt->steps.last = found->steps.last;
        excerpt->after_death = found->after_death;
    }
    if (!follows) {
        excerpt->first_number += (int64_t)excerpt->entries.count;
        journal_free(&excerpt->entries);
        excerpt->steps.first = found->steps.first;
        excerpt->before_birth = found->before_birth;
    }
    journal_take(&excerpt->entries, &found->entries);
    excerpt->known = true;
}

static void trim(Excerpt *excerpt, int64_t tick) {
    Journal *entries = &excerpt->entries;
    const size_t past = excerpt_count_until(excerpt, tick);
    if (entries->count - past > MOST_ENTRIES) {
        const int64_t last = entries->items[past + MOST_ENTRIES - 1].step;
        const size_t end = first_of_step(entries, last + 1);
        if (end < entries->count) {
            journal_remove(entries, end, entries->count);
            excerpt->steps.last = last;
            excerpt->after_death = false;
        }
    }
    if (past > MOST_ENTRIES) {
        const size_t dropped = drop_steps_before(entries, &excerpt->steps, past - MOST_ENTRIES);
        excerpt->first_number += (int64_t)dropped;
        excerpt->before_birth &= dropped == 0;
    }
}

static bool ask(Errand *errand, Steps steps, bool keeps_end, bool skips_ahead) {
    errand->steps = (Steps){most_of(steps.first, 0), steps.last};
    errand->keeps_end = keeps_end;
    errand->skips_ahead = skips_ahead;
    return true;
}

// Fills in the errand, if there is anything to do.
static bool plan(Excerpt *excerpt, int64_t tick, int64_t last_tick) {
    Errand *errand = &excerpt->errand;
    const int64_t span = excerpt->topic.creature != 0 ? CREATURE_SPAN : EVENTS_SPAN;
    const Steps have = excerpt->steps;
    // Outside a creature's life, the nearer end of it is what there is to show.
    tick = excerpt->after_death ? least_of(tick, have.last - 1) : tick;
    tick = excerpt->before_birth ? most_of(tick, have.first) : tick;
    const int64_t next = least_of(tick + 1, last_tick); // holds the decisions made from this tick
    if (!excerpt->known || next < have.first - 1 || next > have.last + span) {
        return ask(errand, (Steps){next - span, next}, true, true);
    }
    if (next > have.last) {
        return ask(errand, (Steps){have.last + 1, next}, true, false);
    }
    const size_t past = excerpt_count_until(excerpt, tick);
    if (have.first > 0 && !excerpt->before_birth &&
        (tick < have.first || (past < WANTED_ENTRIES && tick - have.first < excerpt->reach))) {
        return ask(errand, (Steps){have.first - span, have.first - 1}, true, true);
    }
    if (have.last < last_tick && !excerpt->after_death &&
        excerpt->entries.count - past < WANTED_ENTRIES && have.last - tick < span) {
        return ask(errand, (Steps){have.last + 1, least_of(have.last + span, last_tick)}, false,
                   false);
    }
    return false;
}

void excerpt_update(Excerpt *excerpt, JobSource source, int64_t tick, bool is_moving,
                    Diagnostics *diagnostics) {
    if (excerpt->job != NULL && !job_is_done(excerpt->job)) {
        if (!is_moving && !excerpt_covers(excerpt, tick) &&
            (tick < excerpt->asked.first - 1 || tick > excerpt->asked.last + 1)) {
            job_cancel(excerpt->job);
        }
        return;
    }
    if (excerpt->job != NULL) {
        const size_t first = diagnostics->count;
        if (job_finish(excerpt->job, diagnostics)) {
            merge(excerpt, &excerpt->errand);
            trim(excerpt, tick);
        }
        excerpt->job = NULL;
        excerpt->failed = diagnostics_failed(diagnostics, first);
        journal_free(&excerpt->errand.entries);
    }
    if (!excerpt->failed && plan(excerpt, tick, source.last_tick)) {
        excerpt->asked = excerpt->errand.steps;
        excerpt->job = job_start(source, run_errand, &excerpt->errand);
    }
}

bool excerpt_covers(const Excerpt *excerpt, int64_t tick) {
    return excerpt->known && (tick >= excerpt->steps.first || excerpt->before_birth) &&
           (tick <= excerpt->steps.last || excerpt->after_death);
}

size_t excerpt_count_until(const Excerpt *excerpt, int64_t tick) {
    size_t count = excerpt->entries.count;
    while (count > 0 && entry_tick(&excerpt->entries.items[count - 1]) > tick) {
        count--;
    }
    return count;
}

void excerpt_look_farther(Excerpt *excerpt) {
    if (excerpt->job == NULL) {
        excerpt->reach = least_of(4 * excerpt->reach, LAST_POSSIBLE_TICK);
    }
}

void excerpt_restart(Excerpt *excerpt, JournalTopic topic) {
    const int64_t number = excerpt->first_number + (int64_t)excerpt->entries.count;
    excerpt_free(excerpt);
    *excerpt = (Excerpt){
        .topic = topic, .first_number = number, .reach = FIRST_REACH, .errand = {.topic = topic}};
}

void excerpt_free(Excerpt *excerpt) {
    job_free(excerpt->job);
    journal_free(&excerpt->entries);
    journal_free(&excerpt->errand.entries);
    resume_point_free(&excerpt->errand.resume);
    *excerpt = (Excerpt){0};
}
