#include "formats/results/knockout_file.h"

#include "core/base/numbers.h"
#include "formats/disk/files.h"
#include "formats/results/csv.h"

#include <inttypes.h>

static const char *const HEADINGS[] = {
    "kind",       "network", "name",  "also", "weight",   "change",        "original", "branch",
    "difference", "low",     "high",  "p",    "p_holm",   "finding",       "pairs",    "measure",
    "replicates", "count",   "ticks", "seed", "creature", "futures_differ"};
static const char *const TRUTHS[] = {"false", "true"};
static const char *const CHANGES[] = {"silenced", "reversed", "replaced"};

void knockouts_to_csv(const Knockouts *knockouts, Text *out) {
    Csv csv = {.out = out};
    for (size_t i = 0; i < COUNT_OF(HEADINGS); i++) {
        csv_string(&csv, HEADINGS[i]);
    }
    csv_end_row(&csv);
    char *seed = string_printf("%" PRIu64, knockouts->seed);
    char *creature = string_printf("%016" PRIx64, knockouts->creature);
    for (size_t i = 0; i < knockouts->rows.count; i++) {
        const Knockout *row = &knockouts->rows.items[i];
        csv_string(&csv, KNOCKOUT_KIND_NAMES[row->kind]);
        csv_string(&csv, row->network);
        csv_string(&csv, row->name);
        csv_string(&csv, row->also);
        csv_real(&csv, row->weight);
        csv_string(&csv, knockout_change_name(row));
        const double numbers[] = {row->intact,     row->changed,     row->effect.mean,
                                  row->effect.low, row->effect.high, row->effect.p,
                                  row->adjusted_p};
        for (size_t k = 0; k < COUNT_OF(numbers); k++) {
            csv_real(&csv, numbers[k]);
        }
        csv_string(&csv, FINDING_NAMES[row->finding]);
        csv_integer(&csv, (int64_t)row->effect.count);
        csv_string(&csv, knockouts->measure);
        csv_integer(&csv, (int64_t)knockouts->replicates);
        csv_integer(&csv, knockouts->count);
        csv_integer(&csv, knockouts->ticks);
        csv_string(&csv, seed);
        csv_string(&csv, creature);
        csv_string(&csv, TRUTHS[knockouts->futures_differ]);
        csv_end_row(&csv);
    }
    free(seed);
    free(creature);
}

typedef LIST(char *) Cells;

typedef struct Reader {
    const char *path, *at;
    uint32_t line; // of the row in `cells`
    Cells headings, cells;
    Diagnostics *diagnostics;
    bool failed;
} Reader;

static void cells_free(Cells *cells) {
    for (size_t i = 0; i < cells->count; i++) {
        free(cells->items[i]);
    }
    LIST_FREE(cells);
}

static void read_cells(Reader *reader, Cells *cells) {
    cells_free(cells);
    reader->line++;
    Text cell = {0};
    for (bool is_quoted = false, has_ended = false; !has_ended; reader->at += *reader->at != '\0') {
        const char letter = *reader->at;
        has_ended = letter == '\0' || letter == '\n';
        if (has_ended || (letter == ',' && !is_quoted)) {
            const char *text = text_string(&cell);
            LIST_PUSH(cells, string_copy(text + (text[0] == '\''))); // see csv_string()
            text_clear(&cell);
        } else if (letter == '"' && is_quoted && reader->at[1] == '"') {
            text_append_char(&cell, *reader->at++);
        } else if (letter == '"') {
            is_quoted = !is_quoted;
        } else if (letter != '\r') {
            text_append_char(&cell, letter);
        }
    }
    text_free(&cell);
}

static size_t column_of(const Reader *reader, const char *heading) {
    for (size_t i = 0; i < reader->headings.count; i++) {
        if (string_equal(reader->headings.items[i], heading)) {
            return i;
        }
    }
    return NOT_FOUND;
}

static const char *text_of(const Reader *reader, const char *heading) {
    const size_t column = column_of(reader, heading);
    return column < reader->cells.count ? reader->cells.items[column] : "";
}

static void refuse(Reader *reader, const char *heading, const char *wanted) {
    if (!reader->failed) {
        diagnose_file(reader->diagnostics, reader->path, "the column %s needs %s, not \"%s\"",
                      heading, wanted, text_of(reader, heading))
            ->line = reader->line;
    }
    reader->failed = true;
}

static double real_of(Reader *reader, const char *heading) {
    const char *text = text_of(reader, heading);
    double value = (double)NAN;
    if (text[0] != '\0' && !string_equal(text, "NA") &&
        (number_scan(text, &value) != strlen(text) || !isfinite(value))) {
        refuse(reader, heading, "a number");
    }
    return value;
}

static uint64_t whole_of(Reader *reader, const char *heading) {
    uint64_t value = 0;
    if (!number_parse_unsigned(text_of(reader, heading), &value)) {
        refuse(reader, heading, "a whole number");
    }
    return value;
}

static size_t word_of(Reader *reader, const char *heading, const char *const *words, size_t count) {
    Text wanted = {0};
    size_t found = NOT_FOUND;
    for (size_t i = 0; i < count; i++) {
        found = string_equal_loosely(text_of(reader, heading), words[i]) ? i : found;
        text_printf(&wanted, "%s%s", i == 0 ? "one of " : ", ", words[i]);
    }
    if (found == NOT_FOUND) {
        refuse(reader, heading, wanted.bytes);
    }
    text_free(&wanted);
    return found != NOT_FOUND ? found : 0;
}

static void read_row(Reader *reader, Knockouts *knockouts) {
    Knockout row = {.network = string_copy(text_of(reader, "network")),
                    .name = string_copy(text_of(reader, "name")),
                    .also = string_copy(text_of(reader, "also"))};
    row.kind = (KnockoutKind)word_of(reader, "kind", KNOCKOUT_KIND_NAMES, KNOCKOUT_KIND_COUNT);
    row.weight = real_of(reader, "weight");
    row.is_reversed = word_of(reader, "change", CHANGES, COUNT_OF(CHANGES)) == 1;
    row.intact = real_of(reader, "original");
    row.changed = real_of(reader, "branch");
    row.effect.mean = real_of(reader, "difference");
    row.effect.low = real_of(reader, "low");
    row.effect.high = real_of(reader, "high");
    row.effect.p = real_of(reader, "p");
    row.effect.deviation = (double)NAN;
    row.adjusted_p = real_of(reader, "p_holm");
    row.finding = (Finding)word_of(reader, "finding", FINDING_NAMES, FINDING_COUNT);
    row.effect.count = (size_t)whole_of(reader, "pairs");
    LIST_PUSH(&knockouts->rows, row);

    const char *hash = text_of(reader, "creature");
    const uint64_t creature = strtoull(hash, NULL, 16);
    if (strlen(hash) != 16 || strspn(hash, "0123456789abcdef") != 16) {
        refuse(reader, "creature", "a hash of 16 digits");
    }
    if (knockouts->measure == NULL) {
        knockouts->creature = creature;
        knockouts->measure = string_copy(text_of(reader, "measure"));
        knockouts->replicates = (size_t)whole_of(reader, "replicates");
        knockouts->count = (int64_t)whole_of(reader, "count");
        knockouts->ticks = (int64_t)whole_of(reader, "ticks");
        knockouts->seed = whole_of(reader, "seed");
        knockouts->futures_differ =
            word_of(reader, "futures_differ", TRUTHS, COUNT_OF(TRUTHS)) == 1;
    } else if (creature != knockouts->creature) {
        refuse(reader, "creature", "the same in every row");
    } else if (!string_equal(text_of(reader, "measure"), knockouts->measure)) {
        refuse(reader, "measure", "the same in every row");
    }
}

bool knockouts_read(const char *path, Knockouts *knockouts, Diagnostics *diagnostics) {
    *knockouts = (Knockouts){0};
    Text contents = {0};
    Reader reader = {.path = path, .diagnostics = diagnostics};
    reader.failed = !file_read(path, &contents, diagnostics);
    reader.at = text_string(&contents);
    reader.at += string_starts_with(reader.at, "\xEF\xBB\xBF") ? 3 : 0;
    read_cells(&reader, &reader.headings);
    for (size_t i = 0; !reader.failed && i < COUNT_OF(HEADINGS); i++) {
        if (column_of(&reader, HEADINGS[i]) == NOT_FOUND) {
            diagnostic_hint(diagnose_file(diagnostics, path,
                                          "this is no result of a knockout: it has no column %s",
                                          HEADINGS[i]),
                            "\"biotope knockout CREATURE -o FILE.csv\" writes one");
            reader.failed = true;
        }
    }
    while (!reader.failed && *reader.at != '\0') {
        read_cells(&reader, &reader.cells);
        if (reader.cells.count > 1 || reader.cells.items[0][0] != '\0') {
            read_row(&reader, knockouts);
        }
    }
    if (!reader.failed && knockouts->rows.count == 0) {
        diagnose_file(diagnostics, path, "it has headings, and no rows");
        reader.failed = true;
    }
    cells_free(&reader.headings);
    cells_free(&reader.cells);
    text_free(&contents);
    if (reader.failed) {
        knockouts_free(knockouts);
    }
    return !reader.failed;
}
