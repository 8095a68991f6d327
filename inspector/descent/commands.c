// The keys and commands of the line of descent.
#include "inspector/window/commands.h"
#include "inspector/descent/walk.h"

// Unlike the panel, a command waits for the line.
static bool require_line(Inspector *inspector, Diagnostics *diagnostics) {
    if (!walk_is_possible(inspector)) {
        diagnose_error(diagnostics, "only a creature from a recording has a line of descent");
        return false;
    }
    inspector->side = SIDE_DESCENT;
    walk_prepare(inspector);
    errand_wait(&inspector->walk->errand);
    if (!walk_prepare(inspector)) {
        diagnose_error(diagnostics, "the line of descent cannot be read");
        return false;
    }
    return true;
}

void walk_follow_keys(Inspector *inspector) {
    const bool goes_back = ui_shortcut(inspector->ui, "[", "Step back along the line of descent");
    if (!goes_back && !ui_shortcut(inspector->ui, "]", "Step on along the line of descent")) {
        return;
    }
    Diagnostics diagnostics = {0};
    if ((inspector->walk->has_begun && walk_is_possible(inspector)) ||
        require_line(inspector, &diagnostics)) {
        const size_t step = inspector->walk->step;
        walk_ask_to_go(inspector, goes_back ? step - (step > 0) : step + 1);
    } else {
        ui_toast_diagnostics(inspector->ui, &diagnostics);
    }
    diagnostics_free(&diagnostics);
}

static bool descend(CommandCall *call) {
    static const char *const WAYS[] = {"founder", "back", "next", "last"};
    Inspector *inspector = inspector_of(call);
    if (!require_line(inspector, call->diagnostics)) {
        return false;
    }
    const Walk *walk = inspector->walk;
    const size_t last = walk->descent.steps.count - 1;
    size_t step = walk->step;
    if (call->count > 0 && strchr("-0123456789", call->arguments[0][0]) != NULL) {
        double number = 0;
        if (!argument_number(call, 0, "a step", (Range){0, (double)last, 1}, &number)) {
            return false;
        }
        step = (size_t)number;
    } else if (call->count > 0) {
        const size_t way = argument_choice(call, 0, "step", (UiChoices){WAYS, COUNT_OF(WAYS)});
        if (way == NOT_FOUND) {
            return false;
        }
        const size_t steps[] = {0, step - (step > 0), step + (step < last), last};
        step = steps[way];
    }
    walk_ask_to_go(inspector, step);
    return true;
}

static bool tell_origin(CommandCall *call) {
    Inspector *inspector = inspector_of(call);
    if (!document_require_network(inspector->document, call->diagnostics)) {
        return false;
    }
    if (call->count == 2) {
        const size_t link = argument_link(call);
        if (link == NOT_FOUND) {
            return false;
        }
        inspector->selected = (Item){ITEM_LINK, link};
    }
    if (call->count == 1 || inspector->selected.kind != ITEM_LINK) {
        diagnose_error(call->diagnostics, "select a link, or name both its ends");
        return false;
    }
    if (!require_line(inspector, call->diagnostics)) {
        return false;
    }
    const WeightHistory *history = walk_trace_selected(inspector);
    if (history != NULL) {
        text_append(&call->reply, text_string(&inspector->walk->origin));
    } else {
        text_append(&call->reply, "You added this link.");
    }
    return true;
}

static const WindowCommand COMMANDS[] = {
    {"descent", "[STEP|founder|back|next|last]", "step along the line of descent", 0, 1, descend},
    {"origin", "[FROM] [TO]", "tell when a link's weight arose", 0, 2, tell_origin},
};

const CommandTable WALK_COMMANDS = {COMMANDS, COUNT_OF(COMMANDS)};
