#include "inspector/printing/table_text.h"

#include "core/network/rules.h"
#include "formats/terminal/report.h"
#include "inspector/printing/evaluation_text.h"
#include "inspector/printing/table_csv.h"
#include "inspector/printing/table_rows.h"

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

static const char *name_of(const Tabulation *table, size_t node) {
    return table->network->nodes.items[node].name;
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
    Tabulation table = table_tabulate(document, network);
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
    Tabulation table = table_tabulate(document, network);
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
    Tabulation table = table_tabulate(document, network);
    Rules rules = rules_find(&table);
    rules_describe(&table, &rules, "", out);
    rules_free(&rules);
    tabulation_free(&table);
}

void table_print(const Document *document, size_t network, bool as_json) {
    if (as_json) {
        networks_print_json(document, network, write_rows);
    } else {
        table_csv(document, &(TableRequest){.network = network}, NULL);
    }
}

void rules_print(const Document *document, size_t network, bool as_json) {
    if (as_json) {
        networks_print_json(document, network, write_rules);
    } else {
        networks_print_text(document, network, append_rules);
    }
}
