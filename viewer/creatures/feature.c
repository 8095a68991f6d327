// How the tools for creatures join the window.
#include "viewer/creatures/coloring.h"
#include "viewer/creatures/tools.h"
#include "viewer/panels/panels.h"

#include <inttypes.h>

enum { LONE_TRAIL_TICKS = 128, LONGEST_SUMMARY_VALUE = 40 };

void creature_do(Viewer *viewer, const char *command, Id id) {
    char *line = string_printf("%s %" PRId64, command, id);
    viewer_do(viewer, line);
    free(line);
}

char *creature_summary(const Viewer *viewer, const Body *body) {
    const World *world = viewer->player.frame->world;
    const char *names[] = {"energy", "fitness", "age", "generation", viewer->sight.color_by};
    Text text = {0};
    text_printf(&text, "%s %" PRId64, body->kind, body->id);
    if (body->genotype != NULL && body->genotype->genome->name[0] != '\0') {
        text_append(&text, " · ");
        text_append_printable(&text, body->genotype->genome->name);
    }
    for (size_t i = 0; i < (body->alive ? COUNT_OF(names) : 1); i++) {
        Facet facet;
        const bool is_repeat = i + 1 < COUNT_OF(names) && body->alive &&
                               string_equal(names[i], viewer->sight.color_by);
        if (is_repeat || !facet_find(world->type, names[i], &facet)) {
            continue;
        }
        const FacetValue value = facet_value(&facet, world, body);
        if (value.text != NULL ? strlen(value.text) <= LONGEST_SUMMARY_VALUE
                               : !isnan(value.number)) {
            text_printf(&text, " · %s ", facet.name);
            facet_display(&facet, value, &text);
        }
    }
    return text_release(&text);
}

void creature_facets(const Viewer *viewer, Facets *facets) {
    const World *world = viewer->player.frame->world;
    const size_t index = selection_is_creature(&viewer->selection)
                             ? world_find_body(world, viewer->selection.id)
                             : world_best_body(world);
    const Body body = index != NOT_FOUND ? world->type->body(world, index) : (Body){0};
    facets_list(world, &body, facets);
}

static void open_tools(Viewer *viewer) {
    viewer->creatures = NEW(CreatureTools);
    viewer->sight.has_lone_trail = viewer->player.trail_ticks == 0;
    living_open(viewer);
    Diagnostics messages = {0};
    if (!sight_check(&viewer->sight, viewer->player.frame->world, &messages)) {
        viewer->sight.color_by[0] = '\0';
        viewer_report(viewer, &messages);
    }
}

static void close_tools(Viewer *viewer) {
    CreatureTools *tools = viewer->creatures;
    job_free(tools->life.job);
    picker_close(&tools->picker);
    ui_table_free(&tools->living.table);
    LIST_FREE(&tools->living.bodies);
    free(tools);
    viewer->creatures = NULL;
}

static void ask_for_trails(Viewer *viewer) {
    const int64_t lone = viewer->stage.is_spatial ? SPATIAL_TRAIL_TICKS : LONE_TRAIL_TICKS;
    const int64_t wanted = !viewer->sight.has_lone_trail ? viewer->sight.trail_ticks
                           : viewer->selection.traced    ? lone
                                                         : 0;
    if (viewer->player.trail_ticks != wanted) {
        player_set_trails(&viewer->player, wanted);
        ui_request_frame(viewer->ui);
    }
}

static void update(Viewer *viewer) {
    Selection *selection = &viewer->selection;
    // Senses come on with following, and stay when the camera is taken over.
    selection->traced |= selection->followed && !viewer->creatures->was_followed;
    viewer->creatures->was_followed = selection->followed;
    if (selection->awaited && selection->present && !player_is_busy(&viewer->player)) {
        selection->awaited = false;
        stage_reveal_selection(viewer);
    }
    ask_for_trails(viewer);
    life_update(viewer);
    inspector_link_keep_up(&viewer->inspector, stage_moment(viewer));
}

static void overlay(Viewer *viewer, Rect rect) {
    (void)rect;
    const Stage *stage = &viewer->stage;
    if (!stage->pointer.hovered || stage->pointer.held || stage->has_tool) {
        viewer->creatures->hover.held = 0;
        return;
    }
    const Vector pointer = stage->pointer.pointer;
    const Id id = hover_subject(&viewer->creatures->hover, pointer, stage_pick(stage, pointer),
                                ui_time(viewer->ui));
    Body body;
    if (frame_find_body(viewer->player.frame, id, &body)) {
        char *summary = creature_summary(viewer, &body);
        ui_tooltip(viewer->ui, summary);
        ui_mark(viewer->ui, "hovered", (Rect){0}, summary);
        free(summary);
    }
}

static void dialogs(Viewer *viewer) {
    if (viewer->creatures->picker.title != NULL) {
        picker_dialog(viewer);
    } else {
        life_dialog(viewer);
    }
}

// Keys are bound here, so that they work under every tab.
static void menu(Viewer *viewer, MenuName name, MenuItems *items) {
    const Selection *selection = &viewer->selection;
    const bool none = selection->id == 0;
    const bool alone = solo_is_on(&viewer->solo);
    const bool no_creature = !selection_is_creature(selection);
    const MenuItem of_view[] = {
        {"Colour by…", "colour-by", "K", viewer->sight.color_by[0] != '\0', false},
        {"Find a creature", "find", "/", false, alone},
        {"Select the best", "select best", "B", false, alone},
        {"Follow the selection", "follow", "C", selection->followed, none},
        {"Its trail and senses", "senses", "V", selection->traced, none},
        {"Go to its birth", "birth", ",", false, none},
        {"Go to its death", "death", ".", false, none},
        {"Inspect it", "inspect", "I", false, no_creature},
        {"Why does it do that?", "why", "Y", false, no_creature},
    };
    for (size_t i = 0; name == MENU_VIEW && i < COUNT_OF(of_view); i++) {
        LIST_PUSH(items, of_view[i]);
    }
    if (name == MENU_EXPORT) {
        LIST_PUSH(items, (MenuItem){"Creature as XML…", "save-creature", .disabled = no_creature});
    }
    if (name == MENU_VIEW && !none && !alone && ui_shortcut(viewer->ui, "Esc", "Select nothing")) {
        viewer_do(viewer, "select none");
    }
}

static void complete(Viewer *viewer, char *const *before, size_t count, Words *candidates) {
    const bool colors =
        count > 0 && (string_equal(before[0], "colour-by") || string_equal(before[0], "color-by"));
    const bool sorts = count > 0 && string_equal(before[0], "sort");
    Facets facets = {0};
    if (count == 1 && (colors || sorts)) {
        creature_facets(viewer, &facets);
    }
    for (size_t i = 0; i < facets.count; i++) {
        LIST_PUSH(candidates, string_copy(facets.items[i].name));
    }
    LIST_FREE(&facets);
    if (count == 1 && colors) {
        LIST_PUSH(candidates, string_copy("none"));
    } else if (count == 2 && sorts) {
        LIST_PUSH(candidates, string_copy("up"));
        LIST_PUSH(candidates, string_copy("down"));
    }
}

const Feature CREATURES_FEATURE = {
    .open = open_tools,
    .close = close_tools,
    .update = update,
    .tabs[TAB_LIVING] = living_panel,
    .overlay = overlay,
    .dialogs = dialogs,
    .menu = menu,
    .commands = &CREATURE_COMMANDS,
    .complete = complete,
};
