// The commands about creatures.
#include "core/base/numbers.h"
#include "core/base/typed.h"
#include "formats/creature_writing.h"
#include "viewer/creatures/tools.h"
#include "viewer/panels/panels.h"

#include <inttypes.h>

static bool read_id(CommandCall *call, Id *id) {
    uint64_t number = 0;
    if (!number_parse_unsigned(call->arguments[0], &number) || number < 1 || number > INT64_MAX) {
        diagnose_error(call->diagnostics, "an id is a whole number from 1 on, not \"%s\"",
                       call->arguments[0]);
        return false;
    }
    *id = (Id)number;
    return true;
}

static bool require_selection(CommandCall *call) {
    if (viewer_of(call)->selection.id == 0) {
        diagnostic_hint(diagnose_error(call->diagnostics, "no creature is selected"),
                        "click one, or press B for the best");
    }
    return viewer_of(call)->selection.id != 0;
}

static bool require_creature(CommandCall *call) {
    const Selection *selection = &viewer_of(call)->selection;
    if (require_selection(call) && !selection_is_creature(selection)) {
        diagnose_error(call->diagnostics, "%" PRId64 " is no living creature at this tick",
                       selection->id);
    }
    return selection_is_creature(selection);
}

static void choose(Viewer *viewer, Id id) {
    selection_set(&viewer->selection, viewer->player.frame, id);
    if (viewer->selection.present) {
        stage_reveal_selection(viewer);
    }
}

// Selects the id that the command was given, if any.
static bool choose_given(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    Id id = 0;
    if (call->count == 0) {
        return true;
    }
    if (!read_id(call, &id) || !frame_require_body(viewer->player.frame, id, call->diagnostics)) {
        return false;
    }
    choose(viewer, id);
    return true;
}

static bool select_creature(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    const World *world = viewer->player.frame->world;
    Id id = 0;
    if (string_equal(call->arguments[0], "best")) {
        const size_t index = world_best_body(world);
        if (index == NOT_FOUND) {
            diagnose_error(call->diagnostics, "no creature is alive at this tick");
            return false;
        }
        id = world->type->body(world, index).id;
    } else if (!string_equal(call->arguments[0], "none") && !read_id(call, &id)) {
        return false;
    }
    choose(viewer, id);
    return true;
}

static bool find(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    Id id = 0;
    Body body;
    if (call->count == 0) {
        viewer->creatures->wants_find = true;
    } else if (!read_id(call, &id)) {
        return false;
    } else if (frame_find_body(viewer->player.frame, id, &body) &&
               (body.alive || body.genotype == NULL)) {
        choose(viewer, id);
    } else {
        life_search(viewer, id, ERRAND_OFFER);
    }
    viewer_show_tab(viewer, TAB_CREATURE);
    return true;
}

static bool describe(CommandCall *call) {
    if (!choose_given(call) || !require_creature(call)) {
        return false;
    }
    char *summary = creature_summary(viewer_of(call), &viewer_of(call)->selection.body);
    text_append(&call->reply, summary);
    free(summary);
    return true;
}

// With no argument it toggles, and with an id, 1 too, it selects that and turns on.
static bool turn(CommandCall *call, bool *on) {
    bool wanted = call->count > 0 || !*on;
    const bool is_switch = call->count == 0 || (!string_equal(call->arguments[0], "1") &&
                                                typed_truth(call->arguments[0], &wanted));
    if (!(is_switch ? require_selection(call) : choose_given(call))) {
        return false;
    }
    *on = wanted;
    return true;
}

static bool follow(CommandCall *call) {
    return turn(call, &viewer_of(call)->selection.followed);
}

static bool senses(CommandCall *call) {
    return turn(call, &viewer_of(call)->selection.traced);
}

static bool color_by(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    Facet facet = {0};
    if (call->count == 0) {
        picker_open(viewer, "Colour by", "colour-by", "the world's own colours");
        return true;
    }
    if (!string_equal(call->arguments[0], "none") &&
        !facet_require(viewer->player.frame->world, call->arguments[0], &facet,
                       call->diagnostics)) {
        return false;
    }
    memcpy(viewer->sight.color_by, facet.name, sizeof facet.name);
    return true;
}

static bool sort(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    const char *way = call->count > 1 ? call->arguments[1] : "down";
    Facet facet;
    if (call->count == 0) {
        picker_open(viewer, "Sort the living by", "sort", NULL);
        return true;
    }
    if (!string_equal(way, "up") && !string_equal(way, "down")) {
        diagnose_error(call->diagnostics, "the order is up or down, not \"%s\"", way);
        return false;
    }
    if (!facet_require(viewer->player.frame->world, call->arguments[0], &facet,
                       call->diagnostics)) {
        return false;
    }
    living_sort(&viewer->creatures->living, &facet, string_equal(way, "down"));
    viewer_show_tab(viewer, TAB_LIVING);
    return true;
}

static bool go_to(CommandCall *call, LifeErrand errand) {
    Id id = viewer_of(call)->selection.id;
    if (!(call->count > 0 ? read_id(call, &id) : require_selection(call))) {
        return false;
    }
    life_search(viewer_of(call), id, errand);
    return true;
}

static bool birth(CommandCall *call) {
    return go_to(call, ERRAND_BIRTH);
}

static bool death(CommandCall *call) {
    return go_to(call, ERRAND_DEATH);
}

static void choose_file(Viewer *viewer) {
    static const char *const EXTENSIONS[] = {".xml", NULL};
    char *stem = string_printf("%s-%" PRId64, viewer->selection.body.kind, viewer->selection.id);
    char *path = path_unused(stem, ".xml");
    player_pause(&viewer->player); // or it might die while its name is typed
    viewer_choose_file(viewer,
                       &(UiChooserSetup){"Save the creature", "Save", true, path, EXTENSIONS, NULL},
                       "save-creature");
    free(path);
    free(stem);
}

static bool save(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    if (!require_creature(call)) {
        return false;
    }
    if (call->count == 0) {
        choose_file(viewer);
        return true;
    }
    const char *path = call->arguments[0];
    if (!viewer_may_write(call, path)) {
        player_pause(&viewer->player);
        return true;
    }
    Creature creature = creature_from_body(viewer->player.frame->world, &viewer->selection.body,
                                           viewer->player.experiment->seed);
    const bool saved =
        creature_write(solo_is_on(&viewer->solo) ? &viewer->solo.creature : &creature, path,
                       WRITE_REPLACE, call->diagnostics);
    creature_free(&creature);
    if (saved) {
        text_printf(&call->reply, "Saved %s", path);
    }
    return saved;
}

static bool inspect(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    if (!choose_given(call) || !require_creature(call)) {
        return false;
    }
    player_pause(&viewer->player);
    return inspector_link_show(&viewer->inspector, viewer->ui, stage_moment(viewer),
                               viewer->selection.id, call->diagnostics);
}

static bool why(CommandCall *call) {
    const bool is_shown = inspect(call);
    if (is_shown) {
        inspector_link_ask(&viewer_of(call)->inspector, "why");
    }
    return is_shown;
}

static const WindowCommand COMMANDS[] = {
    {"select", "ID|best|none", "select a body", 1, 1, select_creature},
    {"find", "[ID]", "select a creature, or tell when it lived", 0, 1, find},
    {"creature", "[ID]", "sum up a creature", 0, 1, describe},
    {"follow", "[ID|on|off]", "keep the selection in the centre", 0, 1, follow},
    {"senses", "[ID|on|off]", "draw the selection's trail and what it senses", 0, 1, senses},
    {"colour-by", "[FIELD|none]", "colour creatures by a field or gene", 0, 1, color_by},
    {"color-by", "[FIELD|none]", "the same", 0, 1, color_by},
    {"sort", "[FIELD] [up|down]", "list the living by a field or gene", 0, 2, sort},
    {"birth", "[ID]", "go to a creature's birth", 0, 1, birth},
    {"death", "[ID]", "go to the last tick of a creature's life", 0, 1, death},
    {"save-creature", "[FILE]", "save the selection as XML", 0, 1, save},
    {"inspect", "[ID]", "open a creature in the inspector", 0, 1, inspect},
    {"why", "[ID]", "explain a creature's decision, in the inspector", 0, 1, why},
};

const CommandTable CREATURE_COMMANDS = {COMMANDS, COUNT_OF(COMMANDS)};
