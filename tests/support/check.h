// cmocka, and the checks that most tests need beyond it.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "core/base/diagnostics.h"

#include <math.h>

// Declares a test without cmocka's state argument, which ours do not use.
#define TEST(name) static void name(void **state __attribute__((unused)))

// Unlike cmocka's own checks, this tells the analyser that a failure does not return.
#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0 : check_fail(__FILE__, __LINE__, "%s", #condition))

#define assert_near(actual, expected, tolerance)                                                   \
    check_near((actual), (expected), (tolerance), #actual, __FILE__, __LINE__)
#define assert_same_real(actual, expected) assert_near(actual, expected, 0)
#define assert_contains(text, part) check_contains((text), (part), __FILE__, __LINE__)
// Both free the diagnostics, which can then be used again.
#define assert_no_diagnostics(diagnostics)                                                         \
    check_diagnostics((diagnostics), NULL, __FILE__, __LINE__)
#define assert_diagnosed(diagnostics, part)                                                        \
    check_diagnostics((diagnostics), (part), __FILE__, __LINE__)

PRINTF_LIKE(3, 4) _Noreturn void check_fail(const char *file, int line, const char *format, ...);
void check_near(double actual, double expected, double tolerance, const char *expression,
                const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);
void check_diagnostics(Diagnostics *diagnostics, const char *part, const char *file, int line);

// Skips the test, and has the runner show why.
_Noreturn void skip_because(const char *reason);
// The absolute path of a file that another program wrote, such as "cambrium/ADAM.cam". These files
// are not ours to ship: without the folder that BIOTOPE_CORPUS names, the test is skipped.
// The caller frees the result.
char *corpus_path(const char *name);

size_t occurrences(const char *text, const char *part); // overlapping ones too
