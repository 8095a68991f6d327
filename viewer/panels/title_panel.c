// The bar that says which run this is.
#include "core/base/field_text.h"
#include "formats/disk/files.h"
#include "viewer/panels/panels.h"
#include "viewer/window/app.h"

#include <inttypes.h>

static void show_warning(Ui *ui, Rect *row, const char *name, const char *label, const char *tip) {
    const UiStyle style = {.color = ui_theme(ui)->warning};
    Rect rect = rect_cut_right(row, ui_text_width(ui, label, style) + UI_ICON_SIZE + 3 * UI_GAP);
    ui_interact(ui, rect, (UiControl){.name = name, .tip = tip, .no_focus = true});
    ui_icon(ui, UI_ICON_WARNING, rect_centre(rect_cut_left(&rect, UI_ICON_SIZE + UI_GAP)),
            style.color);
    ui_label(ui, rect, label, style);
}

static void show_sight_buttons(Viewer *viewer, Rect *row) {
    if (ui_button_right(viewer->ui, row,
                        (UiControl){.name = "palette",
                                    .label = "Colour-blind",
                                    .tip = "Use the colour-blind palette\tP",
                                    .selected = viewer->sight.palette == PALETTE_COLOR_BLIND})) {
        viewer_do(viewer, "palette");
    }
    if (ui_button_right(viewer->ui, row,
                        (UiControl){.name = "trails",
                                    .label = "Trails",
                                    .tip = "Show where each creature has been\tT",
                                    .selected = !viewer->sight.has_lone_trail})) {
        viewer_do(viewer, "trails");
    }
}

// Appends the name of each preset whose setting the run started with.
static void append_presets(const Experiment *experiment, Text *out) {
    const WorldType *world = experiment->world;
    for (size_t i = 0; world->presets != NULL && i < world->parameters.count; i++) {
        const Field *field = &world->parameters.fields[i];
        Text setting = {0};
        text_printf(&setting, "%s=", field->name);
        field_format(field, &experiment->parameters[i], &setting);
        for (const Preset *preset = world->presets; preset->name != NULL; preset++) {
            if (string_equal(preset->setting, text_string(&setting))) {
                text_printf(out, "%s  ·  ", preset->name);
            }
        }
        text_free(&setting);
    }
}

static void show_run(Viewer *viewer, Rect row) {
    Ui *ui = viewer->ui;
    const Player *player = solo_run_player(viewer);
    const char *world = viewer->experiment->world->name;
    const char *name = path_name(player->is_temporary ? viewer->app->shown.source
                                                      : recording_summary(player->recording)->path);
    if (player->is_temporary && viewer->app->shown.tried != NULL) {
        name = viewer->app->shown.tried;
    }
    const UiStyle bold = {.font = UI_FONT_BOLD, .size = UI_TEXT_LARGE};
    const UiStyle muted = {.color = ui_theme(ui)->muted};
    const bool is_named = !string_equal(name, world);
    const bool is_unfinished = !player->is_live && !viewer->summary->finished;
    Text text = {0};
    if (is_named) {
        text_printf(&text, "%s  ·  ", world);
    }
    append_presets(viewer->experiment, &text);
    text_printf(&text, "seed %" PRIu64 "%s", viewer->experiment->seed,
                !is_unfinished         ? ""
                : player->is_following ? "  ·  unfinished"
                                       : "  ·  cut short");
    const char *facts = text_string(&text);
    const double room = maths_max(row.width - ui_text_width(ui, facts, muted), row.width / 2);
    ui_label(ui, rect_cut_left(&row, maths_min(ui_text_width(ui, name, bold) + UI_PADDING, room)),
             name, bold);
    ui_label(ui, row, facts, muted);
    ui_mark(ui, "run-facts", row, facts);
    text_free(&text);
}

void title_panel(Viewer *viewer, Rect rect) {
    Ui *ui = viewer->ui;
    Rect row = ui_panel(ui, rect, UI_EDGE_BOTTOM);
    menu_bar(viewer, &row);
    ui_window_buttons(ui, &row);
    show_sight_buttons(viewer, &row);
    for (const Feature *const *feature = FEATURES; *feature != NULL; feature++) {
        if ((*feature)->title != NULL) {
            (*feature)->title(viewer, &row);
        }
    }
    if (viewer->diverged) {
        show_warning(ui, &row, "diverged", "Replay differs",
                     "Keyframes are as stored; the ticks between them may not be");
    }
    if (viewer->met_damage || recording_is_damaged(viewer->player.recording)) {
        show_warning(ui, &row, "damaged", "Damaged",
                     "Parts of the file are lost; \"biotope repair\" recomputes a whole copy");
    }
    show_run(viewer, row);
}
