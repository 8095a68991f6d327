#include "core/network/table.h"

#include <assert.h>

size_t network_count_role(const Network *network, NodeRole role) {
    size_t count = 0;
    for (size_t i = 0; i < network->nodes.count; i++) {
        count += network->nodes.items[i].role == role;
    }
    return count;
}

bool network_require_table(const Network *network, Diagnostics *diagnostics) {
    const size_t count = network_count_role(network, NODE_SWITCH);
    if (count > 0 && network->switches_exclude) {
        return true;
    }
    if (count == 0) {
        diagnostic_hint(diagnose_error(diagnostics,
                                       "the network \"%s\" has no true/false inputs to combine",
                                       network->name),
                        "for ranged inputs, see the curves in the inspector's window");
    } else if (count > TABLE_MOST_SWITCHES) {
        diagnose_error(diagnostics,
                       "the network \"%s\" has %zu true/false inputs, which make 2^%zu rows: "
                       "a table can list at most %d inputs",
                       network->name, count, count, TABLE_MOST_SWITCHES);
    }
    return count > 0 && count <= TABLE_MOST_SWITCHES;
}

bool network_chooses(const Network *network) {
    assert(!network->switches_exclude || network_count_role(network, NODE_CHOICE) == 0);
    return network_is_table(network) || network_count_role(network, NODE_CHOICE) > 0;
}

Tabulation tabulation_new(const Network *network, const NetworkState *start, int64_t steps) {
    Tabulation table = {
        .network = network,
        .start = start != NULL ? network_state_copy(start) : network_state_new(network),
        .steps = steps,
    };
    table.state = network_state_copy(&table.start);
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (network->nodes.items[i].role == NODE_SWITCH) {
            LIST_PUSH(&table.switches, i);
        } else if (node_is_output(&network->nodes.items[i])) {
            LIST_PUSH(&table.outputs, i);
        }
    }
    assert(network->switches_exclude || table.switches.count <= TABLE_MOST_SWITCHES);
    table.row_count =
        network->switches_exclude ? table.switches.count : (size_t)1 << table.switches.count;
    return table;
}

void tabulation_free(Tabulation *table) {
    LIST_FREE(&table->switches);
    LIST_FREE(&table->outputs);
    network_state_free(&table->start);
    network_state_free(&table->state);
}

uint32_t tabulation_bit(const Tabulation *table, size_t place) {
    return (uint32_t)(table->row_count >> (place + 1));
}

bool tabulation_is_true(const Tabulation *table, size_t row, size_t place) {
    return table->network->switches_exclude ? row == place
                                            : (row & tabulation_bit(table, place)) != 0;
}

size_t tabulation_row_of(const Tabulation *table, const NetworkState *state) {
    size_t row = table->network->switches_exclude ? NOT_FOUND : 0;
    for (size_t i = 0; i < table->switches.count; i++) {
        if (state->values[table->switches.items[i]] != 0) {
            row = table->network->switches_exclude ? i : row | tabulation_bit(table, i);
        }
    }
    return row;
}

void tabulation_visit(Tabulation *table, size_t row) {
    NetworkState *state = &table->state;
    network_state_assign(state, &table->start);
    for (size_t i = 0; i < table->switches.count; i++) {
        network_set_input(table->network, state, table->switches.items[i],
                          tabulation_is_true(table, row, i));
    }
    for (int64_t step = 0; step < table->steps; step++) {
        network_step(table->network, state);
    }
    table->contest = network_contest(table->network, state);
}

bool tabulation_takes(const Tabulation *table, size_t node) {
    const Node *output = &table->network->nodes.items[node];
    if (output->role == NODE_CHOICE) {
        return contest_is_won_by(table->network, &table->state, table->contest, node);
    }
    return output->activation == ACTIVATION_TABLE && table->state.values[node] != 0;
}

static void append_taken(const Tabulation *table, NodeRole role, const char *joint, size_t start,
                         Text *out) {
    for (size_t i = 0; i < table->outputs.count; i++) {
        const Node *node = &table->network->nodes.items[table->outputs.items[i]];
        if (node->role == role && tabulation_takes(table, table->outputs.items[i])) {
            text_append(out, out->length > start ? joint : "");
            text_append(out, node->name);
        }
    }
}

void tabulation_describe_action(const Tabulation *table, Text *out) {
    const size_t start = out->length;
    append_taken(table, NODE_CHOICE, " or ", start, out);
    text_append(out, table->contest.winner_count > 1 ? ", by chance" : "");
    append_taken(table, NODE_OUTPUT, " and ", start, out);
    text_append(out, out->length == start ? "none" : "");
}

void tabulation_describe_situation(const Tabulation *table, uint32_t mask, uint32_t row,
                                   Text *out) {
    if (table->network->switches_exclude) {
        text_append(out, table->network->nodes.items[table->switches.items[row]].name);
        return;
    }
    const char *joint = "";
    for (size_t i = 0; i < table->switches.count; i++) {
        const uint32_t bit = tabulation_bit(table, i);
        if ((mask & bit) != 0) {
            text_printf(out, "%s%s%s", joint, (row & bit) != 0 ? "" : "not ",
                        table->network->nodes.items[table->switches.items[i]].name);
            joint = " and ";
        }
    }
}
