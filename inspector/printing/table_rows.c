#include "inspector/printing/table_rows.h"

#include "core/base/numbers.h"
#include "inspector/printing/network_text.h"

enum { READABLE_DIGITS = 6 };

typedef struct Source {
    const Document *document;
    const TableRequest *request;
    size_t network;
    Tabulation rows;
} Source;

Tabulation table_tabulate(const Document *document, size_t network) {
    return tabulation_new(&document->networks.items[network], &document->trials[network].start,
                          document->steps);
}

const char *table_label(const Document *document, const TableRequest *request, size_t network,
                        size_t node) {
    const Node *own = &document->networks.items[network].nodes.items[node];
    const char *title = request->renamed != NULL
                            ? request->renamed->items[network].nodes.items[node].title
                            : own->title;
    return string_equal(title, own->title) ? own->name : title;
}

const char *table_other_name(const TableRequest *request, const Network *network) {
    return request->names != NULL ? names_of_network(request->names, network) : NULL;
}

bool table_has_scores(const Network *network) {
    return network_chooses(network) && !network_is_table(network);
}

static const char *label(const Source *source, size_t node) {
    return table_label(source->document, source->request, source->network, node);
}

// Where genes choose outright, the outputs only repeat the action.
static bool shows_outputs(const Network *network) {
    return table_has_scores(network) || !network_chooses(network);
}

static void add_columns(const Source *source, PlainTable *table) {
    const Tabulation *rows = &source->rows;
    const Network *network = rows->network;
    if (network->switches_exclude) {
        plain_table_add_column(table, "Input", COLUMN_OF_WORDS, NULL);
    }
    for (size_t i = 0; !network->switches_exclude && i < rows->switches.count; i++) {
        plain_table_add_column(table, label(source, rows->switches.items[i]), COLUMN_OF_FLAGS,
                               "Inputs");
    }
    for (size_t i = 0; shows_outputs(network) && i < rows->outputs.count; i++) {
        plain_table_add_column(table, label(source, rows->outputs.items[i]), COLUMN_OF_NUMBERS,
                               table_has_scores(network) ? "Scores" : "Outputs");
    }
    if (network_chooses(network)) {
        plain_table_add_column(table, "Action", COLUMN_OF_WORDS, NULL);
    }
    if (table_has_scores(network)) {
        plain_table_add_column(table, "Margin", COLUMN_OF_NUMBERS, NULL);
    }
}

static void add_action(const Source *source, PlainTable *table) {
    const Tabulation *rows = &source->rows;
    Text action = {0};
    for (size_t i = 0; i < rows->outputs.count; i++) {
        const size_t node = rows->outputs.items[i];
        if (tabulation_takes(rows, node)) {
            const bool ties = rows->network->nodes.items[node].role == NODE_CHOICE;
            text_append(&action, action.length == 0 ? "" : (ties ? "/" : " and "));
            text_append(&action, label(source, node));
        }
    }
    // Not "none", which is the name of a choice in some networks.
    plain_table_add_cell(table, action.length > 0 ? action.bytes : "\u2013", false);
    text_free(&action);
}

static void add_row(Source *source, size_t row, PlainTable *table) {
    Tabulation *rows = &source->rows;
    const Network *network = rows->network;
    tabulation_visit(rows, row);
    if (network->switches_exclude) {
        plain_table_add_cell(table, label(source, rows->switches.items[row]), false);
    }
    for (size_t i = 0; !network->switches_exclude && i < rows->switches.count; i++) {
        plain_table_add_cell(table, tabulation_is_true(rows, row, i) ? "1" : "0", false);
    }
    for (size_t i = 0; shows_outputs(network) && i < rows->outputs.count; i++) {
        const size_t node = rows->outputs.items[i];
        plain_table_add_cell(table, number_rounded(rows->state.values[node], READABLE_DIGITS).text,
                             table_has_scores(network) && tabulation_takes(rows, node));
    }
    if (network_chooses(network)) {
        add_action(source, table);
    }
    if (table_has_scores(network)) {
        plain_table_add_cell(table, number_rounded(rows->contest.margin, READABLE_DIGITS).text,
                             false);
    }
}

PlainTable table_for_readers(const Document *document, const TableRequest *request,
                             size_t network) {
    Source source = {document, request, network, table_tabulate(document, network)};
    PlainTable table = {0};
    if (network_span(document, request->network).several) {
        const Network *shown = source.rows.network;
        const char *other = table_other_name(request, shown);
        table.title = other != NULL ? string_copy(other)
                                    : string_printf("%s: %s", shown->name, shown->purpose);
    }
    add_columns(&source, &table);
    for (size_t row = 0; row < source.rows.row_count; row++) {
        add_row(&source, row, &table);
    }
    tabulation_free(&source.rows);
    return table;
}
