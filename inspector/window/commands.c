// The inspector's part of the windows' command language.
#include "inspector/window/inspector.h"

#include "core/base/field_text.h"
#include "ui/command.h"

static bool parse_count(const CommandCall *call, size_t argument, const char *name,
                        int64_t *count) {
    const Field field = {.name = name, .type = FIELD_INTEGER, .high = 0x1p53};
    double number = 0;
    const bool parsed =
        field_parse_number(&field, call->arguments[argument], &number, call->diagnostics);
    *count = (int64_t)number;
    return parsed;
}

static bool show(CommandCall *call) {
    Inspector *inspector = ((InspectorCall *)call)->inspector;
    Departure departure = {.kind = DEPART_TO_CREATURE};
    if (!parse_count(call, 0, "tick", &departure.tick) ||
        !parse_count(call, 1, "id", &departure.id)) {
        return false;
    }
    ui_raise(inspector->ui);
    inspector_ask_to_depart(inspector, departure);
    return true;
}

static const WindowCommand COMMANDS[] = {
    {"show", "TICK ID", "show a creature of this recording at a tick", 2, 2, show},
};

void inspector_run_command(Inspector *inspector, const char *line) {
    Diagnostics diagnostics = {0};
    InspectorCall call = {.call = {.diagnostics = &diagnostics}, .inspector = inspector};
    command_run((CommandTable){COMMANDS, COUNT_OF(COMMANDS)}, line, &call.call);
    if (diagnostics.count > 0) {
        ui_toast_diagnostics(inspector->ui, &diagnostics);
    } else if (call.call.reply.length > 0) {
        ui_toast(inspector->ui, "%s", text_string(&call.call.reply));
    }
    text_free(&call.call.reply);
}
