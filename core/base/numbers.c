#include "core/base/numbers.h"

#include "core/base/text.h"
#include "core/base/typed.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// No double needs more than 767 digits to be told from its neighbours' midpoints.
enum { MOST_DIGITS = 800, LARGEST_EXPONENT = 100000 };

static size_t scan_exponent(const char *text, long *exponent) {
    if (text[0] != 'e' && text[0] != 'E') {
        return 0;
    }
    size_t at = text[1] == '+' || text[1] == '-' ? 2 : 1;
    if (!byte_is_digit(text[at])) {
        return 0;
    }
    long size = 0;
    for (; byte_is_digit(text[at]); at++) {
        size = size < LARGEST_EXPONENT ? size * 10 + (text[at] - '0') : size;
    }
    *exponent += text[1] == '-' ? -size : size;
    return at;
}

// All of these are doubles exactly.
static const double POWERS_OF_TEN[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                       1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                       1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
enum { MOST_EXACT_POWER = 22 };

// Clinger's shortcut: where both numbers are exact, their quotient is rounded rightly.
static bool divide_exactly(const char *digits, size_t count, long exponent, double *size) {
    if (FLT_EVAL_METHOD != 0 || count > 18 || exponent > 0 || exponent < -MOST_EXACT_POWER) {
        return false;
    }
    uint64_t whole = 0;
    for (size_t i = 0; i < count; i++) {
        whole = whole * 10 + (uint64_t)(digits[i] - '0');
    }
    *size = (double)whole / POWERS_OF_TEN[-exponent];
    return whole <= UINT64_C(1) << DBL_MANT_DIG;
}

// strtod follows the locale only in its decimal point, so it is given digits and an exponent.
size_t number_scan(const char *text, double *value) {
    char plain[MOST_DIGITS + 32] = "0";
    size_t kept = 1;
    long exponent = 0;
    bool has_point = false;
    bool has_digit = false;
    size_t at = text[0] == '+' || text[0] == '-';
    for (; byte_is_digit(text[at]) || (text[at] == '.' && !has_point); at++) {
        if (text[at] == '.') {
            has_point = true;
            continue;
        }
        has_digit = true;
        exponent -= has_point;
        if (kept == MOST_DIGITS) {
            exponent++;
        } else if (kept > 1 || text[at] != '0') {
            plain[kept++] = text[at];
        }
    }
    if (!has_digit) {
        return 0;
    }
    at += scan_exponent(text + at, &exponent);
    double size = 0;
    if (!divide_exactly(plain, kept, exponent, &size)) {
        snprintf(plain + kept, sizeof plain - kept, "e%ld", exponent);
        size = strtod(plain, NULL);
    }
    *value = text[0] == '-' ? -size : size;
    return at;
}

bool number_parse_unsigned(const char *text, uint64_t *value) {
    text += typed_blanks(text);
    text += text[0] == '+';
    uint64_t sum = 0;
    size_t at = 0;
    for (; byte_is_digit(text[at]); at++) {
        const uint64_t digit = (uint64_t)(text[at] - '0');
        if (sum > (UINT64_MAX - digit) / 10) {
            return false;
        }
        sum = sum * 10 + digit;
    }
    if (at == 0 || text[at + typed_blanks(text + at)] != '\0') {
        return false;
    }
    *value = sum;
    return true;
}

bool number_parse_grouped(const char *text, uint64_t *value) {
    char *shown = typed_trimmed(text);
    char *digits = typed_trimmed(text);
    char *end = digits;
    for (const char *at = shown; *at != '\0'; at++) {
        *end = *at;
        end += *at != ',';
    }
    *end = '\0';
    uint64_t number = 0;
    const bool is_valid =
        number_parse_unsigned(digits, &number) &&
        (strchr(shown, ',') == NULL ||
         (number <= INT64_MAX && strcmp(number_grouped((int64_t)number).text, shown) == 0));
    free(digits);
    free(shown);
    *value = is_valid ? number : *value;
    return is_valid;
}

// The number d.ddd x 10^exponent.
typedef struct Decimal {
    char digits[20];
    int count, exponent;
} Decimal;

static Decimal decimal_by_printf(double size, int significant_digits) {
    char printed[48];
    snprintf(printed, sizeof printed, "%.*e", significant_digits - 1, size);
    Decimal decimal = {0};
    const char *at = printed;
    for (; *at != 'e'; at++) {
        if (byte_is_digit(*at)) {
            decimal.digits[decimal.count++] = *at;
        }
    }
    decimal.exponent = (int)strtol(at + 1, NULL, 10);
    return decimal;
}

static int write_digits(uint64_t whole, char *out) {
    int count = 1;
    for (uint64_t rest = whole / 10; rest > 0; rest /= 10) {
        count++;
    }
    for (int i = count; i-- > 0; whole /= 10) {
        out[i] = (char)('0' + whole % 10);
    }
    return count;
}

// The same digits for numbers of everyday sizes, several times sooner: a recording prints every
// gene of every genotype. It has no digits if the number is of another size.
static Decimal decimal_by_integers(double size, int significant_digits) {
    Decimal decimal = {0};
#ifdef __SIZEOF_INT128__
    __extension__ typedef unsigned __int128 Wide;
    if (size < 1e-5 || size >= POWERS_OF_TEN[significant_digits]) {
        return decimal;
    }
    int twos = 0;
    Wide scaled = (uint64_t)ldexp(frexp(size, &twos), DBL_MANT_DIG);
    const int shift = DBL_MANT_DIG - twos; // size is scaled / 2^shift
    if (shift < 1) {
        return decimal;
    }
    int places = 0;
    const Wide least = (Wide)(uint64_t)POWERS_OF_TEN[significant_digits - 1] << shift;
    for (; scaled < least; places++) {
        scaled *= 10;
    }
    const Wide half = (Wide)1 << (shift - 1);
    const Wide is_odd = (scaled >> shift) & 1; // a tie goes to the even neighbour
    decimal.count = write_digits((uint64_t)((scaled + half - 1 + is_odd) >> shift), decimal.digits);
    decimal.exponent = decimal.count - 1 - places;
#else
    (void)size, (void)significant_digits;
#endif
    return decimal;
}

// The first of 15, 16 and 17 digits that reads back as `size`, found without reading any back. It
// has no digits unless the number is of an everyday size, and as far from both its neighbours.
static Decimal exact_decimal(double size) {
    Decimal decimal = {0};
#ifdef __SIZEOF_INT128__
    __extension__ typedef unsigned __int128 Wide;
    int twos = 0;
    const double fraction = frexp(size, &twos);
    if (!(size >= 1e-5 && size < 1e15) || fraction == 0.5) {
        return decimal;
    }
    const int shift = DBL_MANT_DIG - twos;
    int places = size < 1 ? 17 : 2;
    Wide gap = size < 1 ? UINT64_C(100000000000000000) : 100; // to the next double, once scaled
    Wide scaled = gap * (uint64_t)(fraction * (double)(UINT64_C(1) << DBL_MANT_DIG));
    for (const Wide least = (Wide)UINT64_C(10000000000000000) << shift; scaled < least; places++) {
        scaled *= 10;
        gap *= 10;
    }
    for (uint64_t unit = 100; decimal.count == 0; unit /= 10) {
        const uint64_t below = (uint64_t)(scaled >> shift) / unit;
        const Wide down = scaled - ((Wide)(below * unit) << shift);
        const Wide up = ((Wide)unit << shift) - down;
        const bool rounds_up = up < down || (up == down && below % 2 == 1);
        if (unit == 1 || 2 * (rounds_up ? up : down) < gap) {
            decimal.count = write_digits((below + rounds_up) * unit, decimal.digits);
            decimal.exponent = decimal.count - 1 - places;
        }
    }
#else
    (void)size;
#endif
    return decimal;
}

static NumberText lay_out(Decimal decimal, bool is_negative) {
    while (decimal.count > 1 && decimal.digits[decimal.count - 1] == '0') {
        decimal.count--;
    }
    NumberText result = {{0}};
    char *out = result.text;
    if (is_negative) {
        *out++ = '-';
    }
    const bool scientific = decimal.exponent < -5 || decimal.exponent > 15;
    const int units = scientific ? 0 : decimal.exponent; // which digit is followed by the point
    for (int i = units < 0 ? units : 0; i < decimal.count || i <= units; i++) {
        if (i == units + 1) {
            *out++ = '.';
        }
        *out++ = (char)(i >= 0 && i < decimal.count ? decimal.digits[i] : '0');
    }
    if (scientific) {
        snprintf(out, 8, "e%d", decimal.exponent % 1000);
    }
    return result;
}

NumberText number_rounded(double value, int significant_digits) {
    if (!isfinite(value)) {
        return isnan(value) ? (NumberText){"nan"}
                            : (value > 0 ? (NumberText){"inf"} : (NumberText){"-inf"});
    }
    const int digits =
        significant_digits < 1 ? 1 : (significant_digits > 17 ? 17 : significant_digits);
    const Decimal decimal = decimal_by_integers(fabs(value), digits);
    return lay_out(decimal.count > 0 ? decimal : decimal_by_printf(fabs(value), digits), value < 0);
}

NumberText number_exact(double value) {
    if (value == 0) {
        return signbit(value) ? (NumberText){"-0"} : (NumberText){"0"};
    }
    if (fabs(value) < 1e15 && value == (double)(int64_t)value) {
        NumberText whole = {"-"};
        write_digits((uint64_t)fabs(value), whole.text + (value < 0));
        return whole;
    }
    const Decimal decimal = exact_decimal(fabs(value));
    if (decimal.count > 0) {
        return lay_out(decimal, value < 0);
    }
    for (int digits = 15; digits < 17; digits++) {
        const NumberText result = number_rounded(value, digits);
        double back = 0;
        if (number_scan(result.text, &back) > 0 && back == value) {
            return result;
        }
    }
    return number_rounded(value, 17);
}

double number_round(double value, int significant_digits) {
    double rounded = value;
    number_scan(number_rounded(value, significant_digits).text, &rounded);
    return rounded;
}

NumberText number_grouped(int64_t value) {
    char plain[24];
    const int length = snprintf(plain, sizeof plain, "%" PRId64, value);
    NumberText result = {{0}};
    char *out = result.text;
    for (int i = 0; i < length; i++) {
        if (i > (value < 0) && (length - i) % 3 == 0) {
            *out++ = ',';
        }
        *out++ = plain[i];
    }
    return result;
}

CountText number_counted(int64_t count, const char *noun) {
    CountText result;
    snprintf(result.text, sizeof result.text, "%s %s%s", number_grouped(count).text, noun,
             count == 1 ? "" : "s");
    return result;
}

int unit_length(const char *unit, const char *amount) {
    // "s" and "m/s" are no plurals.
    const size_t length = strlen(unit);
    const bool is_plural = length > 2 && unit[length - 1] == 's' && strchr(unit, '/') == NULL;
    return (int)length - (is_plural && string_equal(amount, "1"));
}

NumberText number_brief(double value) {
    return fabs(value) >= 1000 && fabs(value) < 1e15 ? number_grouped(llround(value))
                                                     : number_rounded(value, 4);
}
