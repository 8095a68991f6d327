#include "core/base/angle_doubt.h"

#include "core/base/maths.h"
#include "core/base/numbers.h"

#include <math.h>

bool angle_looks_like_degrees(double radians) {
    // 6.3 may be a full turn, roughly.
    return fabs(radians) > 6.3 ? radians == floor(radians * 100 + 0.5) / 100
                               : fabs(radians) > PI && radians == floor(radians);
}

// "deg" and "rad" both have a d.
static bool has_unit(const char *typed) {
    return strpbrk(typed, "dD") != NULL || strstr(typed, "\u00B0") != NULL ||
           strstr(typed, "\u00BA") != NULL;
}

void angle_doubt(const char *name, const char *typed, double radians, Diagnostics *diagnostics) {
    if (!has_unit(typed) && angle_looks_like_degrees(radians)) {
        const NumberText number = number_exact(radians);
        diagnostic_hint(
            diagnose_warning(diagnostics, "%s is read as %s radians, or %s degrees", name,
                             number.text, number_exact(floor(maths_degrees(radians) + 0.5)).text),
            "did you mean \"%sdeg\"? If not, write \"%srad\"", number.text, number.text);
    }
}
