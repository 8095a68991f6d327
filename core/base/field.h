// Field tables describe a world's parameters, genes, state and series. Files, options, help and
// windows all work from them, so that none has to know a world.
#pragma once

#include "core/base/diagnostics.h"
#include "core/base/typed.h"

typedef enum FieldType {
    FIELD_REAL,
    FIELD_ANGLE,   // held in radians; typed in radians or as "30deg"
    FIELD_INTEGER, // up to 2^53
    FIELD_BOOL,
    FIELD_CHOICE, // held as an index into `choices`
    FIELD_COLOR,  // held as 0xRRGGBB
    FIELD_TEXT,
} FieldType;

// Another spelling of a field's name or of a choice. A list of them ends with a NULL name.
typedef struct Alias {
    const char *name;
    const char *means;
} Alias;

typedef struct Field {
    const char *name;
    FieldType type;
    const char *unit; // or NULL
    double low, high; // the legal range of a number, ends included; both 0 for no limit
    double initial;
    const char *initial_text;   // the default of a text; NULL is ""
    const char *const *choices; // ends with NULL
    const Alias *choice_aliases;
    const char *help;
    bool required;   // has no default
    bool start_only; // a parameter that cannot change during a run
    size_t offset;   // of a parameter in its world's struct: see fields_unpack()
    TextForm text_form;
} Field;

typedef struct FieldTable {
    const Field *fields;
    size_t count;
    const Alias *aliases;
} FieldTable;

#define FIELD_TABLE(array)                                                                         \
    { .fields = (array), .count = COUNT_OF(array) }

// The value of one field. It owns its text.
typedef struct Value {
    double number; // for every type but text
    char *text;    // NULL is ""
    bool given;    // stated by someone, and not just the default
} Value;

// Names are matched loosely, and aliases too. Returns NOT_FOUND if there is none.
size_t fields_find(const FieldTable *table, const char *name);
// The same, with an error such as 'no parameter is named "x"' where `noun` is "parameter".
size_t fields_require(const FieldTable *table, const char *name, const char *noun,
                      Diagnostics *diagnostics);

// Arrays of values, one for each field of a table.
Value *values_new(const FieldTable *table); // the defaults
Value *values_copy(const Value *values, size_t count);
void values_free(Value *values, size_t count);
// Copies values to the fields' offsets in a struct, as double (real, angle), int64_t (integer),
// bool, int32_t (choice, colour) or a borrowed const char * (text).
void fields_unpack(const FieldTable *table, const Value *values, void *target);

Value value_default(const Field *field);
Value value_copy(const Value *value);
void value_free(Value *value);
bool value_equal(const Value *a, const Value *b); // bit for bit; `given` does not count
const char *value_text(const Value *value);       // never NULL
// Both mark the value as given.
void value_set_number(Value *value, double number);
void value_set_text(Value *value, const char *text);

bool field_has_range(const Field *field);
bool field_allows(const Field *field, double number);
