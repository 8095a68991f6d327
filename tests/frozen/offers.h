// Lists of what must still be offered. A list is made of sections: a title, and then facts, each on
// an indented line. Every frozen fact must be among today's, which may be more.
#pragma once

#include "tests/frozen/frozen.h"

typedef LIST(char *) Lines;

static inline Lines lines_of(const char *text) {
    Lines lines = {0};
    while (*text != '\0') {
        const size_t length = strcspn(text, "\n");
        LIST_PUSH(&lines, string_copy_bytes(text, length));
        text += length + (text[length] == '\n');
    }
    return lines;
}

static inline void lines_free(Lines *lines) {
    for (size_t i = 0; i < lines->count; i++) {
        free(lines->items[i]);
    }
    LIST_FREE(lines);
}

static inline Lines offers_read(const char *list) {
    char *path = path_join(FROZEN_FOLDER, list);
    Text text = {0};
    Diagnostics diagnostics = {0};
    REQUIRE(file_read(path, &text, &diagnostics));
    const Lines lines = lines_of(text_string(&text));
    text_free(&text);
    free(path);
    return lines;
}

static inline bool is_title(const char *line) {
    return line[0] != ' ';
}

// A list with commas may have grown at its end, and a range "from A to B" at both. A JSON key that
// was null must stay, and may have got a value.
static inline bool still_holds(const char *fact, const char *today) {
    if (string_starts_with(fact, " .") && string_ends_with(fact, " null")) {
        return strncmp(fact, today, strlen(fact) - strlen("null")) == 0;
    }
    const char *range = strstr(fact, " from ");
    if (range != NULL && strncmp(fact, today, (size_t)(range - fact) + strlen(" from ")) == 0) {
        const size_t start = (size_t)(range - fact) + strlen(" from ");
        char *old_rest = NULL, *new_rest = NULL;
        const bool is_low_enough =
            strtod(today + start, &new_rest) <= strtod(fact + start, &old_rest);
        if (string_starts_with(old_rest, " to ") && string_starts_with(new_rest, " to ")) {
            return is_low_enough && strtod(new_rest + strlen(" to "), NULL) >=
                                        strtod(old_rest + strlen(" to "), NULL);
        }
    }
    return string_starts_with(today, fact) &&
           (today[strlen(fact)] == '\0' || today[strlen(fact)] == ',');
}

static inline size_t section_start(const Lines *lines, const char *title) {
    size_t at = 0;
    while (at < lines->count && !string_equal(lines->items[at], title)) {
        at++;
    }
    return at + 1;
}

// Frees `today`, after leaving it in the build folder as NAME.today: to compare, and to freeze what
// a later version adds.
static inline void expect_still_offered(const char *list, Text *today) {
    char *kept = string_printf("%s/../tests/frozen/%s.today", getenv("BIOTOPE_BIN"), list);
    Diagnostics diagnostics = {0};
    file_write(kept, today->bytes, today->length, WRITE_REPLACE, &diagnostics);
    diagnostics_free(&diagnostics);

    Lines frozen = offers_read(list), now = lines_of(text_string(today));
    Text lost = {0};
    const char *title = NULL;
    size_t start = 0, fact_count = 0;
    for (size_t i = 0; i < frozen.count; i++) {
        if (is_title(frozen.items[i])) {
            title = frozen.items[i];
            start = section_start(&now, title);
            continue;
        }
        bool holds = false;
        for (size_t j = start; !holds && j < now.count && !is_title(now.items[j]); j++) {
            holds = still_holds(frozen.items[i], now.items[j]);
        }
        if (!holds) {
            text_printf(&lost, "%s:%s\n", title, frozen.items[i]);
        }
        fact_count++;
    }
    if (lost.length > 0 || fact_count == 0) {
        check_fail(__FILE__, __LINE__, "no longer offered (see %s):\n%s", kept, text_string(&lost));
    }
    lines_free(&frozen);
    lines_free(&now);
    text_free(today);
    free(kept);
}
