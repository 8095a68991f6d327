#include "formats/later_version.h"

#include "core/base/version.h"

#include <inttypes.h>

static unsigned long take_number(const char **at) {
    char *end = NULL;
    const unsigned long number = strtoul(*at, &end, 10);
    *at = end + (*end == '.');
    return number;
}

int version_compare(const char *a, const char *b) {
    for (int place = 0; place < 2; place++) {
        const unsigned long first = take_number(&a), second = take_number(&b);
        if (first != second) {
            return first < second ? -1 : 1;
        }
    }
    return 0;
}

Diagnostic *diagnose_later_rules(Diagnostics *diagnostics, const WorldType *world, int64_t rules) {
    return diagnostic_hint(diagnose_error(diagnostics,
                                          "this follows rules %" PRId64
                                          " of %s, and Biotope " BIOTOPE_VERSION
                                          " has only up to rules %" PRIu32,
                                          rules, world->name, world->rules),
                           LATER_VERSION_HINT);
}
