#include "tests/support/check.h"

#include <stdio.h>

void check_fail(const char *file, int line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s:%d: ", file, line);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    _fail(file, line);
    abort();
}

void check_near(double actual, double expected, double tolerance, const char *expression,
                const char *file, int line) {
    if (actual != expected && !(fabs(actual - expected) <= tolerance)) {
        check_fail(file, line, "%s is %.17g, not within %g of %.17g", expression, actual, tolerance,
                   expected);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (text == NULL || strstr(text, part) == NULL) {
        check_fail(file, line, "expected \"%s\" in:\n%s", part, text != NULL ? text : "(nothing)");
    }
}

void check_diagnostics(Diagnostics *diagnostics, const char *part, const char *file, int line) {
    Text shown = {0};
    diagnostics_format(diagnostics, NULL, &shown);
    diagnostics_free(diagnostics);
    if (part != NULL) {
        check_contains(text_string(&shown), part, file, line);
    } else if (shown.length > 0) {
        check_fail(file, line, "unexpected:\n%s", text_string(&shown));
    }
    text_free(&shown);
}

void skip_because(const char *reason) {
    printf("skipped: %s\n", reason);
    skip();
    abort();
}

char *corpus_path(const char *name) {
    const char *folder = getenv("BIOTOPE_CORPUS");
    char *given = string_printf("%s/%s", folder != NULL ? folder : "corpus", name);
    char *path = realpath(given, NULL);
    free(given);
    if (path == NULL) {
        char reason[200];
        snprintf(reason, sizeof reason, "%s is not in the folder that BIOTOPE_CORPUS names", name);
        skip_because(reason);
    }
    return path;
}

size_t occurrences(const char *text, const char *part) {
    size_t count = 0;
    for (const char *at = strstr(text, part); at != NULL; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}
