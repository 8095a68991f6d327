// The command line: running a line, and completing its words.
#include "inspector/window/commands.h"
#include "inspector/compare/compare.h"
#include "inspector/descent/walk.h"
#include "inspector/why_panel/why_panel.h"

#include "core/base/field_text.h"
#include "inspector/genome/genome_panel.h"
#include "inspector/knockout/knockout.h"
#include "inspector/start/start.h"
#include "inspector/views/views.h"
#include "inspector/window/reload.h"
#include "inspector/window/tryout.h"

// The console keeps low, so that the views stay large, but for a long reply.
enum { CONSOLE_USUAL_LINES = 3 };

bool argument_number(const CommandCall *call, size_t argument, const char *name, Range legal,
                     double *number) {
    const Field field = {.name = name, .type = FIELD_REAL};
    return field_parse_number(&field, call->arguments[argument], number, call->diagnostics) &&
           range_require(legal, name, *number, call->diagnostics);
}

size_t argument_choice(const CommandCall *call, size_t argument, const char *name,
                       UiChoices choices) {
    NearestName nearest = {.wanted = call->arguments[argument]};
    Text all = {0};
    size_t found = NOT_FOUND;
    for (size_t i = 0; i < choices.count; i++) {
        found = string_equal_loosely(choices.labels[i], nearest.wanted) ? i : found;
        nearest_name_offer(&nearest, choices.labels[i]);
        text_printf(&all, "%s%s", i > 0 ? ", " : "", choices.labels[i]);
    }
    if (found == NOT_FOUND) {
        Diagnostic *error =
            diagnose_error(call->diagnostics, "no %s is named \"%s\"", name, nearest.wanted);
        if (nearest.best != NULL) {
            diagnostic_suggest(error, &nearest);
        } else if (choices.count > 0) {
            diagnostic_hint(error, "choose from %s", text_string(&all));
        }
    }
    text_free(&all);
    return found;
}

size_t argument_node(CommandCall *call, size_t argument) {
    return network_require_node(inspector_network(inspector_of(call)), call->arguments[argument],
                                call->diagnostics);
}

size_t argument_link(CommandCall *call) {
    char *name = string_printf("%s->%s", call->arguments[0], call->arguments[1]);
    const size_t link =
        network_require_link(inspector_network(inspector_of(call)), name, call->diagnostics);
    free(name);
    return link;
}

static bool refuse(CommandCall *call) {
    if (inspector_of(call)->document == NULL) {
        diagnostic_hint(diagnose_error(call->diagnostics, "no creature is open"),
                        "use \"open FILE\" or \"sample NAME\"");
    } else {
        diagnose_error(call->diagnostics, "this creature has no network");
    }
    return false;
}

// Commands that cannot run now are still known, and say why not.
static void add_commands(CommandList *list, CommandTable table, bool can_run) {
    const size_t first = list->count;
    command_list_add(list, table);
    for (size_t i = first; !can_run && i < list->count; i++) {
        list->items[i].run = refuse;
    }
}

static CommandList list_commands(const Inspector *inspector) {
    const bool has_network = inspector_network(inspector) != NULL;
    CommandList list = {0};
    add_commands(&list, NETWORK_COMMANDS, has_network);
    add_commands(&list, SIGHT_COMMANDS, has_network);
    add_commands(&list, VIEW_COMMANDS, has_network);
    add_commands(&list, genome_commands(), inspector->document != NULL);
    add_commands(&list, DOCUMENT_COMMANDS, inspector->document != NULL);
    add_commands(&list, RELOAD_COMMANDS, inspector->document != NULL);
    add_commands(&list, TRYOUT_COMMANDS, inspector->document != NULL);
    add_commands(&list, COMPARE_COMMANDS, inspector->document != NULL);
    add_commands(&list, WHY_COMMANDS, has_network);
    add_commands(&list, WALK_COMMANDS, inspector->document != NULL);
    add_commands(&list, KNOCKOUT_COMMANDS, inspector->document != NULL);
    add_commands(&list, WINDOW_COMMANDS, true);
    add_commands(&list, start_commands(), true);
    return list;
}

bool inspector_run_command(Inspector *inspector, const char *line) {
    Diagnostics diagnostics = {0};
    InspectorCall call = {.call = {.diagnostics = &diagnostics}, .inspector = inspector};
    CommandList list = list_commands(inspector);
    const bool done = command_run((CommandTable){list.items, list.count}, line, &call.call);
    inspector_follow_wiring(inspector);
    ui_console_reply(inspector->console, text_string(&call.call.reply));
    ui_console_report(inspector->console, &diagnostics);
    LIST_FREE(&list);
    text_free(&call.call.reply);
    diagnostics_free(&diagnostics);
    return done;
}

typedef struct Completer {
    UiCompleter completer;
    const Inspector *inspector;
} Completer;

static void offer_nodes(const Network *network, const char *kind, Words *candidates) {
    const bool any = string_equal(kind, "NODE") || string_equal(kind, "FROM");
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        if (any || (string_starts_with(kind, "INPUT") && node_is_input(node)) ||
            ((string_equal(kind, "TO") || string_equal(kind, "OUTPUT")) &&
             node_is_computed(node))) {
            LIST_PUSH(candidates, string_copy(node->name));
        }
    }
}

static void offer_properties(const Network *network, Words *candidates) {
    for (size_t i = 0; i < network->nodes.count * PROPERTY_COUNT; i++) {
        const char *name =
            network->nodes.items[i / PROPERTY_COUNT].properties[i % PROPERTY_COUNT].name;
        bool is_new = name != NULL;
        for (size_t known = 0; is_new && known < candidates->count; known++) {
            is_new = !string_equal(candidates->items[known], name);
        }
        if (is_new) {
            LIST_PUSH(candidates, string_copy(name));
        }
    }
}

// A word in lower case stands for itself, and one in capitals for names of that kind.
static void offer_kind(const Inspector *inspector, const char *kind, Words *candidates) {
    const Network *network = inspector_network(inspector);
    if (kind[0] >= 'a' && kind[0] <= 'z') {
        LIST_PUSH(candidates, string_copy(kind));
    } else if (network != NULL && string_equal(kind, "NETWORK")) {
        for (size_t i = 0; i < inspector->document->networks.count; i++) {
            LIST_PUSH(candidates, string_copy(inspector->document->networks.items[i].name));
        }
    } else if (network != NULL && string_equal(kind, "PROPERTY")) {
        offer_properties(network, candidates);
    } else if (network != NULL) {
        offer_nodes(network, kind, candidates);
    }
}

// `usage` is such as "NODE [on|off]". A last word that ends in "..." repeats.
static void offer_by_usage(const Inspector *inspector, const char *usage, size_t argument,
                           Words *candidates) {
    for (; argument > 0 && strchr(usage, ' ') != NULL; argument--) {
        usage = strchr(usage, ' ') + 1;
    }
    if (argument > 0 && strstr(usage, "...") == NULL) {
        return;
    }
    while (*usage != '\0' && *usage != ' ') {
        const size_t length = strcspn(usage, "[]|. ");
        char *kind = string_copy_bytes(usage, length);
        offer_kind(inspector, kind, candidates);
        free(kind);
        usage += length > 0 ? length : 1;
    }
}

static void offer(const UiCompleter *completer, char *const *before, size_t count,
                  Words *candidates) {
    const Inspector *inspector = ((const Completer *)completer)->inspector;
    CommandList list = list_commands(inspector);
    command_offer_names((CommandTable){list.items, list.count}, before, count, candidates);
    start_offer_words(inspector, before, count, candidates);
    if (inspector->document != NULL) {
        genome_offer_words(inspector, before, count, candidates);
    }
    for (size_t i = 0; count > 0 && candidates->count == 0 && i < list.count; i++) {
        if (list.items[i].usage != NULL && string_equal_loosely(list.items[i].name, before[0])) {
            offer_by_usage(inspector, list.items[i].usage, count - 1, candidates);
        }
    }
    LIST_FREE(&list);
}

void command_line_show(Inspector *inspector, Rect *area) {
    Ui *ui = inspector->ui;
    const double width = area->width - 2 * UI_PADDING;
    const double usual = UI_CONTROL_HEIGHT + UI_GAP +
                         CONSOLE_USUAL_LINES *
                             ui_line_height((UiStyle){.font = UI_FONT_MONO, .size = UI_TEXT_SMALL});
    const double height =
        maths_min(ui_console_height(ui, inspector->console, width),
                  ui_console_has_long_reply(inspector->console) ? area->height * 0.45 : usual);
    const Rect rect = rect_cut_bottom(area, height + 2 * UI_GAP);
    ui_panel(ui, rect, UI_EDGE_TOP);
    const Completer completer = {{offer}, inspector};
    const UiControl control = {.name = "command",
                               .label = "Type a command, such as help; Tab completes names",
                               .tip = "The command line",
                               .key = ":|Ctrl+L"};
    const char *line = ui_console(ui, rect_inset(rect, UI_PADDING, UI_GAP), control,
                                  inspector->console, &completer.completer);
    if (line != NULL) {
        inspector_run_command(inspector, line);
    }
}
