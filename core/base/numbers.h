// Numbers as text, whatever the locale.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Returned by value, so that `number_exact(x).text` can be an argument of printf.
typedef struct NumberText {
    char text[40];
} NumberText;

typedef struct CountText {
    char text[64];
} CountText;

// The shortest text that reads back as the same bits.
NumberText number_exact(double value);
// For people: at most this many significant digits, and no trailing zeros.
NumberText number_rounded(double value, int significant_digits);
// For people: 1,234,567.
NumberText number_grouped(int64_t value);
// For people: "1 tick", "1,000 ticks". The noun is a short one that takes an "s".
CountText number_counted(int64_t count, const char *noun);
// How much of a unit to write after this amount: "1" takes "tick" from "ticks".
int unit_length(const char *unit, const char *amount);
// For people: four significant digits, or from 1,000 on the whole number, grouped.
NumberText number_brief(double value);
// The number that number_rounded() shows.
double number_round(double value, int significant_digits);

// Reads [sign] digits [. digits] [e [sign] digits] from the start of `text`, correctly rounded.
// Returns the bytes read, or 0 if no number stands there. Too large a number gives infinity.
size_t number_scan(const char *text, double *value);
// Reads a whole string of digits that fits in 64 bits. Blanks around it and a plus may stand.
bool number_parse_unsigned(const char *text, uint64_t *value);
// The same, or a count as number_grouped() shows it, for where a window shows it so.
bool number_parse_grouped(const char *text, uint64_t *value);
