#include "core/base/field.h"

#include <math.h>

static size_t find_by_own_name(const FieldTable *table, const char *name) {
    for (size_t i = 0; i < table->count; i++) {
        if (string_equal_loosely(table->fields[i].name, name)) {
            return i;
        }
    }
    return NOT_FOUND;
}

size_t fields_find(const FieldTable *table, const char *name) {
    for (const Alias *alias = table->aliases; alias != NULL && alias->name != NULL; alias++) {
        if (string_equal_loosely(alias->name, name)) {
            return find_by_own_name(table, alias->means);
        }
    }
    return find_by_own_name(table, name);
}

size_t fields_require(const FieldTable *table, const char *name, const char *noun,
                      Diagnostics *diagnostics) {
    const size_t found = fields_find(table, name);
    if (found != NOT_FOUND) {
        return found;
    }
    // Scripts of other programs put an object before the name, as in "World.wrldwat".
    const char *dot = strrchr(name, '.');
    NearestName nearest = {.wanted = dot != NULL ? dot + 1 : name};
    Text all = {0};
    for (size_t i = 0; i < table->count; i++) {
        nearest_name_offer(&nearest, table->fields[i].name);
        text_printf(&all, "%s%s", i > 0 ? ", " : "", table->fields[i].name);
    }
    for (const Alias *alias = table->aliases; alias != NULL && alias->name != NULL; alias++) {
        nearest_name_offer(&nearest, alias->name);
    }
    Diagnostic *error = diagnose_error(diagnostics, "no %s is named \"%s\"", noun, name);
    if (table->count > 0) {
        diagnostic_hint(error, "choose from: %s", text_string(&all));
    }
    diagnostic_suggest(error, &nearest);
    text_free(&all);
    return NOT_FOUND;
}

Value *values_new(const FieldTable *table) {
    Value *values = NEW_ARRAY(Value, table->count);
    for (size_t i = 0; i < table->count; i++) {
        values[i] = value_default(&table->fields[i]);
    }
    return values;
}

Value *values_copy(const Value *values, size_t count) {
    Value *copy = NEW_ARRAY(Value, count);
    for (size_t i = 0; i < count; i++) {
        copy[i] = value_copy(&values[i]);
    }
    return copy;
}

void values_free(Value *values, size_t count) {
    for (size_t i = 0; values != NULL && i < count; i++) {
        value_free(&values[i]);
    }
    free(values);
}

void fields_unpack(const FieldTable *table, const Value *values, void *target) {
    for (size_t i = 0; i < table->count; i++) {
        void *member = (char *)target + table->fields[i].offset;
        switch (table->fields[i].type) {
        case FIELD_REAL:
        case FIELD_ANGLE:
            *(double *)member = values[i].number;
            break;
        case FIELD_INTEGER:
            *(int64_t *)member = (int64_t)values[i].number;
            break;
        case FIELD_BOOL:
            *(bool *)member = values[i].number != 0;
            break;
        case FIELD_CHOICE:
        case FIELD_COLOR:
            *(int32_t *)member = (int32_t)values[i].number;
            break;
        case FIELD_TEXT:
            *(const char **)member = value_text(&values[i]);
            break;
        }
    }
}

Value value_default(const Field *field) {
    return (Value){.number = field->initial, .text = string_copy(field->initial_text)};
}

Value value_copy(const Value *value) {
    return (Value){value->number, string_copy(value->text), value->given};
}

void value_free(Value *value) {
    free(value->text);
    value->text = NULL;
}

bool value_equal(const Value *a, const Value *b) {
    return a->number == b->number && !signbit(a->number) == !signbit(b->number) &&
           string_equal(value_text(a), value_text(b));
}

const char *value_text(const Value *value) {
    return value->text != NULL ? value->text : "";
}

void value_set_number(Value *value, double number) {
    value->number = number;
    value->given = true;
}

void value_set_text(Value *value, const char *text) {
    char *copy = string_copy(text);
    free(value->text);
    value->text = copy;
    value->given = true;
}

bool field_has_range(const Field *field) {
    return field->low != 0 || field->high != 0;
}

bool field_allows(const Field *field, double number) {
    const bool is_whole = number == floor(number) && fabs(number) <= 0x1p53;
    return isfinite(number) && (field->type != FIELD_INTEGER || is_whole) &&
           (!field_has_range(field) || (number >= field->low && number <= field->high));
}
