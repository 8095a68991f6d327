#include "inspector/window/window.h"

#include "inspector/compare/compare.h"
#include "inspector/descent/walk.h"
#include "inspector/genome/genome_panel.h"
#include "inspector/start/start.h"
#include "inspector/views/views.h"
#include "inspector/why_panel/why_panel.h"
#include "inspector/window/exporter.h"
#include "inspector/window/in_step.h"
#include "inspector/window/reload.h"
#include "ui/peer.h"

enum { INPUTS_WIDTH = 232, DETAILS_WIDTH = 296, LEAST_WIDTH = 1100, LEAST_HEIGHT = 560 };

// Of the window's width, for the right panel when a body moves in it.
static const double PUPPET_SHARE = 0.3;

static void set_title(const Inspector *inspector) {
    const Document *document = inspector->document;
    Text title = {0};
    if (document != NULL) {
        text_printf(&title, "%s%s - ", document_has_unsaved_edits(document) ? "*" : "",
                    document->subject.title);
    }
    text_append(&title, "Biotope inspector");
    ui_set_title(inspector->ui, title.bytes);
    text_free(&title);
}

static void follow_keys(Inspector *inspector) {
    if (inspector->selected.kind == ITEM_NONE || inspector->canvas.drag.kind != DRAG_VIEW) {
        return;
    }
    if (ui_shortcut(inspector->ui, "Esc", "Select nothing")) {
        inspector->selected = (Item){0};
    } else if (ui_shortcut(inspector->ui, "Delete", "Remove the selected link or part")) {
        inspector_remove_selected(inspector);
    }
}

static void show_document(Inspector *inspector, Rect *area) {
    const double details_width =
        inspector->document->puppet != NULL ? round(area->width * PUPPET_SHARE) : DETAILS_WIDTH;
    if (inspector_network(inspector) != NULL) {
        inputs_panel_show(inspector, rect_cut_left(area, INPUTS_WIDTH));
    }
    details_panel_show(inspector, rect_cut_right(area, details_width));
    inspector_follow_wiring(inspector);
    centre_show(inspector, *area);
    inspector_follow_wiring(inspector);
    follow_keys(inspector);
    compare_follow_keys(inspector);
    walk_follow_keys(inspector);
    if (ui_shortcut(inspector->ui, "Y", "Why does it do that?")) {
        inspector->side = SIDE_WHY;
        ui_request_frame(inspector->ui);
    }
}

void window_show_frame(Inspector *inspector) {
    Rect area = ui_bounds(inspector->ui);
    if (ui_dropped_file(inspector->ui) != NULL) {
        inspector_open_file(inspector, ui_dropped_file(inspector->ui), NOT_FOUND);
    }
    reload_update(inspector);
    toolbar_show(inspector, rect_cut_top(&area, UI_BAR_HEIGHT));
    command_line_show(inspector, &area);
    if (inspector->document != NULL) {
        reload_show(inspector, &area);
        show_document(inspector, &area);
    } else {
        start_page_show(inspector, area);
    }
    ui_place_toasts(inspector->ui, area);
    compare_chooser_show(inspector);
    dialog_show(inspector);
    set_title(inspector);
}

static void take_commands(Inspector *inspector, Peer *viewer) {
    for (char *line; (line = peer_receive(viewer)) != NULL;) {
        if (!in_step_take_line(inspector, line)) {
            inspector_run_command(inspector, line);
        }
        free(line);
    }
    in_step_update(inspector);
}

Inspector *window_open(Document *document, WindowOptions options, Diagnostics *diagnostics) {
    const UiSetup setup = {.program = "biotope-inspect",
                           .title = "Biotope inspector",
                           .least_width = LEAST_WIDTH,
                           .least_height = LEAST_HEIGHT,
                           .options = options.ui};
    Inspector *inspector = NEW(Inspector);
    *inspector = (Inspector){.document = document,
                             .views = views_new(),
                             .genome_panel = genome_panel_new(),
                             .start = start_page_new(),
                             .compare = compare_new(),
                             .walk = walk_new(),
                             .why_panel = why_panel_new(),
                             .life_panel = life_panel_new(),
                             .exporter = exporter_new(),
                             .console = ui_console_new()};
    if (options.population == NULL ||
        start_list_population(inspector->start, options.population, diagnostics)) {
        inspector->ui = ui_open(&setup, diagnostics);
        if (inspector->ui == NULL) {
            diagnostic_hint(&diagnostics->items[diagnostics->count - 1],
                            "--eval, --export FILE and --save FILE work without a display");
        }
    }
    if (inspector->ui == NULL) {
        window_close(inspector);
        return NULL;
    }
    inspector->reload = reload_new(inspector->ui);
    inspector->document = NULL;
    inspector_take_document(inspector, document);
    if (options.network != NOT_FOUND && options.network != inspector->network) {
        inspector_show_network(inspector, options.network);
    }
    if (document != NULL && document->subject.file == NULL) {
        inspector->recording = string_copy(document->subject.path);
    }
    if (document != NULL && document->knockout != NULL) {
        inspector->side = SIDE_KNOCKOUT;
    }
    if (options.other != NULL) {
        inspector_compare_with(inspector,
                               (Compared){options.other, options.other_path, options.other_index},
                               options.other_label);
        inspector->side = SIDE_COMPARE;
    }
    if (options.shows_descent) {
        inspector->side = SIDE_DESCENT;
    }
    if (diagnostics->count > 0) {
        ui_toast(inspector->ui, "%s", diagnostics->items[0].message);
    }
    return inspector;
}

void window_close(Inspector *inspector) {
    dialog_open(inspector, DIALOG_NONE);
    inspector_stay(inspector);
    reload_free(inspector->reload);
    peer_close(inspector->tryout);
    canvas_free(&inspector->canvas);
    views_free(inspector->views);
    genome_panel_free(inspector->genome_panel);
    start_page_free(inspector->start);
    exporter_free(inspector->exporter);
    walk_free(inspector->walk);
    why_panel_free(inspector->why_panel);
    life_panel_free(inspector->life_panel);
    compare_free(inspector->compare);
    ui_console_free(inspector->console);
    text_free(&inspector->search);
    free(inspector->recording);
    if (inspector->document != NULL) {
        document_free(inspector->document);
    }
    if (inspector->ui != NULL) {
        ui_close(inspector->ui);
    }
    free(inspector);
}

void window_run(Document *document, WindowOptions options, Diagnostics *diagnostics) {
    Inspector *inspector = window_open(document, options, diagnostics);
    if (inspector == NULL) {
        return;
    }
    Peer *viewer = options.linked ? peer_of_parent(inspector->ui) : NULL;
    inspector->leader = viewer;
    inspector->in_step = viewer != NULL ? in_step_new() : NULL;
    while (ui_next_frame(inspector->ui)) {
        if (viewer != NULL) {
            take_commands(inspector, viewer);
        }
        window_show_frame(inspector);
        // After the frame, in which a field that was being typed in has made its edit.
        if (ui_close_requested(inspector->ui)) {
            inspector_ask_to_depart(inspector, (Departure){.kind = DEPART_BY_CLOSING});
            ui_request_frame(inspector->ui);
        }
    }
    in_step_free(inspector->in_step);
    peer_close(viewer);
    window_close(inspector);
}
