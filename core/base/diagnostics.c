#include "core/base/diagnostics.h"

#include "core/base/excerpt.h"

#include <inttypes.h>

// A `.cam` file is one long line, so an excerpt shows only this many characters around the place.
enum { EXCERPT_BEFORE = 70, EXCERPT_WIDTH = 110 };
// Sorting takes the square of their number, and nobody reads further.
enum { MOST_SORTED = 1000 };

PRINTF_LIKE(3, 0)
static Diagnostic *add(Diagnostics *diagnostics, Severity severity, const char *format,
                       va_list arguments) {
    Text message = {0};
    text_vprintf(&message, format, arguments);
    LIST_PUSH(diagnostics, (Diagnostic){.severity = severity, .message = text_release(&message)});
    return &diagnostics->items[diagnostics->count - 1];
}

Diagnostic *diagnose_error(Diagnostics *diagnostics, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *added = add(diagnostics, SEVERITY_ERROR, format, arguments);
    va_end(arguments);
    return added;
}

Diagnostic *diagnose_warning(Diagnostics *diagnostics, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *added = add(diagnostics, SEVERITY_WARNING, format, arguments);
    va_end(arguments);
    return added;
}

Diagnostic *diagnose_note(Diagnostics *diagnostics, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *added = add(diagnostics, SEVERITY_NOTE, format, arguments);
    va_end(arguments);
    return added;
}

Diagnostic *diagnose_file(Diagnostics *diagnostics, const char *file, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *added = add(diagnostics, SEVERITY_ERROR, format, arguments);
    va_end(arguments);
    added->file = string_copy(file);
    return added;
}

Diagnostic *diagnostic_hint(Diagnostic *diagnostic, const char *format, ...) {
    Text hint = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&hint, format, arguments);
    va_end(arguments);
    free(diagnostic->hint);
    diagnostic->hint = text_release(&hint);
    return diagnostic;
}

Diagnostic *diagnostic_suggest(Diagnostic *diagnostic, const NearestName *nearest) {
    if (nearest->best != NULL) {
        diagnostic_hint(diagnostic, "did you mean \"%s\"?", nearest->best);
    }
    return diagnostic;
}

Diagnostic *diagnostic_at_value(Diagnostic *diagnostic, size_t record, size_t field) {
    diagnostic->value.known = true;
    diagnostic->value.record = record;
    diagnostic->value.field = field;
    return diagnostic;
}

void diagnostics_name_file(Diagnostics *diagnostics, size_t first, const char *file) {
    for (size_t i = first; i < diagnostics->count; i++) {
        if (diagnostics->items[i].file == NULL) {
            diagnostics->items[i].file = string_copy(file);
        }
    }
}

bool diagnostics_failed(const Diagnostics *diagnostics, size_t first) {
    for (size_t i = first; i < diagnostics->count; i++) {
        if (diagnostics->items[i].severity == SEVERITY_ERROR) {
            return true;
        }
    }
    return false;
}

static const char *skip_characters(const char *at, size_t count) {
    for (; count > 0 && *at != '\0'; count--) {
        do {
            at++;
        } while (byte_continues_character(*at));
    }
    return at;
}

static void format_excerpt(const Diagnostic *diagnostic, Text *out) {
    const size_t in_line = diagnostic->column > 0 ? diagnostic->column - 1 : 0;
    const size_t before = in_line < EXCERPT_LEAD ? in_line : EXCERPT_LEAD;
    size_t skipped = strspn(diagnostic->excerpt, " \t");
    skipped = skipped < before ? skipped : before;
    const bool is_cut = before - skipped > EXCERPT_BEFORE;
    skipped = is_cut ? before - EXCERPT_BEFORE / 2 : skipped;

    const char *start = skip_characters(diagnostic->excerpt, skipped);
    const char *end = skip_characters(start, EXCERPT_WIDTH);
    char *shown = string_copy_bytes(start, (size_t)(end - start));
    for (char *tab = strchr(shown, '\t'); tab != NULL; tab = strchr(tab, '\t')) {
        *tab = ' ';
    }
    text_append(out, is_cut ? "    ..." : "    ");
    text_append_printable(out, shown);
    text_append(out, *end != '\0' ? "...\n" : "\n");
    free(shown);

    if (diagnostic->column > 0) {
        const size_t indent = before - skipped;
        text_printf(out, "%*s^", (int)indent + (is_cut ? 7 : 4), "");
        for (size_t i = 1; i < diagnostic->width && indent + i < EXCERPT_WIDTH; i++) {
            text_append_char(out, '~');
        }
        text_append_char(out, '\n');
    }
}

const char *severity_name(Severity severity) {
    static const char *const NAMES[] = {"error", "warning", "note"};
    return NAMES[severity];
}

// Advice about a whole file is given once, after the last of the messages that share it.
static bool is_hint_repeated(const Diagnostics *diagnostics, size_t index) {
    const Diagnostic *first = &diagnostics->items[index];
    for (size_t i = index + 1; first->line == 0 && i < diagnostics->count; i++) {
        const Diagnostic *next = &diagnostics->items[i];
        if (next->hint != NULL) {
            return first->file != NULL && string_equal(first->file, next->file) &&
                   string_equal(first->hint, next->hint);
        }
    }
    return false;
}

static void format_one(const Diagnostic *diagnostic, const char *program, Text *out) {
    const char *source = diagnostic->file != NULL ? diagnostic->file : program;
    if (source != NULL) {
        text_append_printable(out, source);
        if (diagnostic->line > 0) {
            text_printf(out, ":%" PRIu32, diagnostic->line);
        }
        if (diagnostic->line > 0 && diagnostic->column > 0) {
            text_printf(out, ":%" PRIu32, diagnostic->column);
        }
        text_append(out, ": ");
    }
    text_printf(out, "%s: ", severity_name(diagnostic->severity));
    text_append_printable(out, diagnostic->message);
    text_append_char(out, '\n');
    if (diagnostic->excerpt != NULL) {
        format_excerpt(diagnostic, out);
    }
    if (diagnostic->hint != NULL) {
        text_append_printable(out, diagnostic->hint);
        text_append_char(out, '\n');
    }
}

void diagnostics_format(const Diagnostics *diagnostics, const char *program, Text *out) {
    for (size_t i = 0; i < diagnostics->count; i++) {
        Diagnostic shown = diagnostics->items[i];
        if (shown.hint != NULL && is_hint_repeated(diagnostics, i)) {
            shown.hint = NULL;
        }
        format_one(&shown, program, out);
    }
}

static void free_entry(Diagnostic *diagnostic) {
    free(diagnostic->message);
    free(diagnostic->hint);
    free(diagnostic->file);
    free(diagnostic->excerpt);
}

static bool is_in_same_file(const Diagnostic *a, const Diagnostic *b) {
    return a->line > 0 && b->line > 0 && string_equal(a->file, b->file);
}

static bool stands_before(const Diagnostic *a, const Diagnostic *b) {
    return a->line < b->line || (a->line == b->line && a->column < b->column);
}

void diagnostics_sort(Diagnostics *diagnostics, size_t first) {
    Diagnostic *items = diagnostics->items;
    size_t kept = first;
    for (size_t i = first; i < diagnostics->count; i++) {
        if (i - first >= MOST_SORTED) {
            items[kept++] = items[i];
            continue;
        }
        Diagnostic entry = items[i];
        size_t place = kept;
        bool is_repeat = false;
        for (size_t j = kept; j-- > first;) {
            if (is_in_same_file(&entry, &items[j]) && stands_before(&entry, &items[j])) {
                place = j;
            } else if (is_in_same_file(&entry, &items[j]) && !stands_before(&items[j], &entry)) {
                is_repeat |= string_equal(entry.message, items[j].message);
            }
        }
        if (is_repeat) {
            free_entry(&entry);
        } else {
            memmove(&items[place + 1], &items[place], (kept++ - place) * sizeof *items);
            items[place] = entry;
        }
    }
    diagnostics->count = kept;
}

void diagnostics_truncate(Diagnostics *diagnostics, size_t count) {
    while (diagnostics->count > count) {
        free_entry(&diagnostics->items[--diagnostics->count]);
    }
}

void diagnostics_free(Diagnostics *diagnostics) {
    diagnostics_truncate(diagnostics, 0);
    LIST_FREE(diagnostics);
}
