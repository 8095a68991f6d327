// The commands for the window's look and its camera, and the window's own menu items.
#include "core/base/field_text.h"
#include "viewer/panels/panels.h"
#include "viewer/window/app.h"

static const char *const THEMES[] = {"light", "dark", NULL};
static const char *const PALETTES[] = {"original", "colour-blind", NULL};
static const char *const SWITCH[] = {"off", "on", NULL};
static const char *const ZOOMS[] = {"out", "in", NULL};
static const char *const DRAWER_MOVES[] = {"close", "open", "shorter", "taller", NULL};
static const char *const TAB_NAMES[] = {"creature", "world",   "living",    "charts", "log",
                                        "command",  "lineage", "gene-pool", NULL};
static const Alias SPELLINGS[] = {{"color-blind", "colour-blind"}, {0}};
static const double ZOOM_STEP = 1.5, DRAWER_STEP = 60;

// Leaves `*choice` as it is if there is no argument.
static bool read_choice(CommandCall *call, const char *name, const char *const *choices,
                        size_t *choice) {
    const Field field = {name, FIELD_CHOICE, .choices = choices,
                         .choice_aliases = choices == PALETTES ? SPELLINGS : NULL};
    double number = (double)*choice;
    const bool done = call->count == 0 ||
                      field_parse_number(&field, call->arguments[0], &number, call->diagnostics);
    *choice = (size_t)number;
    return done;
}

static bool read_number(CommandCall *call, size_t index, Field field, double *number) {
    return field_parse_number(&field, call->arguments[index], number, call->diagnostics);
}

static bool has_number(const CommandCall *call) {
    return call->count > 0 && strspn(call->arguments[0], "+-.0123456789") > 0;
}

static bool set_theme(CommandCall *call) {
    Ui *ui = viewer_of(call)->ui;
    size_t dark = !ui_theme(ui)->dark;
    if (!read_choice(call, "theme", THEMES, &dark)) {
        return false;
    }
    ui_set_dark(ui, dark != 0);
    return true;
}

static bool set_palette(CommandCall *call) {
    Sight *sight = &viewer_of(call)->sight;
    size_t color_blind = sight->palette != PALETTE_COLOR_BLIND;
    if (!read_choice(call, "palette", PALETTES, &color_blind)) {
        return false;
    }
    sight->palette = color_blind != 0 ? PALETTE_COLOR_BLIND : PALETTE_ORIGINAL;
    return true;
}

static bool set_trails(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    size_t on = viewer->sight.has_lone_trail;
    double ticks = (double)viewer->sight.trail_ticks;
    const Field length = {"trails", FIELD_INTEGER, .high = LONGEST_TRAIL_TICKS};
    if (has_number(call) ? !read_number(call, 0, length, &ticks)
                         : !read_choice(call, "trails", SWITCH, &on)) {
        return false;
    }
    viewer->sight.trail_ticks = ticks > 0 ? (int64_t)ticks : viewer->sight.trail_ticks;
    viewer->sight.has_lone_trail = has_number(call) ? ticks == 0 : on == 0;
    return true;
}

static bool zoom(CommandCall *call) {
    Stage *stage = &viewer_of(call)->stage;
    size_t closer = 0;
    double factor = 1;
    const Field field = {"zoom", FIELD_REAL, .low = 0.001, .high = 1000};
    if (has_number(call) ? !read_number(call, 0, field, &factor)
                         : !read_choice(call, "zoom", ZOOMS, &closer)) {
        return false;
    }
    if (!has_number(call)) {
        factor = closer != 0 ? ZOOM_STEP : 1 / ZOOM_STEP;
    }
    if (stage->is_spatial) {
        orbit_camera_zoom(&stage->space.camera, factor);
    } else {
        camera_zoom_about(&stage->camera, rect_centre(stage->camera.view), factor);
        stage->steered = true;
    }
    return true;
}

static bool fit(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    Stage *stage = &viewer->stage;
    viewer->selection.followed = stage->steered = stage->space.aimed = false;
    stage->space.camera.closeness = 0;
    stage->camera.view.width = 0; // a view of another size is fitted at once
    return true;
}

static bool look_at(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    Vector place = {0};
    if (!read_number(call, 0, (Field){"x", FIELD_REAL, .low = -1e6, .high = 1e6}, &place.x) ||
        !read_number(call, 1, (Field){"y", FIELD_REAL, .low = -1e6, .high = 1e6}, &place.y)) {
        return false;
    }
    viewer->stage.camera.centre = place;
    viewer->stage.space.camera.orbit.target.x = place.x;
    viewer->stage.space.camera.orbit.target.y = place.y;
    viewer->stage.steered = true;
    viewer->selection.followed = false;
    return true;
}

static bool set_angle(CommandCall *call) {
    Stage *stage = &viewer_of(call)->stage;
    double around = 0, up = 0;
    if (!stage->is_spatial) {
        diagnose_error(call->diagnostics, "this world is flat, and is always seen from above");
        return false;
    }
    if (!read_number(call, 0, (Field){"round", FIELD_REAL, .low = -360, .high = 360}, &around) ||
        !read_number(call, 1, (Field){"up", FIELD_REAL, .low = 2, .high = 90}, &up)) {
        return false;
    }
    stage->space.camera.orbit.azimuth = maths_wrap_angle(maths_radians(around));
    stage->space.camera.orbit.elevation = maths_radians(up);
    return true;
}

static bool show_tab(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    size_t tab = 0;
    if (!read_choice(call, "tab", TAB_NAMES, &tab) ||
        (tab == TAB_GENE_POOL && !solo_require_pool(viewer, call->diagnostics))) {
        return false;
    }
    viewer_show_tab(viewer, (Tab)tab);
    return true;
}

static bool move_drawer(CommandCall *call) {
    Layout *layout = &viewer_of(call)->app->layout;
    size_t move = !layout->drawer_open;
    if (!read_choice(call, "drawer", DRAWER_MOVES, &move)) {
        return false;
    }
    if (move > 1 && layout->drawer_open) {
        layout->drawer_height = layout->shown_height + (move == 2 ? -DRAWER_STEP : DRAWER_STEP);
    }
    layout->drawer_open = move > 0;
    return true;
}

static bool list_keys(CommandCall *call) {
    ui_focus(viewer_of(call)->ui, NULL);
    ui_show_keys(viewer_of(call)->ui);
    return true;
}

static bool clear_console(CommandCall *call) {
    ui_console_clear(viewer_of(call)->app->console);
    return true;
}

static const WindowCommand COMMANDS[] = {
    {"tab", "NAME", "show a tab of the side panel or the drawer", 1, 1, show_tab},
    {"drawer", "[HOW]", "open or close the drawer, or make it taller or shorter", 0, 1,
     move_drawer},
    {"theme", "[light|dark]", "switch the theme", 0, 1, set_theme},
    {"palette", "[NAME]", "switch between the original and colour-blind palettes", 0, 1,
     set_palette},
    {"trails", "[on|off|TICKS]", "show where each creature has been", 0, 1, set_trails},
    {"zoom", "in|out|FACTOR", "move the camera closer or farther", 1, 1, zoom},
    {"fit", NULL, "keep the whole world in view", 0, 0, fit},
    {"look-at", "X Y", "put a place in the middle of the view", 2, 2, look_at},
    {"angle", "ROUND UP", "place the camera on a 3D world, in degrees", 2, 2, set_angle},
    {"solo", "GENOTYPE|off", "play a genotype of the gene pool alone", 1, 1, solo_command},
    {"save-genotype", "[FILE]", "save the genotype that plays alone", 0, 1, solo_save_command},
    {"keys", NULL, "list the keys", 0, 0, list_keys},
    {"clear", NULL, "clear these lines", 0, 0, clear_console},
};

static void complete(Viewer *viewer, char *const *before, size_t count, Words *candidates) {
    static const struct {
        const char *command;
        const char *const *words;
    } OFFERS[] = {{"tab", TAB_NAMES},    {"drawer", DRAWER_MOVES}, {"theme", THEMES},
                  {"palette", PALETTES}, {"trails", SWITCH},       {"zoom", ZOOMS}};
    (void)viewer;
    run_commands_complete(before, count, candidates);
    for (size_t i = 0; count == 1 && i < COUNT_OF(OFFERS); i++) {
        const bool applies = string_equal_loosely(before[0], OFFERS[i].command);
        for (const char *const *word = OFFERS[i].words; applies && *word != NULL; word++) {
            LIST_PUSH(candidates, string_copy(*word));
        }
    }
}

static void fill_menu(Viewer *viewer, MenuName menu, MenuItems *items) {
    const MenuItem run[] = {
        {.label = viewer->app->sweep != NULL ? "Back to the sweep" : "Start screen",
         .line = "home",
         .key = "Ctrl+N"},
        {.label = "Open a file…", .line = "open", .key = "Ctrl+O"},
        {.label = "New run like this…", .line = "set-up", .key = "Ctrl+Shift+N"},
    };
    const MenuItem view[] = {
        {"Trails", "trails", "T", .ticked = !viewer->sight.has_lone_trail},
        {"Colour-blind palette", "palette", "P",
         .ticked = viewer->sight.palette == PALETTE_COLOR_BLIND},
        {"Dark theme", "theme", .ticked = ui_theme(viewer->ui)->dark},
        {.label = "Taller drawer", .line = "drawer taller", .key = "Ctrl+Up"},
        {.label = "Shorter drawer", .line = "drawer shorter", .key = "Ctrl+Down"},
    };
    for (size_t i = 0; menu == MENU_RUN && i < COUNT_OF(run); i++) {
        LIST_PUSH(items, run[i]);
    }
    for (size_t i = 0; menu == MENU_VIEW && i < COUNT_OF(view); i++) {
        LIST_PUSH(items, view[i]);
    }
}

const Feature WINDOW_FEATURE = {.commands = &(const CommandTable){COMMANDS, COUNT_OF(COMMANDS)},
                                .complete = complete,
                                .menu = fill_menu};
