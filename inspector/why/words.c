#include "inspector/why/words.h"

#include "core/network/contrast.h"
#include "core/worlds/world.h"

NumberText why_number(double value) {
    return number_rounded(value + 0.0, fabs(value) >= 100 ? 5 : 3);
}

const char *why_joint(size_t index, size_t count) {
    return index == 0 ? "" : index + 1 == count ? " and " : ", ";
}

void why_more(size_t shown, size_t count, Text *out) {
    if (count > shown) {
        text_printf(out, " and %zu more", count - shown);
    }
}

void why_percent(double share, Text *out) {
    const long percent = lround(100 * share);
    if (percent == 0 && share > 0) {
        text_append(out, "under 1%");
    } else if (percent == 100 && share < 1) {
        text_append(out, "over 99%");
    } else {
        text_printf(out, "%ld%%", percent);
    }
}

bool why_situation(const Genome *genome, const Network *network, const bool *is_on, Text *out) {
    if (genome->world->genome.word_situation == NULL) {
        return false;
    }
    LIST(Condition) conditions = {0};
    for (size_t i = 0; i < network->nodes.count; i++) {
        if (network->nodes.items[i].role == NODE_SWITCH) {
            LIST_PUSH(&conditions, (Condition){network->nodes.items[i].name, is_on[i]});
        }
    }
    const size_t start = out->length;
    genome->world->genome.word_situation(network, conditions.items, conditions.count, out);
    LIST_FREE(&conditions);
    return out->length > start;
}
