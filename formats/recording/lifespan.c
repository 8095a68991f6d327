#include "formats/recording/lifespan.h"

#include "core/base/numbers.h"

#include <inttypes.h>

typedef struct Search {
    Observer observer;
    Recording *recording;
    SeekOptions options;
    Diagnostics *diagnostics;
    Id id;
    Run *run;
    Lifespan found;
} Search;

// Once true, it stays true at all later ticks.
typedef bool Milestone(const World *world, Id id);

static bool is_born(const World *world, Id id) {
    return world->last_id >= id;
}

static bool is_dead(const World *world, Id id) {
    const size_t index = world_find_body(world, id);
    return is_born(world, id) && (index == NOT_FOUND || !world->type->body(world, index).alive);
}

static void note_death(Observer *observer, const Event *event) {
    Search *search = (Search *)observer;
    if (event->kind == EVENT_DEATH && event->creature == search->id) {
        search->found.cause = search->run->world->type->death_causes[event->cause];
        search->found.killer = event->other;
    }
}

static bool seek(Search *search, int64_t tick) {
    return recording_seek(search->recording, tick, &search->run, search->options,
                          search->diagnostics) == SEEK_DONE;
}

// Sets `*tick` to the first with the milestone, and leaves the run there; or to -1.
static bool find_first(Search *search, Milestone *is_reached, int64_t *tick) {
    const Keyframes *keyframes = recording_keyframes(search->recording);
    size_t low = 0;
    for (size_t high = keyframes->count; high - low > 1;) {
        const size_t middle = low + (high - low) / 2;
        if (!seek(search, keyframes->items[middle].tick)) {
            return false;
        }
        *(is_reached(search->run->world, search->id) ? &high : &low) = middle;
    }
    if (!seek(search, keyframes->items[low].tick)) {
        return false;
    }
    const int64_t last_tick = recording_summary(search->recording)->last_tick;
    const World *world = search->run->world;
    while (!is_reached(world, search->id) && world->tick < last_tick) {
        if (search->options.cancel != NULL && atomic_load(search->options.cancel)) {
            return false;
        }
        run_step(search->run, &search->observer, NULL);
    }
    *tick = is_reached(world, search->id) ? world->tick : -1;
    return true;
}

// The run is at the tick of its birth, or else at the last.
static bool require_creature(const Search *search) {
    const World *world = search->run->world;
    if (search->id >= 1 && search->found.birth >= 0 &&
        (!is_dead(world, search->id) || search->found.cause != NULL)) {
        return true;
    }
    const size_t index = world_find_body(world, search->id);
    char *cause =
        search->id < 1            ? string_copy("ids count from 1")
        : search->found.birth < 0 ? string_printf("ids have only reached %" PRId64, world->last_id)
        : index != NOT_FOUND
            ? string_printf("it belongs to a body of kind %s", world->type->body(world, index).kind)
            : string_copy("that body was gone within a tick");
    diagnose_file(search->diagnostics, recording_summary(search->recording)->path,
                  "no creature has the id %" PRId64 ": %s", search->id, cause);
    free(cause);
    return false;
}

bool recording_lifespan(Recording *recording, Id id, SeekOptions options, Lifespan *lifespan,
                        Diagnostics *diagnostics) {
    Search search = {{.on_event = note_death}, recording, options, diagnostics, .id = id};
    const bool found = find_first(&search, is_born, &search.found.birth) &&
                       require_creature(&search) &&
                       find_first(&search, is_dead, &search.found.death);
    if (search.run != NULL) {
        run_free(search.run);
    }
    *lifespan = search.found;
    return found;
}

void recording_hint_lifespan(Recording *recording, Id id, Diagnostics *diagnostics) {
    Diagnostics ignored = {0};
    Lifespan span;
    const bool is_known = diagnostics->count > 0 &&
                          recording_lifespan(recording, id, (SeekOptions){0}, &span, &ignored);
    diagnostics_free(&ignored);
    if (!is_known) {
        return;
    }
    Diagnostic *error = &diagnostics->items[diagnostics->count - 1];
    if (span.death == span.birth) {
        diagnostic_hint(error, "it was born and died within the step to tick %s",
                        number_grouped(span.birth).text);
    } else if (span.death < 0) {
        diagnostic_hint(error, "it is alive from tick %s to the run's last, %s",
                        number_grouped(span.birth).text,
                        number_grouped(recording_summary(recording)->last_tick).text);
    } else {
        diagnostic_hint(error, "it is alive from tick %s to %s", number_grouped(span.birth).text,
                        number_grouped(span.death - 1).text);
    }
}
