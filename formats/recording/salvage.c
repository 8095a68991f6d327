// No two tables of a recording have the same types of columns, so a row shows where it belongs.
#include "formats/recording/salvage.h"

#include "core/worlds/registry.h"
#include "formats/recording/row_scan.h"
#include "formats/recording/schema.h"

enum { PLACE_OF_VERSION = 60, PLACE_OF_APPLICATION = 68 }; // in the file's header
// Both copies of the experiment begin in their tables' first pages, which are made with the file.
enum { MOST_ROWS_BEFORE_EXPERIMENT = 100000 };

typedef struct ExperimentSearch {
    RowTaker taker;
    ExperimentCopy wanted;
    size_t rows, copies;
    char *xml;
    const WorldType *world;
} ExperimentSearch;

typedef struct ColumnShape {
    int type;
    bool is_required, is_key;
} ColumnShape;

typedef struct TableShape {
    LIST(ColumnShape) columns;
    size_t key_count; // with one, it is the row's id; with more, rows have no ids
    char *insert;
} TableShape;

typedef struct Sorter {
    RowTaker taker;
    Database *into;
    LIST(TableShape) tables;
} Sorter;

static const WorldType *world_named_in(const char *xml) {
    static const char BEFORE[] = " world=\"";
    const char *root = strstr(xml, "<experiment");
    const char *at = root != NULL ? strstr(root, BEFORE) : NULL;
    if (at == NULL) {
        return NULL;
    }
    at += strlen(BEFORE);
    char *name = string_copy_bytes(at, strcspn(at, "\""));
    const WorldType *world = world_type_find(name);
    free(name);
    return world;
}

static bool take_experiment(RowTaker *taker, const RawRow *row) {
    ExperimentSearch *search = (ExperimentSearch *)taker;
    const RawValue *value = &row->values.items[0];
    if (row->values.count == 1 && value->type == SQLITE_TEXT &&
        memchr(value->bytes, '\0', value->length) == NULL) {
        char *xml = string_copy_bytes(value->bytes, value->length);
        const WorldType *world = world_named_in(xml);
        free(world != NULL ? search->xml : xml);
        if (world != NULL) {
            search->xml = xml;
            search->world = world;
            search->copies++;
        }
    }
    return search->copies <= (size_t)search->wanted && ++search->rows < MOST_ROWS_BEFORE_EXPERIMENT;
}

static int type_named(const char *name) {
    return string_equal(name, "INTEGER") ? SQLITE_INTEGER
           : string_equal(name, "REAL")  ? SQLITE_FLOAT
           : string_equal(name, "TEXT")  ? SQLITE_TEXT
                                         : SQLITE_BLOB;
}

static TableShape read_shape(Database *database, const char *table) {
    TableShape shape = {0};
    Text names = {0};
    Text places = {0};
    char *sql = string_printf("PRAGMA table_info(%s)", table);
    for (Query row = query_new(database, sql); query_next(&row);) {
        query_integer(&row);
        text_printf(&names, ",\"%s\"", query_bytes(&row, NULL));
        text_append(&places, ",?");
        ColumnShape column = {.type = type_named(query_bytes(&row, NULL))};
        column.is_required = query_integer(&row) != 0;
        query_bytes(&row, NULL);
        column.is_key = query_integer(&row) != 0;
        shape.key_count += column.is_key;
        LIST_PUSH(&shape.columns, column);
    }
    // Without a key, the ids keep the rows in their order.
    const bool has_key = shape.key_count > 0 && names.length > 0;
    shape.insert = string_printf("INSERT OR REPLACE INTO %s (%s%s) VALUES (%s%s)", table,
                                 has_key ? "" : "rowid", text_string(&names) + has_key,
                                 has_key ? "" : "?", text_string(&places) + has_key);
    free(sql);
    text_free(&names);
    text_free(&places);
    return shape;
}

// A row may end early, as an earlier version of a world may have had fewer series.
static RawValue value_for(const TableShape *table, const RawRow *row, size_t column) {
    const RawValue value =
        column < row->values.count ? row->values.items[column] : (RawValue){.type = SQLITE_NULL};
    const bool is_id = table->key_count == 1 && table->columns.items[column].is_key;
    return !is_id                      ? value
           : value.type == SQLITE_NULL ? (RawValue){SQLITE_INTEGER, .integer = row->id}
                                       : (RawValue){0};
}

static bool fits(const TableShape *table, const RawRow *row) {
    bool fitting =
        row->values.count <= table->columns.count && row->has_id == (table->key_count < 2);
    for (size_t i = 0; fitting && i < table->columns.count; i++) {
        const ColumnShape column = table->columns.items[i];
        const int type = value_for(table, row, i).type;
        const bool is_real = column.type == SQLITE_FLOAT;
        fitting =
            type == column.type || (is_real && type == SQLITE_INTEGER) ||
            (type == SQLITE_NULL && !column.is_required && (is_real || i < row->values.count));
    }
    return fitting;
}

static void bind(Query *insert, RawValue value) {
    if (value.type == SQLITE_INTEGER) {
        query_bind_integer(insert, value.integer);
    } else if (value.type == SQLITE_FLOAT) {
        query_bind_real(insert, value.real);
    } else if (value.type == SQLITE_BLOB) {
        query_bind_bytes(insert, value.bytes, value.length);
    } else {
        char *text =
            value.type == SQLITE_TEXT ? string_copy_bytes(value.bytes, value.length) : NULL;
        query_bind_text(insert, text);
        free(text);
    }
}

static bool take_row(RowTaker *taker, const RawRow *row) {
    Sorter *sorter = (Sorter *)taker;
    for (size_t i = 0; i < sorter->tables.count; i++) {
        const TableShape *table = &sorter->tables.items[i];
        if (fits(table, row)) {
            Query insert = query_new(sorter->into, table->insert);
            if (table->key_count == 0) {
                query_bind_integer(&insert, row->id);
            }
            for (size_t j = 0; j < table->columns.count; j++) {
                bind(&insert, value_for(table, row, j));
            }
            query_next(&insert);
            break;
        }
    }
    return !sorter->into->failed;
}

static void sort_rows(const Pages *pages, Database *into) {
    Sorter sorter = {{take_row}, .into = into};
    for (Query table = query_new(into, "SELECT name FROM sqlite_master WHERE type = 'table'");
         query_next(&table);) {
        LIST_PUSH(&sorter.tables, read_shape(into, query_bytes(&table, NULL)));
    }
    row_scan(pages, &sorter.taker);
    for (size_t i = 0; i < sorter.tables.count; i++) {
        LIST_FREE(&sorter.tables.items[i].columns);
        free(sorter.tables.items[i].insert);
    }
    LIST_FREE(&sorter.tables);
}

static void fill(const Pages *pages, const ExperimentSearch *found, Database *into) {
    Experiment *blank = experiment_new(found->world);
    database_execute(into, "BEGIN");
    schema_create(into, blank);
    experiment_free(blank);
    // The row of stored_run stands in for one that is lost.
    database_execute(into, "DELETE FROM stored_parameters;"
                           "UPDATE stored_run SET program_version = '?', seed = '?'");
    sort_rows(pages, into);
    schema_store_xml(into, found->xml);
    Query update = query_new(into, "UPDATE stored_run SET world = ?, rules = max(rules, 1)");
    query_bind_text(&update, found->world->name);
    query_next(&update);
    database_execute(into, "COMMIT");
}

static bool is_of_later_format(const Pages *pages) {
    uint8_t *first = NEW_ARRAY(uint8_t, pages->size);
    const bool is_later = pages_read(pages, 1, first) &&
                          big_endian(first + PLACE_OF_APPLICATION, 4) == RECORDING_APPLICATION_ID &&
                          big_endian(first + PLACE_OF_VERSION, 4) > RECORDING_FORMAT_VERSION;
    free(first);
    return is_later;
}

bool salvage_rows(sqlite3 *connection, ExperimentCopy wanted, Database *into) {
    Pages pages = pages_open(connection);
    ExperimentSearch search = {{take_experiment}, .wanted = wanted};
    if (!is_of_later_format(&pages)) {
        row_scan(&pages, &search.taker);
    }
    if (search.world != NULL) {
        fill(&pages, &search, into);
    }
    pages_close(&pages);
    free(search.xml);
    return search.world != NULL && database_end_task(into);
}
