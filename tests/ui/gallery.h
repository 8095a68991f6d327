// A window with every control. A test program runs itself to show it.
#pragma once

#include "core/base/hash.h"
#include "core/base/numbers.h"
#include "ui/ui.h"
#include "ui/window_options.h"

#include <stdio.h>
#include <time.h>

typedef struct Gallery {
    Ui *ui;
    Camera camera;
    Text log, name; // the log has a word for each thing that happened
    double weight, speed, count, frames, paints;
    size_t view, palette, row;
    bool grid, playing, slow, guarded, asking;
} Gallery;

static void note(Gallery *gallery, bool happened, const char *word) {
    if (happened) {
        text_printf(&gallery->log, "%s%s", gallery->log.length > 0 ? " " : "", word);
    }
}

static void mark_number(Ui *ui, const char *name, double number) {
    ui_mark(ui, name, (Rect){0}, number_exact(number).text);
}

static void gallery_toolbar(Gallery *gallery, Rect bar) {
    Ui *ui = gallery->ui;
    static const UiControl BUTTONS[] = {
        {.name = "undo", .tip = "Undo", .key = "Ctrl+Z", .icon = UI_ICON_UNDO},
        {.name = "redo", .tip = "Redo", .key = "Ctrl+Y", .icon = UI_ICON_REDO, .disabled = true},
        {.name = "fit", .label = "Fit", .key = "F", .icon = UI_ICON_FIT},
        {.name = "save", .label = "Save", .key = "Ctrl+S", .icon = UI_ICON_SAVE, .primary = true},
    };
    for (size_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        note(gallery, ui_button_left(ui, &bar, BUTTONS[i]), BUTTONS[i].name);
    }
    static const char *const FORMATS[] = {"PDF", "SVG", "PNG"};
    const UiControl export = {.name = "export", .label = "Export", .icon = UI_ICON_EXPORT};
    const size_t format = ui_menu(ui, rect_cut_left(&bar, ui_button_width(ui, export)), export,
                                  (UiChoices){FORMATS, COUNT_OF(FORMATS)});
    if (format != NOT_FOUND) {
        ui_toast(ui, "Exported brain as %s", FORMATS[format]);
    }
    ui_separator(ui, rect_cut_left(&bar, 2 * UI_GAP + 1));
    static const char *const VIEWS[] = {"Diagram", "Matrix", "Table"};
    const UiChoices views = {VIEWS, COUNT_OF(VIEWS)};
    ui_tabs(ui, rect_cut_left(&bar, ui_tabs_width(ui, views)), (UiControl){.name = "view"}, views,
            &gallery->view);
    ui_window_buttons(ui, &bar);
}

static Rect next_row(Rect *area) {
    const Rect row = rect_cut_top(area, UI_CONTROL_HEIGHT);
    rect_cut_top(area, UI_GAP);
    return row;
}

static void gallery_form(Gallery *gallery, Rect *area) {
    Ui *ui = gallery->ui;
    ui_heading(ui, next_row(area), "Creature");
    const UiTyped typed =
        ui_text_field(ui, next_row(area), (UiControl){.name = "name", .label = "Name", .key = "/"},
                      text_string(&gallery->name));
    if (typed.committed) {
        text_clear(&gallery->name);
        text_append(&gallery->name, typed.text);
    }
    note(gallery, typed.committed, "named");
    Rect row = next_row(area);
    const UiRange weights = {-10, 10, 0};
    ui_number_field(ui, rect_cut_right(&row, 80), (UiControl){.name = "number"}, weights,
                    &gallery->weight);
    rect_cut_right(&row, UI_GAP);
    const UiEdit edit =
        ui_slider(ui, row, (UiControl){.name = "weight"}, weights, &gallery->weight);
    note(gallery, edit.finished, "slid");
    ui_slider(ui, next_row(area), (UiControl){.name = "speed"}, (UiRange){0, 1, 0.1},
              &gallery->speed);
    ui_number_field(ui, next_row(area), (UiControl){.name = "count"}, (UiRange){0, 1e9, 1},
                    &gallery->count);
    static const char *const PALETTES[] = {"Original", "Colour-blind", "Grey"};
    ui_dropdown(ui, next_row(area), (UiControl){.name = "palette"},
                (UiChoices){PALETTES, COUNT_OF(PALETTES)}, &gallery->palette);
    ui_checkbox(ui, next_row(area), (UiControl){.name = "grid", .label = "Show the grid"},
                &gallery->grid);
    ui_toggle(ui, next_row(area), (UiControl){.name = "play", .label = "Playing", .key = "Space"},
              &gallery->playing);
    ui_property(ui, rect_cut_top(area, UI_ROW_HEIGHT), "Energy", "1,624.5");
    ui_paragraph(ui, area,
                 "A long sentence wraps at its blanks, and takes as many lines as it needs.",
                 (UiStyle){.color = ui_theme(ui)->muted});
    ui_separator(ui, rect_cut_top(area, 2 * UI_GAP + 1));
}

static void gallery_list(Gallery *gallery, Rect area) {
    Ui *ui = gallery->ui;
    Rect content = ui_scroll_begin(ui, area, "list");
    const UiRows rows = ui_rows(ui, &content, 100000, UI_ROW_HEIGHT);
    for (size_t i = rows.first; i < rows.end; i++) {
        char name[40];
        snprintf(name, sizeof name, "Animal %zu", i);
        if (ui_row(ui, ui_row_rect(rows, i),
                   (UiControl){.name = name, .label = name, .selected = i == gallery->row})) {
            gallery->row = i;
        }
    }
    ui_scroll_end(ui, content);
}

static void gallery_canvas(Gallery *gallery, Rect area) {
    Ui *ui = gallery->ui;
    Camera *camera = &gallery->camera;
    camera->view = area;
    const UiInteraction touch = ui_interact(ui, area, (UiControl){.name = "canvas"});
    camera_steer(camera, &touch);
    note(gallery, touch.clicked,
         touch.modifiers.shift  ? "shift-click"
         : touch.double_clicked ? "double-click"
                                : "click");
    if (ui_layer_begin(ui, "canvas", area, camera_hash(camera, gallery->view))) {
        gallery->paints++;
        const Vector node = camera_to_screen(camera, (Vector){0, 0});
        ui_disc(ui, node, 20 * camera->zoom, ui_theme(ui)->positive);
        ui_mark(ui, "node", rect_around(node, 40 * camera->zoom, 40 * camera->zoom), NULL);
        ui_text(ui, camera_to_screen(camera, (Vector){30, 0}), "LeftEye.green × −0.25",
                (UiStyle){.size = 11 * camera->zoom});
        for (UiIcon icon = UI_ICON_PLAY; icon < UI_ICON_COUNT; icon++) {
            ui_icon(ui, icon, (Vector){area.x + 24.0 * (int)icon, area.y + 24}, ui_theme(ui)->text);
        }
        if (gallery->view == 2) { // faults for the test driver to find
            ui_text(ui, camera_to_screen(camera, (Vector){40, 2}), "Overprinted", (UiStyle){0});
            ui_text(ui, (Vector){area.x - 20, area.y + 90}, "Off the edge", (UiStyle){0});
            ui_label(ui, (Rect){area.x, area.y + 50, 60, 20}, "Überlänge überall", (UiStyle){0});
        }
    }
    ui_layer_end(ui);
    const Rect card =
        ui_panel(ui, (Rect){area.x + 12, area.y + area.height - 60, 160, 48}, UI_EDGE_NONE);
    ui_mark(ui, "card", card, NULL);
    ui_label(ui, card, "w eye tail 0.5", (UiStyle){.font = UI_FONT_MONO});
}

static void gallery_closing(Gallery *gallery) {
    Ui *ui = gallery->ui;
    gallery->guarded = gallery->guarded || ui_shortcut(ui, "G", "Ask before closing");
    if (ui_close_requested(ui) && !gallery->guarded) {
        ui_quit(ui);
    }
    gallery->asking = gallery->asking || ui_close_requested(ui);
    if (gallery->asking) {
        static const char *const ANSWERS[] = {"Save", "Discard", "Cancel"};
        const size_t answer = ui_ask(ui, "Save your changes?", "Three weights have been changed.",
                                     ANSWERS, COUNT_OF(ANSWERS));
        gallery->asking = answer == NOT_FOUND;
        if (answer < 2) {
            ui_quit(ui);
        }
    }
}

static void gallery_frame(Gallery *gallery) {
    Ui *ui = gallery->ui;
    gallery->slow = gallery->slow || ui_shortcut(ui, "Shift+S", "Make every frame slow");
    if (gallery->slow) {
        nanosleep(&(struct timespec){.tv_nsec = 25000000}, NULL);
    }
    note(gallery, ui_shortcut(ui, "Left", "Step back"), "left");
    if (ui_shortcut(ui, "C", "Copy two lines")) {
        ui_set_clipboard(ui, "né€😀\nsecond line");
    }
    Rect area = ui_bounds(ui);
    gallery_toolbar(gallery, ui_panel(ui, rect_cut_top(&area, UI_BAR_HEIGHT), UI_EDGE_BOTTOM));
    Rect side = ui_panel(ui, rect_cut_right(&area, 280), UI_EDGE_LEFT);
    gallery_form(gallery, &side);
    gallery_list(gallery, side);
    gallery_canvas(gallery, area);
    gallery_closing(gallery);
    if (gallery->playing) {
        ui_request_frame(ui);
    }
    ui_mark(ui, "log", (Rect){0}, text_string(&gallery->log));
    mark_number(ui, "frames", ++gallery->frames);
    mark_number(ui, "paints", gallery->paints);
    mark_number(ui, "exact-weight", gallery->weight);
}

static int gallery_main(const char *program, int argc, char **argv) {
    static const Option OPTIONS[] = {UI_OPTIONS};
    static const Command COMMAND = {
        .name = "gallery", COMMAND_OPTIONS(OPTIONS), .most_operands = 1};
    Arguments arguments;
    ExitStatus status = STATUS_DONE;
    if (!arguments_parse(&COMMAND, argc, argv, &arguments, &status)) {
        return (int)status;
    }
    UiSetup setup = {.program = program, .title = "Gallery"};
    Diagnostics diagnostics = {0};
    Gallery gallery = {.camera = {.zoom = 1}, .weight = -10.0 / 3, .speed = 0.3, .grid = true};
    if (ui_options_read(&arguments, &setup.options, &diagnostics)) {
        gallery.ui = ui_open(&setup, &diagnostics);
    }
    while (gallery.ui != NULL && ui_next_frame(gallery.ui)) {
        gallery_frame(&gallery);
    }
    ui_close(gallery.ui);
    text_free(&gallery.log);
    text_free(&gallery.name);
    arguments_free(&arguments);
    return (int)report_diagnostics(program, &diagnostics);
}
