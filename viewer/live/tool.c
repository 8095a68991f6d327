// The tool that places bodies and actions in the scene, by a click or with the arrows and Enter.
#include "core/base/numbers.h"
#include "formats/disk/files.h"
#include "viewer/live/live.h"

enum { CHOICE_WIDTH = 168, CROSS_STEP = 24, CROSS_FINE_STEP = 3, CROSS_ARM = 10, PLACE_DIGITS = 6 };

void tool_free(Tool *tool) {
    free(tool->what);
    *tool = (Tool){0};
}

static bool choose_file(Viewer *viewer) {
    static const char *const EXTENSIONS[] = {".xml", ".cam", ".gen", NULL};
    viewer_choose_file(
        viewer,
        &(UiChooserSetup){.title = "Add a creature", .verb = "Open", .extensions = EXTENSIONS},
        "tool");
    return true;
}

static bool take_up(CommandCall *call, const char *what) {
    Viewer *viewer = viewer_of(call);
    Tool *tool = &viewer->live->tool;
    const size_t count = live_count_addable(viewer, what, call->diagnostics);
    if (count == 0) {
        return false;
    }
    char *copy = string_copy(what);
    free(tool->what);
    tool->what = copy;
    tool->file_size = count;
    tool->file_turn = 0;
    return true;
}

bool command_tool(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    Tool *tool = &viewer->live->tool;
    const char *what = call->count > 0 ? call->arguments[0] : NULL;
    if (what == NULL ? tool->is_armed : string_equal(what, "off")) {
        tool->is_armed = false;
        return true;
    }
    if (!live_require_run(call)) {
        return false;
    }
    const Action *action = NULL;
    if (call->count == 2) {
        if (!string_equal(what, "do")) {
            diagnose_error(call->diagnostics, "only \"tool do ACTION\" takes two words");
            return false;
        }
        action = live_require_action(viewer->player.experiment->world, call->arguments[1],
                                     call->diagnostics);
        if (action != NULL && !action->is_placed) {
            diagnose_error(call->diagnostics, "%s takes no place", action->name);
        }
        if (action == NULL || !action->is_placed) {
            return false;
        }
    } else if (string_equal(what, "file")) {
        return choose_file(viewer);
    } else if ((what != NULL || tool->what == NULL) &&
               !take_up(call, what != NULL ? what : "creature")) {
        return false;
    }
    tool->action = action;
    tool->is_armed = true;
    ui_focus(viewer->ui, NULL); // or Enter would go to the button that armed it
    return true;
}

static void use_at(Viewer *viewer, Vector point) {
    Tool *tool = &viewer->live->tool;
    Vector place;
    if (!stage_to_world(&viewer->stage, point, &place)) {
        ui_toast_error(viewer->ui, "That is the sky: choose a place on the ground");
        return;
    }
    const NumberText x = number_rounded(place.x, PLACE_DIGITS);
    const NumberText y = number_rounded(place.y, PLACE_DIGITS);
    if (tool->action != NULL) {
        LIVE_DO(viewer, "do", tool->action->name, x.text, y.text);
    } else if (tool->file_size > 1) {
        char *one = string_printf("%s#%zu", tool->what, tool->file_turn++ % tool->file_size);
        LIVE_DO(viewer, "add", one, x.text, y.text);
        free(one);
    } else {
        LIVE_DO(viewer, "add", tool->what, x.text, y.text);
    }
}

static Vector cross_point(const Viewer *viewer) {
    const Vector middle = rect_centre(viewer->stage_rect);
    const Vector cross = viewer->live->tool.cross;
    return (Vector){middle.x + cross.x, middle.y + cross.y};
}

static void move_cross(Viewer *viewer, Vector way, double step) {
    Vector *cross = &viewer->live->tool.cross;
    const Vector half = {viewer->stage_rect.width / 2, viewer->stage_rect.height / 2};
    cross->x = maths_clamp(cross->x + way.x * step, -half.x, half.x);
    cross->y = maths_clamp(cross->y + way.y * step, -half.y, half.y);
}

// Before any panel, so that the armed tool has the first claim on its keys.
void tool_update(Viewer *viewer) {
    static const struct {
        const char *key, *fine_key;
        Vector way;
    } ARROWS[] = {{"Left", "Shift+Left", {-1, 0}},
                  {"Right", "Shift+Right", {1, 0}},
                  {"Up", "Shift+Up", {0, -1}},
                  {"Down", "Shift+Down", {0, 1}}};
    Ui *ui = viewer->ui;
    Tool *tool = &viewer->live->tool;
    tool->is_armed = tool->is_armed && !solo_is_on(&viewer->solo) && !ui_shortcut(ui, "Esc", NULL);
    viewer->stage.has_tool = tool->is_armed;
    ui_describe_gesture(ui, "Arrows, Enter", "Aim and use the add tool");
    if (!tool->is_armed) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(ARROWS); i++) {
        if (ui_shortcut(ui, ARROWS[i].fine_key, NULL)) {
            move_cross(viewer, ARROWS[i].way, CROSS_FINE_STEP);
        } else if (ui_shortcut(ui, ARROWS[i].key, NULL)) {
            move_cross(viewer, ARROWS[i].way, CROSS_STEP);
        }
    }
    if (ui_shortcut(ui, "Enter", NULL)) {
        use_at(viewer, cross_point(viewer));
    }
}

// The cross goes with the pointer while that moves, and else stays where the arrows put it.
static void aim(Viewer *viewer, Rect stage) {
    Ui *ui = viewer->ui;
    Tool *tool = &viewer->live->tool;
    const UiInteraction *pointer = &viewer->stage.pointer;
    const Vector at = pointer->pointer;
    if (pointer->hovered && (at.x != tool->pointer.x || at.y != tool->pointer.y)) {
        tool->cross = (Vector){at.x - rect_centre(stage).x, at.y - rect_centre(stage).y};
    }
    tool->pointer = at;
    if (pointer->clicked && pointer->button == UI_BUTTON_LEFT) {
        use_at(viewer, at);
    }
    const Vector point = cross_point(viewer);
    ui_clip_begin(ui, stage);
    for (int halo = 1; halo >= 0; halo--) {
        const Color color = halo ? ui_theme(ui)->panel : ui_theme(ui)->accent;
        const double length = 2 * (CROSS_ARM + halo);
        ui_fill(ui, rect_around(point, length, 2 + 2 * halo), 0, color);
        ui_fill(ui, rect_around(point, 2 + 2 * halo, length), 0, color);
    }
    ui_clip_end(ui);
    ui_mark(ui, "tool-cross", rect_around(point, 2, 2), NULL);
}

static void show_choice(Viewer *viewer, Rect rect) {
    const Tool *tool = &viewer->live->tool;
    LIST(const char *) labels = {0};
    LIST(const char *) words = {0};
    LIST_PUSH(&labels, "Standard creature");
    LIST_PUSH(&words, "creature");
    for (const char *const *kind = viewer->player.experiment->world->body_kinds; *kind != NULL;
         kind++) {
        LIST_PUSH(&labels, *kind);
        LIST_PUSH(&words, *kind);
    }
    LIST_PUSH(&labels, "Copy of the selected");
    LIST_PUSH(&words, "selected");
    size_t chosen = 0;
    while (chosen < words.count && !string_equal_loosely(words.items[chosen], tool->what)) {
        chosen++;
    }
    if (chosen == words.count) {
        LIST_PUSH(&labels, path_name(tool->what));
        LIST_PUSH(&words, tool->what);
    }
    LIST_PUSH(&labels, "From a file…");
    LIST_PUSH(&words, "file");
    if (ui_dropdown(viewer->ui, rect, (UiControl){.name = "tool-choice", .tip = "What to add"},
                    (UiChoices){labels.items, labels.count}, &chosen)) {
        LIVE_DO(viewer, "tool", words.items[chosen]);
    }
    LIST_FREE(&labels);
    LIST_FREE(&words);
}

static void back(Ui *ui, Rect rect) {
    const Rect backing = rect_inset(rect, -2, -2);
    ui_fill(ui, backing, UI_RADIUS + 2, ui_theme(ui)->panel);
    ui_outline(ui, backing, UI_RADIUS + 2, 1, ui_theme(ui)->border);
}

static void show_hint(Viewer *viewer, Rect row) {
    Ui *ui = viewer->ui;
    const Action *action = viewer->live->tool.action;
    const bool branches = player_would_branch(&viewer->player);
    char *hint = string_printf("%s%sClick a place, or use the arrows and Enter. Esc ends.%s",
                               action != NULL ? action->name : "", action != NULL ? ": " : "",
                               branches ? " It starts a branch." : "");
    const UiStyle style = {.size = UI_TEXT_SMALL, .align = UI_ALIGN_CENTRE};
    row.width = maths_min(row.width, ui_text_width(ui, hint, style) + 2 * UI_GAP);
    back(ui, row);
    ui_label(ui, row, hint, style);
    free(hint);
}

void tool_overlay(Viewer *viewer, Rect stage) {
    Ui *ui = viewer->ui;
    const Tool *tool = &viewer->live->tool;
    if (solo_is_on(&viewer->solo)) {
        return;
    }
    if (tool->is_armed) {
        aim(viewer, stage);
    }
    const bool adds = tool->is_armed && tool->action == NULL;
    const UiControl add = {.name = "add-tool",
                           .label = "Add",
                           .icon = UI_ICON_PLUS,
                           .key = "N",
                           .tip = "Add creatures or other bodies",
                           .selected = adds};
    Rect area = rect_inset(stage, UI_PADDING, UI_PADDING);
    Rect row = rect_cut_top(&area, UI_CONTROL_HEIGHT);
    row.width = ui_button_width(ui, add) + (adds ? 2 + CHOICE_WIDTH : 0);
    back(ui, row);
    if (adds) {
        show_choice(viewer, rect_cut_right(&row, CHOICE_WIDTH));
    }
    if (ui_button(ui, rect_cut_left(&row, ui_button_width(ui, add)), add)) {
        viewer->live->tool.is_armed = adds;
        viewer_do(viewer, "tool");
    }
    if (tool->is_armed) {
        rect_cut_top(&area, UI_GAP);
        show_hint(viewer, rect_cut_top(&area, UI_ROW_HEIGHT - 4));
    }
}
