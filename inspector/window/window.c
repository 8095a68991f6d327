#include "inspector/window/window.h"

#include "inspector/window/inspector.h"
#include "ui/peer.h"

enum { INPUTS_WIDTH = 232, DETAILS_WIDTH = 256, LEAST_WIDTH = 860, LEAST_HEIGHT = 520 };

static void set_title(const Inspector *inspector) {
    const Document *document = inspector->document;
    char *title =
        string_printf("%s%s - Biotope inspector", document_has_unsaved_edits(document) ? "*" : "",
                      document->subject.title);
    ui_set_title(inspector->ui, title);
    free(title);
}

static void show_frame(Inspector *inspector) {
    Rect area = ui_bounds(inspector->ui);
    toolbar_show(inspector, rect_cut_top(&area, UI_BAR_HEIGHT));
    inspector_follow_wiring(inspector);
    if (inspector_network(inspector) != NULL) {
        inputs_panel_show(inspector, rect_cut_left(&area, INPUTS_WIDTH));
        details_panel_show(inspector, rect_cut_right(&area, DETAILS_WIDTH));
        canvas_show(inspector, area);
    } else {
        ui_label(inspector->ui, area, "This creature has no network.",
                 (UiStyle){.align = UI_ALIGN_CENTRE});
    }
    ui_place_toasts(inspector->ui, area);
    dialog_show(inspector);
    set_title(inspector);
}

static void take_commands(Inspector *inspector, Peer *viewer) {
    for (char *line; (line = peer_receive(viewer)) != NULL;) {
        inspector_run_command(inspector, line);
        free(line);
    }
}

void window_run(Document *document, WindowOptions options, Diagnostics *diagnostics) {
    const UiSetup setup = {.program = "biotope-inspect",
                           .title = "Biotope inspector",
                           .least_width = LEAST_WIDTH,
                           .least_height = LEAST_HEIGHT,
                           .options = options.ui};
    Inspector inspector = {.ui = ui_open(&setup, diagnostics), .document = document};
    if (inspector.ui == NULL) {
        diagnostic_hint(&diagnostics->items[diagnostics->count - 1],
                        "--eval, --export FILE and --save FILE work without a display");
        document_free(document);
        return;
    }
    Peer *viewer = options.linked ? peer_of_parent(inspector.ui) : NULL;
    inspector_show_network(&inspector, options.network);
    if (diagnostics->count > 0) {
        ui_toast(inspector.ui, "%s", diagnostics->items[0].message);
    }
    while (ui_next_frame(inspector.ui)) {
        if (viewer != NULL) {
            take_commands(&inspector, viewer);
        }
        show_frame(&inspector);
        // After the frame, in which a field that was being typed in has made its edit.
        if (ui_close_requested(inspector.ui)) {
            inspector_ask_to_depart(&inspector, (Departure){.kind = DEPART_BY_CLOSING});
            ui_request_frame(inspector.ui);
        }
    }
    peer_close(viewer);
    dialog_open(&inspector, DIALOG_NONE);
    network_layout_free(&inspector.canvas.layout);
    document_free(inspector.document);
    ui_close(inspector.ui);
}
