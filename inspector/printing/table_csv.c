#include "inspector/printing/table_csv.h"

#include "formats/results/csv.h"
#include "formats/terminal/report.h"
#include "inspector/printing/network_text.h"
#include "inspector/printing/table_rows.h"

typedef struct CsvColumn {
    const char *name, *label;
} CsvColumn;

typedef struct CsvTable {
    const Document *document;
    const TableRequest *request;
    NetworkSpan span;
    LIST(CsvColumn) columns;
    bool chooses;
    bool prints;
    Csv csv;
} CsvTable;

static bool node_is_switch(const Node *node) {
    return node->role == NODE_SWITCH;
}

// Networks share the column of a name, unless they give it different labels.
static void add_columns(CsvTable *table, bool (*holds)(const Node *node)) {
    for (size_t i = table->span.first; i < table->span.end; i++) {
        const Network *network = &table->document->networks.items[i];
        for (size_t n = 0; n < network->nodes.count; n++) {
            const Node *node = &network->nodes.items[n];
            const char *label = table_label(table->document, table->request, i, n);
            bool is_new = holds(node);
            for (size_t c = 0; is_new && c < table->columns.count; c++) {
                is_new = !string_equal(table->columns.items[c].name, node->name) ||
                         !string_equal(table->columns.items[c].label, label);
            }
            if (is_new) {
                LIST_PUSH(&table->columns, (CsvColumn){node->name, label});
            }
        }
    }
}

static void end_row(CsvTable *table) {
    csv_end_row(&table->csv);
    if (table->prints) {
        report_result(table->csv.out);
    }
}

static void write_heading(CsvTable *table) {
    if (table->span.several) {
        csv_string(&table->csv, "network");
    }
    for (size_t c = 0; c < table->columns.count; c++) {
        csv_string(&table->csv, table->columns.items[c].label);
    }
    if (table->chooses) {
        csv_string(&table->csv, "winners");
        csv_string(&table->csv, "margin");
    }
    end_row(table);
}

static void write_contest(CsvTable *table, size_t network, const Tabulation *rows) {
    Text winners = {0};
    for (size_t i = 0; i < rows->outputs.count; i++) {
        const size_t node = rows->outputs.items[i];
        if (tabulation_takes(rows, node)) {
            text_append(&winners, winners.length > 0 ? "|" : "");
            text_append(&winners, table_label(table->document, table->request, network, node));
        }
    }
    csv_string(&table->csv, winners.bytes);
    csv_real(&table->csv, network_chooses(rows->network) ? rows->contest.margin : (double)NAN);
    text_free(&winners);
}

static void write_rows(CsvTable *table, size_t network) {
    Tabulation rows = table_tabulate(table->document, network);
    const size_t count = table->columns.count;
    size_t *nodes = NEW_ARRAY(size_t, count);
    for (size_t c = 0; c < count; c++) {
        const CsvColumn column = table->columns.items[c];
        const size_t node = network_find_node(rows.network, column.name);
        const bool is_own =
            node != NOT_FOUND &&
            string_equal(table_label(table->document, table->request, network, node), column.label);
        nodes[c] = is_own ? node : NOT_FOUND;
    }
    const char *other_name = table_other_name(table->request, rows.network);
    for (size_t row = 0; row < rows.row_count; row++) {
        tabulation_visit(&rows, row);
        if (table->span.several) {
            csv_string(&table->csv, other_name != NULL ? other_name : rows.network->name);
        }
        for (size_t c = 0; c < count; c++) {
            csv_real(&table->csv,
                     nodes[c] != NOT_FOUND ? rows.state.values[nodes[c]] : (double)NAN);
        }
        if (table->chooses) {
            write_contest(table, network, &rows);
        }
        end_row(table);
    }
    free(nodes);
    tabulation_free(&rows);
}

void table_csv(const Document *document, const TableRequest *request, Text *out) {
    Text row = {0};
    CsvTable table = {document, request, network_span(document, request->network),
                      .prints = out == NULL, .csv = {.out = out != NULL ? out : &row}};
    add_columns(&table, node_is_switch);
    add_columns(&table, node_is_output);
    for (size_t i = table.span.first; i < table.span.end; i++) {
        table.chooses |= network_chooses(&document->networks.items[i]);
    }
    write_heading(&table);
    for (size_t i = table.span.first; i < table.span.end; i++) {
        write_rows(&table, i);
    }
    LIST_FREE(&table.columns);
}
