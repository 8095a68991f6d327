// Commands about the document as a whole, and about the window.
#include "inspector/window/arrangement.h"
#include "inspector/window/commands.h"
#include "inspector/window/exporter.h"

static bool go_through_history(CommandCall *call, bool back) {
    Document *document = inspector_of(call)->document;
    if (!(back ? document_can_undo : document_can_redo)(document)) {
        diagnose_error(call->diagnostics, "there is nothing to %s", back ? "undo" : "redo");
        return false;
    }
    (back ? document_undo : document_redo)(document);
    return true;
}

static bool undo(CommandCall *call) {
    return go_through_history(call, true);
}

static bool redo(CommandCall *call) {
    return go_through_history(call, false);
}

bool argument_write_mode(const CommandCall *call, WriteMode *mode) {
    *mode = call->count > 1 ? WRITE_REPLACE : WRITE_NEW;
    return call->count <= 1 ||
           argument_choice(call, 1, "option", (UiChoices){(const char *const[]){"--force"}, 1}) ==
               0;
}

static bool save(CommandCall *call) {
    if (call->count == 0) {
        inspector_save(inspector_of(call));
    }
    WriteMode mode = WRITE_NEW;
    return call->count == 0 ||
           (argument_write_mode(call, &mode) &&
            inspector_save_as(inspector_of(call), call->arguments[0], mode, call->diagnostics));
}

static bool export_diagram(CommandCall *call) {
    if (call->count == 0) {
        dialog_open(inspector_of(call), DIALOG_EXPORT);
    }
    WriteMode mode = WRITE_NEW;
    return call->count == 0 ||
           (argument_write_mode(call, &mode) &&
            exporter_write(inspector_of(call), call->arguments[0], mode, call->diagnostics));
}

static bool choose_panel(CommandCall *call) {
    const size_t side = argument_choice(call, 0, "panel", (UiChoices){SIDE_NAMES, SIDE_COUNT});
    if (side != NOT_FOUND) {
        inspector_of(call)->side = (SideTab)side;
    }
    return side != NOT_FOUND;
}

static const WindowCommand OF_DOCUMENT[] = {
    {"undo", NULL, "take back the last edit", 0, 0, undo},
    {"redo", NULL, "make it again", 0, 0, redo},
    {"save", "[FILE] [--force]", "save the creature", 0, 2, save},
    {"export", "[FILE] [--force]", "write a figure, as set in the dialog", 0, 2, export_diagram},
    {"save-positions", "FILE [--force]", "keep where nodes were dragged", 1, 2,
     arrangement_save_command},
    {"load-positions", "FILE", "put the nodes there again", 1, 1, arrangement_load_command},
    {"panel", "selection|genome|compare|why|life|descent", "turn to a panel on the right", 1, 1,
     choose_panel},
};

const CommandTable DOCUMENT_COMMANDS = {OF_DOCUMENT, COUNT_OF(OF_DOCUMENT)};

static bool argument_count(const CommandCall *call, size_t argument, const char *name,
                           int64_t *count) {
    double number = 0;
    const bool parsed = argument_number(call, argument, name, (Range){0, 1e15, 1}, &number);
    *count = parsed ? (int64_t)number : 0;
    return parsed;
}

static bool open_file(CommandCall *call) {
    int64_t index = 0;
    if (call->count == 0) {
        dialog_open(inspector_of(call), DIALOG_OPEN);
    } else if (call->count == 1 || argument_count(call, 1, "an index", &index)) {
        inspector_open_file(inspector_of(call), call->arguments[0],
                            call->count > 1 ? (size_t)index : NOT_FOUND);
    } else {
        return false;
    }
    return true;
}

static bool show(CommandCall *call) {
    Inspector *inspector = inspector_of(call);
    Departure departure = {.kind = DEPART_TO_CREATURE};
    if (inspector->recording == NULL) {
        diagnose_error(call->diagnostics, "this window was not opened on a recording");
        return false;
    }
    if (!argument_count(call, 0, "a tick", &departure.tick) ||
        !argument_count(call, 1, "an id", &departure.id)) {
        return false;
    }
    ui_raise(inspector->ui);
    inspector_ask_to_depart(inspector, departure);
    return true;
}

static bool choose_theme(CommandCall *call) {
    const size_t theme =
        argument_choice(call, 0, "theme", (UiChoices){(const char *const[]){"light", "dark"}, 2});
    if (theme != NOT_FOUND) {
        ui_set_dark(inspector_of(call)->ui, theme == 1);
    }
    return theme != NOT_FOUND;
}

static bool clear(CommandCall *call) {
    ui_console_clear(inspector_of(call)->console);
    return true;
}

static bool quit(CommandCall *call) {
    inspector_ask_to_depart(inspector_of(call), (Departure){.kind = DEPART_BY_CLOSING});
    return true;
}

static const WindowCommand OF_WINDOW[] = {
    {"open", "[FILE] [INDEX]", "open a creature or a population", 0, 2, open_file},
    {"show", "TICK ID", "show a creature of the recording at a tick", 2, 2, show},
    {"theme", "light|dark", "change the colours", 1, 1, choose_theme},
    {"clear", NULL, "clear these replies", 0, 0, clear},
    {"quit", NULL, "close the window", 0, 0, quit},
};

const CommandTable WINDOW_COMMANDS = {OF_WINDOW, COUNT_OF(OF_WINDOW)};
