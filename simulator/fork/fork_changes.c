#include "simulator/fork/fork_changes.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "core/run/intervene.h"
#include "formats/recording/lifespan.h"
#include "formats/recording/vetting.h"
#include "simulator/shared/inputs.h"

#include <inttypes.h>

// A branch that is never written, so that a mistake in the last option leaves no file.
typedef struct Rehearsal {
    Recording *source;
    Experiment *experiment;
    Run *run;
    size_t index; // --index
    Diagnostics *diagnostics;
} Rehearsal;

static bool parse_id(const char *text, size_t length, Id *id, Diagnostics *diagnostics) {
    char *typed = string_copy_bytes(text, length);
    uint64_t number = 0;
    const bool parsed = number_parse_grouped(typed, &number) && number <= INT64_MAX;
    if (!parsed) {
        diagnostic_hint(diagnose_error(diagnostics, "\"%s\" is not an id", typed),
                        "\"biotope state RUN --tick T\" lists the ids");
    }
    *id = parsed ? (Id)number : 0;
    free(typed);
    return parsed;
}

static bool require_alive(const Rehearsal *rehearsal, Id id) {
    const Experiment *experiment = rehearsal->experiment;
    for (size_t i = 0; i < experiment->interventions.count; i++) {
        const Intervention *done = &experiment->interventions.items[i];
        if (done->kind == INTERVENTION_REMOVE && done->id == id &&
            done->tick == rehearsal->run->world->tick) {
            diagnose_error(rehearsal->diagnostics, "body %" PRId64 " has just been removed", id);
            return false;
        }
    }
    Creature creature;
    if (!recording_creature(rehearsal->source, rehearsal->run, id, &creature,
                            rehearsal->diagnostics)) {
        recording_hint_lifespan(rehearsal->source, id, rehearsal->diagnostics);
        return false;
    }
    creature_free(&creature);
    return true;
}

static void read_replace(const Rehearsal *rehearsal, const char *text, Experiment *read) {
    Diagnostics *diagnostics = rehearsal->diagnostics;
    const char *equals = strchr(text, '=');
    if (equals == NULL || equals[1] == '\0') {
        diagnose_error(diagnostics, "write ID=CREATURE, such as 12=edited.xml");
        return;
    }
    Intervention replace = intervention_new(INTERVENTION_REPLACE, 0);
    if (!parse_id(text, (size_t)(equals - text), &replace.id, diagnostics) ||
        !require_alive(rehearsal, replace.id)) {
        return;
    }
    CreatureFile *file = input_creatures_at(equals + 1, rehearsal->index, diagnostics);
    const size_t place =
        file != NULL ? creature_file_pick(file, rehearsal->index, diagnostics) : NOT_FOUND;
    if (place != NOT_FOUND) {
        replace.genome = genome_copy(file->creatures.items[place].genome);
        experiment_add(read, replace);
    }
    creature_file_free(file);
}

// Plants and obstacles can be removed too.
static void read_remove(const Rehearsal *rehearsal, const char *text, Experiment *read) {
    Intervention remove = intervention_new(INTERVENTION_REMOVE, 0);
    if (parse_id(text, strlen(text), &remove.id, rehearsal->diagnostics) &&
        (world_find_body(rehearsal->run->world, remove.id) != NOT_FOUND ||
         require_alive(rehearsal, remove.id))) {
        experiment_add(read, remove);
    }
}

static void read_add(const Rehearsal *rehearsal, const char *text, Experiment *read) {
    experiment_apply_add(read, text, rehearsal->index, 0, rehearsal->diagnostics);
}

static void read_set(const Rehearsal *rehearsal, const char *text, Experiment *read) {
    if (!experiment_apply_set(read, text, rehearsal->diagnostics)) {
        return;
    }
    for (size_t i = 0; i < read->world->parameters.count; i++) {
        if (read->parameters[i].given) {
            Intervention set = intervention_new(INTERVENTION_SET, 0);
            set.parameter = i;
            set.value = value_copy(&read->parameters[i]);
            experiment_add(read, set);
        }
    }
}

static size_t require_action(const WorldType *world, const char *name, Diagnostics *diagnostics) {
    NearestName nearest = {.wanted = name};
    Text names = {0};
    for (size_t i = 0; world->actions != NULL && world->actions[i].name != NULL; i++) {
        if (string_equal_loosely(name, world->actions[i].name)) {
            text_free(&names);
            return i;
        }
        nearest_name_offer(&nearest, world->actions[i].name);
        text_printf(&names, "%s%s", i > 0 ? ", " : "", world->actions[i].name);
    }
    Diagnostic *error = diagnose_error(diagnostics, "%s has no action \"%s\"", world->name, name);
    diagnostic_hint(error, "it has %s", names.length > 0 ? text_string(&names) : "none at all");
    diagnostic_suggest(error, &nearest);
    text_free(&names);
    return NOT_FOUND;
}

static bool parse_place(const char *text, Placement *placement, Diagnostics *diagnostics) {
    static const Field X = {.name = "x", .type = FIELD_REAL}, Y = {.name = "y", .type = FIELD_REAL};
    const char *comma = strchr(text, ',');
    if (comma == NULL || strchr(comma + 1, ',') != NULL) {
        diagnose_error(diagnostics, "write the place as ACTION:X,Y, such as 40,25.5");
        return false;
    }
    char *x = string_copy_bytes(text, (size_t)(comma - text));
    const bool parsed = field_parse_number(&X, x, &placement->x, diagnostics) &&
                        field_parse_number(&Y, comma + 1, &placement->y, diagnostics);
    free(x);
    return parsed;
}

static void read_do(const Rehearsal *rehearsal, const char *text, Experiment *read) {
    const size_t length = strcspn(text, ":");
    char *name = string_copy_bytes(text, length);
    Intervention act = intervention_new(INTERVENTION_DO, 0);
    act.action = require_action(read->world, name, rehearsal->diagnostics);
    // Vetting refuses a place for an action that takes none.
    if (act.action != NOT_FOUND &&
        (text[length] == '\0' ||
         parse_place(&text[length + 1], &act.placement, rehearsal->diagnostics))) {
        experiment_add(read, act);
    }
    free(name);
}

static void read_option(const Rehearsal *rehearsal, const GivenOption *given, Experiment *read) {
    static const struct {
        const char *option;
        void (*read)(const Rehearsal *rehearsal, const char *text, Experiment *read);
    } READERS[] = {{"replace", read_replace},
                   {"remove", read_remove},
                   {"add", read_add},
                   {"set", read_set},
                   {"do", read_do}};
    for (size_t i = 0; i < COUNT_OF(READERS); i++) {
        if (string_equal(given->option->name, READERS[i].option)) {
            READERS[i].read(rehearsal, given->text, read);
        }
    }
    if (string_equal(given->option->name, "reseed")) {
        Intervention reseed = intervention_new(INTERVENTION_RESEED, 0);
        reseed.seed = given->seed;
        experiment_add(read, reseed);
    }
}

static bool rehearse(const Rehearsal *rehearsal, const GivenOption *given, Changes *changes) {
    Diagnostics *diagnostics = rehearsal->diagnostics;
    const size_t first = diagnostics->count;
    Experiment *read = experiment_new(rehearsal->experiment->world);
    read_option(rehearsal, given, read);
    const Batch batch = {read->interventions.items, read->interventions.count};
    Experiment *vetted = batch.count > 0
                             ? batch_vet(batch, rehearsal->run, rehearsal->experiment, diagnostics)
                             : NULL;
    for (size_t i = 0; vetted != NULL && i < vetted->interventions.count; i++) {
        const Intervention *change = &vetted->interventions.items[i];
        intervene_once(rehearsal->run, change, diagnostics);
        LIST_PUSH(changes, intervention_copy(change));
        experiment_add(rehearsal->experiment, intervention_copy(change));
    }
    experiment_free(vetted);
    experiment_free(read);
    if (diagnostics->count > first) {
        char *label = string_printf("--%s %s", given->option->name, given->text);
        diagnostics_name_file(diagnostics, first, label);
        free(label);
    }
    return !diagnostics_failed(diagnostics, first);
}

bool fork_changes_read(const Arguments *arguments, Recording *source, int64_t tick,
                       Changes *changes, Diagnostics *diagnostics) {
    Run *run = recording_run_at(source, tick, diagnostics);
    if (run == NULL) {
        return false;
    }
    const Rehearsal rehearsal = {source, experiment_copy(run->experiment), run,
                                 input_index(arguments), diagnostics};
    run->experiment = rehearsal.experiment;
    const Id followed = arguments_integer(arguments, "id", 0);
    const bool may_be_added = followed > run->world->last_id;
    bool well = followed == 0 || may_be_added || require_alive(&rehearsal, followed);
    for (size_t i = 0; well && i < arguments->options.count; i++) {
        well = rehearse(&rehearsal, &arguments->options.items[i], changes);
    }
    well = well && (!may_be_added || require_alive(&rehearsal, followed));
    run_free(run);
    experiment_free(rehearsal.experiment);
    return well;
}

void fork_changes_free(Changes *changes) {
    for (size_t i = 0; i < changes->count; i++) {
        intervention_free(&changes->items[i]);
    }
    LIST_FREE(changes);
}
