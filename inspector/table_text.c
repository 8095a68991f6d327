#include "inspector/table_text.h"

#include "core/network/rules.h"
#include "formats/csv.h"
#include "formats/report.h"
#include "inspector/evaluation_text.h"

typedef LIST(const char *) Names;

bool table_check(const Document *document, size_t network, bool for_rules,
                 Diagnostics *diagnostics) {
    const size_t first_entry = diagnostics->count;
    const NetworkSpan span = network_span(document, network);
    bool good = document_require_network(document, diagnostics);
    for (size_t i = span.first; good && i < span.end; i++) {
        good = (for_rules ? network_require_rules
                          : network_require_table)(&document->networks.items[i], diagnostics);
    }
    diagnostics_name_file(diagnostics, first_entry, document->subject.path);
    return good;
}

static Tabulation tabulate(const Document *document, size_t network) {
    return tabulation_new(&document->networks.items[network], &document->trials[network].start,
                          document->steps);
}

static const char *name_of(const Tabulation *table, size_t node) {
    return table->network->nodes.items[node].name;
}

static bool node_is_switch(const Node *node) {
    return node->role == NODE_SWITCH;
}

// Networks share the column of a name.
static void add_columns(const Document *document, NetworkSpan span, bool (*holds)(const Node *node),
                        Names *columns) {
    for (size_t i = span.first; i < span.end; i++) {
        const Network *network = &document->networks.items[i];
        for (size_t n = 0; n < network->nodes.count; n++) {
            bool is_new = holds(&network->nodes.items[n]);
            for (size_t c = 0; is_new && c < columns->count; c++) {
                is_new = !string_equal(columns->items[c], network->nodes.items[n].name);
            }
            if (is_new) {
                LIST_PUSH(columns, network->nodes.items[n].name);
            }
        }
    }
}

static void write_csv_contest(Csv *csv, const Tabulation *table) {
    Text winners = {0};
    for (size_t i = 0; i < table->outputs.count; i++) {
        if (tabulation_takes(table, table->outputs.items[i])) {
            text_append(&winners, winners.length > 0 ? "|" : "");
            text_append(&winners, name_of(table, table->outputs.items[i]));
        }
    }
    csv_string(csv, winners.bytes);
    csv_real(csv, network_chooses(table->network) ? table->contest.margin : (double)NAN);
    text_free(&winners);
}

static void print_csv_rows(Csv *csv, Tabulation *table, const Names *columns, bool named,
                           bool chooses) {
    size_t *nodes = NEW_ARRAY(size_t, columns->count);
    for (size_t c = 0; c < columns->count; c++) {
        nodes[c] = network_find_node(table->network, columns->items[c]);
    }
    for (size_t row = 0; row < table->row_count; row++) {
        tabulation_visit(table, row);
        if (named) {
            csv_string(csv, table->network->name);
        }
        for (size_t c = 0; c < columns->count; c++) {
            csv_real(csv, nodes[c] != NOT_FOUND ? table->state.values[nodes[c]] : (double)NAN);
        }
        if (chooses) {
            write_csv_contest(csv, table);
        }
        csv_end_row(csv);
        report_result(csv->out);
    }
    free(nodes);
}

static void print_csv(const Document *document, NetworkSpan span) {
    Names columns = {0};
    add_columns(document, span, node_is_switch, &columns);
    add_columns(document, span, node_is_output, &columns);
    bool chooses = false;
    for (size_t i = span.first; i < span.end; i++) {
        chooses |= network_chooses(&document->networks.items[i]);
    }
    Text text = {0};
    Csv csv = {.out = &text};
    if (span.several) {
        csv_string(&csv, "network");
    }
    for (size_t c = 0; c < columns.count; c++) {
        csv_string(&csv, columns.items[c]);
    }
    text_append(&text, chooses ? ",winners,margin" : "");
    csv_end_row(&csv);
    for (size_t i = span.first; i < span.end; i++) {
        Tabulation table = tabulate(document, i);
        print_csv_rows(&csv, &table, &columns, span.several, chooses);
        tabulation_free(&table);
    }
    LIST_FREE(&columns);
}

static void write_situation(Json *json, const char *key, const Tabulation *table, Term term) {
    json_begin_object(json, key);
    for (size_t i = 0; i < table->switches.count; i++) {
        if (term.mask == UINT32_MAX || (term.mask & tabulation_bit(table, i)) != 0) {
            json_bool(json, name_of(table, table->switches.items[i]),
                      tabulation_is_true(table, term.value, i));
        }
    }
    json_end_object(json);
}

static void write_rows(Json *json, const Document *document, size_t network) {
    Tabulation table = tabulate(document, network);
    json_begin_list(json, "rows");
    for (uint32_t row = 0; row < table.row_count; row++) {
        tabulation_visit(&table, row);
        json_begin_object(json, NULL);
        write_situation(json, "inputs", &table, (Term){UINT32_MAX, row});
        json_begin_object(json, "outputs");
        for (size_t i = 0; i < table.outputs.count; i++) {
            const size_t node = table.outputs.items[i];
            json_real(json, name_of(&table, node), table.state.values[node]);
        }
        json_end_object(json);
        contest_to_json(json, table.network, &table.state);
        json_end_object(json);
        report_result(json->out);
    }
    json_end_list(json);
    tabulation_free(&table);
}

static void write_rule(Json *json, const Tabulation *table, const Rule *rule) {
    Text text = {0};
    rule_describe(table, rule, &text);
    json_begin_object(json, NULL);
    json_string(json, "text", text_string(&text));
    json_begin_list(json, "winners");
    for (size_t i = 0; i < rule->outputs.count; i++) {
        json_string(json, NULL, name_of(table, rule->outputs.items[i]));
    }
    json_end_list(json);
    json_begin_list(json, "when");
    for (size_t i = 0; i < rule->terms.count; i++) {
        write_situation(json, NULL, table, rule->terms.items[i]);
    }
    if (rule->terms.count == 0) {
        write_situation(json, NULL, table, (Term){0});
    }
    json_end_list(json);
    json_integer(json, "rows", (int64_t)rule->row_count);
    json_end_object(json);
    text_free(&text);
}

static void write_rules(Json *json, const Document *document, size_t network) {
    Tabulation table = tabulate(document, network);
    Rules rules = rules_find(&table);
    json_begin_list(json, "rules");
    for (size_t i = 0; i < rules.count; i++) {
        write_rule(json, &table, &rules.items[i]);
    }
    json_end_list(json);
    rules_free(&rules);
    tabulation_free(&table);
}

static void append_rules(const Document *document, size_t network, Text *out) {
    Tabulation table = tabulate(document, network);
    Rules rules = rules_find(&table);
    rules_describe(&table, &rules, "", out);
    rules_free(&rules);
    tabulation_free(&table);
}

void table_print(const Document *document, size_t network, bool as_json) {
    if (as_json) {
        networks_print_json(document, network, write_rows);
    } else {
        print_csv(document, network_span(document, network));
    }
}

void rules_print(const Document *document, size_t network, bool as_json) {
    if (as_json) {
        networks_print_json(document, network, write_rules);
    } else {
        networks_print_text(document, network, append_rules);
    }
}
