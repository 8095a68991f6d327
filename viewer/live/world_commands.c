// The commands that intervene in the world.
#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "formats/creature_file.h"
#include "formats/framsticks/sim.h"
#include "viewer/live/live.h"

bool live_require_run(CommandCall *call) {
    if (solo_is_on(&viewer_of(call)->solo)) {
        diagnostic_hint(diagnose_error(call->diagnostics, "a genotype is playing alone"),
                        "go back to the run first");
        return false;
    }
    return true;
}

// Takes the intervention. The reply tells of the first of a command's, and of a branch.
static bool intervene(CommandCall *call, Intervention intervention) {
    Player *player = &viewer_of(call)->player;
    if (!live_require_run(call)) {
        intervention_free(&intervention);
        return false;
    }
    const bool branches = player_would_branch(player);
    const int64_t tick = player_position(player);
    char *label = mark_label_of(&intervention, player->experiment->world);
    const bool is_taken = player_intervene(player, intervention, call->diagnostics);
    if (is_taken && call->reply.length == 0) {
        text_append(&call->reply, label);
        if (branches) {
            text_printf(&call->reply, ". This starts a branch at tick %s; the original is kept.",
                        number_grouped(tick).text);
        }
    }
    free(label);
    return is_taken;
}

bool command_set(CommandCall *call) {
    const Player *player = &viewer_of(call)->player;
    const FieldTable *table = &player->experiment->world->parameters;
    Intervention set = intervention_new(INTERVENTION_SET, 0);
    set.parameter =
        parameter_require(player->experiment->world, call->arguments[0], call->diagnostics);
    if (set.parameter == NOT_FOUND) {
        return false;
    }
    const Field *field = &table->fields[set.parameter];
    const Value *present = &player->frame->run->parameters[set.parameter];
    if (call->count == 2) {
        if (!field_parse(field, call->arguments[1], &set.value, call->diagnostics)) {
            return false;
        }
        // A change to what it is already would start a branch for nothing.
        const bool is_settled =
            !player->has_requests && player->frame->world->tick == player_position(player);
        if (!is_settled || !value_equal(&set.value, present)) {
            return intervene(call, set);
        }
        intervention_free(&set);
    }
    text_printf(&call->reply, "%s is ", field->name);
    field_display(field, present, &call->reply);
    return true;
}

// X and Y follow the first argument, or are left to the world.
static bool parse_place(CommandCall *call, Placement *placement) {
    static const Field X = {.name = "x"};
    static const Field Y = {.name = "y"};
    if (call->count == 2) {
        diagnose_error(call->diagnostics, "a place needs both an x and a y");
        return false;
    }
    return call->count == 1 ||
           (field_parse_number(&X, call->arguments[1], &placement->x, call->diagnostics) &&
            field_parse_number(&Y, call->arguments[2], &placement->y, call->diagnostics));
}

const Action *live_require_action(const WorldType *world, const char *name,
                                  Diagnostics *diagnostics) {
    NearestName nearest = {.wanted = name};
    for (const Action *action = world->actions; action != NULL && action->name != NULL; action++) {
        if (string_equal_loosely(action->name, name)) {
            return action;
        }
        nearest_name_offer(&nearest, action->name);
    }
    diagnostic_suggest(
        diagnose_error(diagnostics, "the %s world has no action \"%s\"", world->name, name),
        &nearest);
    return NULL;
}

bool command_do(CommandCall *call) {
    const WorldType *world = viewer_of(call)->player.experiment->world;
    const Action *action = live_require_action(world, call->arguments[0], call->diagnostics);
    Intervention act = intervention_new(INTERVENTION_DO, 0);
    if (action == NULL || !parse_place(call, &act.placement)) {
        return false;
    }
    if (!action->is_placed && call->count > 1) {
        diagnose_error(call->diagnostics, "%s takes no place", action->name);
        return false;
    }
    act.action = (size_t)(action - world->actions);
    return intervene(call, act);
}

static size_t find_body_kind(const WorldType *world, const char *name) {
    for (size_t i = 0; world->body_kinds[i] != NULL; i++) {
        if (string_equal_loosely(world->body_kinds[i], name)) {
            return i;
        }
    }
    return NOT_FOUND;
}

// FILE gives all of its creatures, and FILE#N the one at place N.
static void read_creatures(const WorldType *world, const char *what, Creatures *creatures,
                           Diagnostics *diagnostics) {
    const char *sign = strrchr(what, '#');
    uint64_t wanted = 0;
    const bool picks =
        sign != NULL && !file_exists(what) && number_parse_unsigned(sign + 1, &wanted);
    char *path = string_copy_bytes(what, picks ? (size_t)(sign - what) : strlen(what));
    CreatureFile *file = creature_file_open(path, diagnostics);
    for (size_t i = 0; file != NULL && i < file->creatures.count; i++) {
        const Creature *creature = &file->creatures.items[i];
        if (creature->genome->world == world && (!picks || i == wanted)) {
            LIST_PUSH(creatures, creature_copy(creature));
        }
    }
    if (file != NULL && creatures->count == 0) {
        diagnose_file(diagnostics, path, "it holds no %s creature%s%s", world->name,
                      picks ? " " : "", picks ? sign : "");
    }
    if (file != NULL) {
        creature_file_free(file);
    }
    free(path);
}

// None after an error.
static Creatures gather_creatures(const Viewer *viewer, const char *what,
                                  Diagnostics *diagnostics) {
    const WorldType *world = viewer->player.experiment->world;
    const Genotype *selected = viewer->selection.id != 0 ? viewer->selection.body.genotype : NULL;
    Creatures creatures = {0};
    if (string_equal(what, "creature")) {
        LIST_PUSH(&creatures, creature_from_genome(world->genome.sample()));
    } else if (!string_equal(what, "selected")) {
        read_creatures(world, what, &creatures, diagnostics);
    } else if (selected != NULL) {
        LIST_PUSH(&creatures, creature_from_genome(genome_copy(selected->genome)));
    } else {
        diagnose_error(diagnostics, "no creature is selected");
    }
    return creatures;
}

size_t live_count_addable(const Viewer *viewer, const char *what, Diagnostics *diagnostics) {
    if (find_body_kind(viewer->player.experiment->world, what) != NOT_FOUND) {
        return 1;
    }
    Creatures creatures = gather_creatures(viewer, what, diagnostics);
    const size_t count = creatures.count;
    creatures_free(&creatures);
    return count;
}

bool command_add(CommandCall *call) {
    const Viewer *viewer = viewer_of(call);
    Intervention add = intervention_new(INTERVENTION_ADD, 0);
    if (!parse_place(call, &add.placement)) {
        return false;
    }
    const size_t kind = find_body_kind(viewer->player.experiment->world, call->arguments[0]);
    if (kind != NOT_FOUND) {
        add.body_kind = kind;
        return intervene(call, add);
    }
    Creatures creatures = gather_creatures(viewer, call->arguments[0], call->diagnostics);
    bool is_added = creatures.count > 0;
    for (size_t i = 0; is_added && i < creatures.count; i++) {
        Intervention one = add;
        intervention_set_creature(&one, &creatures.items[i]);
        is_added = intervene(call, one);
    }
    if (is_added && creatures.count > 1) {
        text_printf(&call->reply, " (and %zu more)", creatures.count - 1);
    }
    creatures_free(&creatures);
    return is_added;
}

bool command_remove(CommandCall *call) {
    static const Field ID = {"id", FIELD_INTEGER, .low = 1, .high = 1e15};
    const Viewer *viewer = viewer_of(call);
    double id = (double)viewer->selection.id;
    if (call->count > 0 && !field_parse_number(&ID, call->arguments[0], &id, call->diagnostics)) {
        return false;
    }
    if (id == 0) {
        diagnose_error(call->diagnostics, "nothing is selected");
        return false;
    }
    Intervention removal = intervention_new(INTERVENTION_REMOVE, 0);
    removal.id = (Id)id;
    return frame_require_body(viewer->player.frame, removal.id, call->diagnostics) &&
           intervene(call, removal);
}
