// What the tests of variation and of the gene pool share.
#pragma once

#include "core/base/random.h"
#include "core/worlds/sticks/model.h"
#include "tests/support/check.h"

static inline Model valid_model(Encoding encoding, const char *text) {
    Model model = {0};
    Diagnostics diagnostics = {0};
    if (!model_build(encoding, text, &model, &diagnostics)) {
        check_fail(__FILE__, __LINE__, "%s: %s", text, diagnostics.items[0].message);
    }
    diagnostics_free(&diagnostics);
    return model;
}

// Within 4.5 standard errors, and so exactly for a share of 0 or 1.
#define assert_share(hits, draws, share)                                                           \
    assert_near((double)(hits) / (draws), (share), 4.5 * sqrt((share) * (1 - (share)) / (draws)))
