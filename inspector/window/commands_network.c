// Commands that try out and edit the network that is shown.
#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "inspector/document/assignments.h"
#include "inspector/printing/verdict.h"
#include "inspector/window/commands.h"

static bool reply_with_verdict(CommandCall *call) {
    verdict_of_contest(inspector_of(call)->document, inspector_of(call)->network, &call->reply);
    return true;
}

static bool weigh(CommandCall *call) {
    Inspector *inspector = inspector_of(call);
    char *name = string_printf("%s->%s", call->arguments[0], call->arguments[1]);
    const bool done = call->count < 3 || assign_weight(inspector->document, inspector->network,
                                                       name, call->arguments[2], call->diagnostics);
    free(name);
    inspector_follow_wiring(inspector);
    const size_t link = done ? argument_link(call) : NOT_FOUND;
    if (link != NOT_FOUND) {
        const Network *network = inspector_network(inspector);
        inspector->selected = (Item){ITEM_LINK, link};
        network_link_name(network, link, &call->reply);
        text_printf(&call->reply, " weighs %s",
                    number_exact(network->links.items[link].weight).text);
    }
    return link != NOT_FOUND;
}

static bool add_link(CommandCall *call) {
    const size_t from = argument_node(call, 0);
    const size_t to = argument_node(call, 1);
    double weight = 1;
    return from != NOT_FOUND && to != NOT_FOUND &&
           (call->count < 3 || argument_number(call, 2, "a weight", ANY_NUMBER, &weight)) &&
           inspector_add_link(inspector_of(call), from, to, weight, call->diagnostics);
}

static bool remove_link(CommandCall *call) {
    const size_t link = argument_link(call);
    return link != NOT_FOUND &&
           inspector_remove(inspector_of(call), (Item){ITEM_LINK, link}, call->diagnostics);
}

static bool add_cell(CommandCall *call) {
    Inspector *inspector = inspector_of(call);
    const bool added = inspector_add_cell(inspector, call->diagnostics);
    if (added && inspector->selected.kind == ITEM_NODE) {
        text_printf(&call->reply, "added %s",
                    inspector_network(inspector)->nodes.items[inspector->selected.index].name);
    }
    return added;
}

static bool remove_node(CommandCall *call) {
    const size_t node = argument_node(call, 0);
    return node != NOT_FOUND &&
           inspector_remove(inspector_of(call), (Item){ITEM_NODE, node}, call->diagnostics);
}

static bool set_property(CommandCall *call) {
    Inspector *inspector = inspector_of(call);
    const size_t node = argument_node(call, 0);
    const char *names[PROPERTY_COUNT];
    NodePropertyKind kinds[PROPERTY_COUNT];
    UiChoices choices = {names, 0};
    for (NodePropertyKind kind = 0; node != NOT_FOUND && kind < PROPERTY_COUNT; kind++) {
        kinds[choices.count] = kind;
        names[choices.count] =
            inspector_network(inspector)->nodes.items[node].properties[kind].name;
        choices.count += names[choices.count] != NULL;
    }
    const size_t chosen =
        node != NOT_FOUND ? argument_choice(call, 1, "property of this node", choices) : NOT_FOUND;
    double value = 0;
    return chosen < choices.count && argument_number(call, 2, names[chosen], ANY_NUMBER, &value) &&
           document_set_property(inspector->document, inspector->network, node, kinds[chosen],
                                 value, EDIT_ALONE, call->diagnostics) &&
           reply_with_verdict(call);
}

static bool set_input(CommandCall *call) {
    const Inspector *inspector = inspector_of(call);
    return assign_input(inspector->document, inspector->network, call->arguments[0],
                        call->arguments[1], call->diagnostics) &&
           reply_with_verdict(call);
}

static bool toggle(CommandCall *call) {
    const Inspector *inspector = inspector_of(call);
    const size_t index = argument_node(call, 0);
    if (index == NOT_FOUND) {
        return false;
    }
    const Node *node = &inspector_network(inspector)->nodes.items[index];
    if (node->role != NODE_SWITCH && node->role != NODE_TWIN) {
        diagnose_error(call->diagnostics, "\"%s\" is no true/false input", node->name);
        return false;
    }
    document_set_input(inspector->document, inspector->network, index,
                       1 - inspector_trial(inspector)->start.values[index]);
    return reply_with_verdict(call);
}

static bool set_subject(CommandCall *call) {
    Document *document = inspector_of(call)->document;
    const size_t network =
        networks_require(&document->networks, call->arguments[0], call->diagnostics);
    const Field setting = {.name = "the setting", .type = FIELD_BOOL};
    double on = 0;
    if (network == NOT_FOUND ||
        !field_parse_number(&setting, call->arguments[1], &on, call->diagnostics)) {
        return false;
    }
    if (!document->networks.items[network].is_stage ||
        document->networks.items[network].subject == NULL) {
        diagnose_error(call->diagnostics, "%s is always asked",
                       document->networks.items[network].name);
        return false;
    }
    document_set_has_subject(document, network, on == 1);
    StageView *stages = verdict_stages(document);
    verdict_of_move(document, stages, &call->reply);
    free(stages);
    return true;
}

static bool reset(CommandCall *call) {
    document_reset_inputs(inspector_of(call)->document, inspector_of(call)->network);
    return reply_with_verdict(call);
}

static bool set_steps(CommandCall *call) {
    double steps = 0;
    if (!argument_number(call, 0, "steps", (Range){1, MOST_STEPS_IN_WINDOW, 1}, &steps)) {
        return false;
    }
    document_set_steps(inspector_of(call)->document, (int64_t)steps);
    return true;
}

static const WindowCommand COMMANDS[] = {
    {"w", "FROM TO [VALUE]", "set a weight, or tell it", 2, 3, weigh},
    {"link", "FROM TO [VALUE]", "add a link", 2, 3, add_link},
    {"unlink", "FROM TO", "remove a link", 2, 2, remove_link},
    {"cell", NULL, "add a brain cell", 0, 0, add_cell},
    {"remove", "NODE", "remove a node's part, with its links", 1, 1, remove_node},
    {"property", "NODE PROPERTY VALUE", "set a number of a node", 3, 3, set_property},
    {"input", "INPUT VALUE", "set an input", 2, 2, set_input},
    {"toggle", "INPUT", "turn a true/false input over", 1, 1, toggle},
    {"subject", "NETWORK on|off", "say whether a stage has anything to be asked about", 2, 2,
     set_subject},
    {"reset", NULL, "set the inputs to rest, or to what was sensed in the run", 0, 0, reset},
    {"steps", "COUNT", "show the values after this many steps", 1, 1, set_steps},
};

const CommandTable NETWORK_COMMANDS = {COMMANDS, COUNT_OF(COMMANDS)};
