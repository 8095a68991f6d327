#include "formats/results/csv.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"

#include <inttypes.h>
#include <math.h>

static void start_cell(Csv *csv) {
    if (csv->follows_cell) {
        text_append_char(csv->out, ',');
    }
    csv->follows_cell = true;
}

// Some spreadsheets pass over blanks before they look for a formula.
static bool looks_like_formula(const char *value) {
    const char first = value[strspn(value, " \t\r\n")];
    return first != '\0' && strchr("=+-@", first) != NULL;
}

void csv_string(Csv *csv, const char *value) {
    start_cell(csv);
    if (value == NULL) {
        return;
    }
    const char *guard = looks_like_formula(value) ? "'" : "";
    // Semicolons and tabs too, as some spreadsheets would begin a new cell there.
    if (strpbrk(value, ",;\t\"\r\n") == NULL) {
        text_printf(csv->out, "%s%s", guard, value);
        return;
    }
    text_printf(csv->out, "\"%s", guard);
    for (const char *at = value; *at != '\0'; at++) {
        if (*at == '"') {
            text_append_char(csv->out, '"');
        }
        text_append_char(csv->out, *at);
    }
    text_append_char(csv->out, '"');
}

void csv_real(Csv *csv, double value) {
    start_cell(csv);
    if (!isnan(value)) {
        text_append(csv->out, number_exact(value).text);
    }
}

void csv_integer(Csv *csv, int64_t value) {
    start_cell(csv);
    text_printf(csv->out, "%" PRId64, value);
}

void csv_field_names(Csv *csv, const FieldTable *table) {
    for (size_t i = 0; i < table->count; i++) {
        csv_string(csv, table->fields[i].name);
    }
}

void csv_end_row(Csv *csv) {
    text_append_char(csv->out, '\n');
    csv->follows_cell = false;
}

void csv_field_number(Csv *csv, const Field *field, double number) {
    if (isnan(number) || (field->type != FIELD_CHOICE && field->type != FIELD_COLOR)) {
        csv_real(csv, number);
        return;
    }
    Text text = {0};
    field_format(field, &(Value){.number = number}, &text);
    csv_string(csv, text_string(&text));
    text_free(&text);
}
