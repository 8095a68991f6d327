// The sentences about a life.
#include "core/network/table.h"
#include "inspector/why/biography.h"
#include "inspector/why/words.h"

#include <inttypes.h>

enum { MOST_SITUATIONS = 8, MOST_NAMES = 8, MOST_MEANS = 4, MOST_LINKS = 12 };

static void tell_times(int64_t count, Text *out) {
    if (count == 1) {
        text_append(out, "once");
    } else {
        text_printf(out, "%s times", number_grouped(count).text);
    }
}

static void tell_span(const Biography *biography, Text *out) {
    const Lifespan *span = &biography->span;
    text_printf(out, "Creature %" PRId64 " was born at tick %s", biography->id,
                number_grouped(span->birth).text);
    if (span->death < 0) {
        text_printf(out, ", and was still alive when the run ended at tick %s.",
                    number_grouped(biography->last_tick).text);
    } else {
        text_printf(out, " and died at tick %s", number_grouped(span->death).text);
        if (span->cause != NULL) {
            text_printf(out, " (%s", span->cause);
            if (span->killer != 0) {
                text_printf(out, ", by creature %" PRId64, span->killer);
            }
            text_append_char(out, ')');
        }
        text_append_char(out, '.');
    }
    text_append(out, biography->chapters.count == 0 ? " It had no step in which to decide." : "");
}

static void tell_inputs(const Network *network, const bool *is_on, Text *out) {
    size_t count = 0;
    for (size_t i = 0; i < network->nodes.count; i++) {
        count += is_on[i];
    }
    text_append(out, count == 0                  ? "sensing nothing"
                     : network->switches_exclude ? "at "
                                                 : "sensing ");
    for (size_t i = 0, told = 0; i < network->nodes.count && told < MOST_NAMES; i++) {
        if (is_on[i]) {
            text_printf(out, "%s%s", why_joint(told++, count), network->nodes.items[i].name);
        }
    }
    why_more(MOST_NAMES, count, out);
}

static void tell_response(const Network *network, const LifeSituation *situation, Text *out) {
    const size_t values = network_count_role(network, NODE_OUTPUT);
    const bool rates = network_rates_subjects(network);
    size_t told = 0;
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        const int64_t taken = node->role == NODE_CHOICE ? (int64_t)situation->sums[i] : 0;
        if (node->role == NODE_OUTPUT && told < MOST_MEANS) {
            text_printf(out, "%s%s to ",
                        told == 0 ? " On average it set " : why_joint(told, values), node->name);
            text_append(out, why_number(situation->sums[i] / (double)situation->count).text);
            told++;
        } else if (node->role == NODE_CHOICE && rates) {
            text_append(out, taken == 0 ? " It never picked that one" : " It picked that one ");
            if (taken > 0) {
                tell_times(taken, out);
            }
            told++;
        } else if (taken > 0 && taken == situation->count) {
            text_printf(out, " It %schose \"%s\"", taken > 1 ? "always " : "", node->name);
            told++;
        } else if (taken > 0) {
            text_printf(out, "%s\"%s\" ", told++ == 0 ? " It chose " : ", ", node->name);
            tell_times(taken, out);
        }
    }
    why_more(MOST_MEANS, values, out);
    text_append(out, told > 0 ? "." : "");
}

static void add_situations(WhyLines *lines, const LifeChapter *chapter, size_t index) {
    const Network *network = &chapter->networks.items[index];
    const NetworkLife *tally = &chapter->tallies[index];
    const size_t count = tally->situations.count;
    Text text = {0};
    text_append(&text, network_rates_subjects(network) ? "It rated others " : "It decided ");
    tell_times(tally->asked, &text);
    text_printf(&text, ", in %zu situation%s", count, count == 1 ? "" : "s");
    if (tally->ties > 0) {
        text_append(&text, "; chance settled a tie ");
        tell_times(tally->ties, &text);
    }
    text_append_char(&text, '.');
    why_lines_add(lines, WHY_DETAIL, index, NOT_FOUND, &text);
    int64_t left = tally->asked;
    for (size_t i = 0; i < count && i < MOST_SITUATIONS; i++) {
        const LifeSituation *situation = &tally->situations.items[i];
        left -= situation->count;
        if (situation->count == 1) {
            text_append(&text, "Once");
        } else {
            tell_times(situation->count, &text);
        }
        text_append(&text, " (");
        why_percent((double)situation->count / (double)tally->asked, &text);
        text_append(&text, ") it was ");
        if (!why_situation(chapter->genotype->genome, network, situation->is_on, &text)) {
            tell_inputs(network, situation->is_on, &text);
        }
        text_append_char(&text, '.');
        tell_response(network, situation, &text);
        why_lines_add(lines, WHY_DETAIL, index, NOT_FOUND, &text);
    }
    if (left > 0) {
        text_printf(&text, "The other %zu made up ", count - MOST_SITUATIONS);
        why_percent((double)left / (double)tally->asked, &text);
        text_append_char(&text, '.');
        why_lines_add(lines, WHY_DETAIL, index, NOT_FOUND, &text);
    }
}

static bool has_use(const LifeChapter *chapter, size_t network, size_t link, LinkUse use) {
    return !link_is_left_out(&chapter->networks.items[network].links.items[link]) &&
           life_link_use(chapter, network, link) == use;
}

static void add_idle_links(WhyLines *lines, const LifeChapter *chapter, size_t index) {
    static const char *const CAUSES[] = {[LINK_WEIGHTLESS] = "the weight is 0",
                                         [LINK_DEAD_END] = "nothing leads on to an output",
                                         [LINK_UNASKED] = "the network was never asked",
                                         [LINK_SILENT] = "the source was always 0"};
    const Network *network = &chapter->networks.items[index];
    const size_t first = lines->count;
    Text text = {0};
    for (LinkUse use = LINK_WEIGHTLESS; use <= LINK_SILENT; use++) {
        size_t count = 0;
        for (size_t i = 0; i < network->links.count; i++) {
            count += has_use(chapter, index, i, use);
        }
        if (count == 0) {
            continue;
        }
        text_printf(&text, "Never counted, as %s: ", CAUSES[use]);
        for (size_t i = 0, told = 0; i < network->links.count && told < MOST_LINKS; i++) {
            if (has_use(chapter, index, i, use)) {
                text_append(&text, why_joint(told++, count));
                network_link_name(network, i, &text);
            }
        }
        why_more(MOST_LINKS, count, &text);
        text_append_char(&text, '.');
        why_lines_add(lines, WHY_DETAIL, index, NOT_FOUND, &text);
    }
    if (lines->count == first && network->links.count > 0) {
        text_append(&text, "Every link counted at some time.");
        why_lines_add(lines, WHY_DETAIL, index, NOT_FOUND, &text);
    }
}

static void add_network(WhyLines *lines, const LifeChapter *chapter, size_t index) {
    const Network *network = &chapter->networks.items[index];
    Text text = {0};
    if (chapter->networks.count > 1) {
        text_printf(&text, "%s: %s", network->name, network->purpose);
        why_lines_add(lines, WHY_HEADING, index, NOT_FOUND, &text);
    }
    if (chapter->tallies[index].asked == 0) {
        text_printf(&text, "This was never asked%s.",
                    network->links.count > 0 ? ", so none of its links counted" : "");
        why_lines_add(lines, WHY_DETAIL, index, NOT_FOUND, &text);
        return;
    }
    add_situations(lines, chapter, index);
    add_idle_links(lines, chapter, index);
}

WhyLines biography_lines(const Biography *biography, const char *network) {
    WhyLines lines = {0};
    Text text = {0};
    tell_span(biography, &text);
    why_lines_add(&lines, WHY_SUMMARY, NOT_FOUND, NOT_FOUND, &text);
    for (size_t i = 0; i < biography->chapters.count; i++) {
        const LifeChapter *chapter = &biography->chapters.items[i];
        if (biography->chapters.count > 1) {
            text_printf(&text, "From tick %s to %s it had genotype %" PRId64 ".",
                        number_grouped(chapter->first_tick).text,
                        number_grouped(chapter->end_tick).text, chapter->genotype->ancestry.id);
            why_lines_add(&lines, WHY_SUMMARY, NOT_FOUND, NOT_FOUND, &text);
        }
        if (chapter->networks.count == 0) {
            text_append(&text, "It had no network, and so decided nothing.");
            why_lines_add(&lines, WHY_SUMMARY, NOT_FOUND, NOT_FOUND, &text);
        }
        for (size_t j = 0; j < chapter->networks.count; j++) {
            if (network == NULL || string_equal_loosely(network, chapter->networks.items[j].name)) {
                add_network(&lines, chapter, j);
            }
        }
    }
    return lines;
}
