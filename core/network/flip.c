#include "core/network/flip.h"

#include "core/base/maths.h"
#include "core/base/numbers.h"
#include "core/network/reach.h"

#include <math.h>

enum {
    MOST_COUNTED_STEPS = 256, // a number with no more legal values than this is tried at each
    MOST_LADDERED_LINKS = 300,
    CHANGE_DIGITS = 3,
};

static const double LEAST_CHANGE = 1e-4; // of an input's usual span, or of a weight of 1
static const double FARTHEST = 1e6;      // in the same unit

// One number that can be changed.
typedef struct Dial {
    bool is_weight;
    size_t index;
    double from;
    Range legal;
    double unit; // a change of this much has the size 1
} Dial;

typedef struct FlipSearch {
    const FlipQuestion *question;
    Network network; // the question's, with links of its own
    NetworkState state;
    Flip best;
    double best_size;
} FlipSearch;

static void set_weight(Network *network, size_t link, double weight) {
    for (size_t i = 0; i < network->links.count; i++) {
        if (links_share_gene(&network->links.items[i], &network->links.items[link])) {
            network->links.items[i].weight = weight;
        }
    }
}

static Contest step_from(FlipSearch *search, const NetworkState *before, size_t input,
                         double value) {
    network_state_assign(&search->state, before);
    if (input != NOT_FOUND) {
        network_set_input(&search->network, &search->state, input, value);
    }
    network_step(&search->network, &search->state);
    return network_contest(&search->network, &search->state);
}

// What the creature senses of itself is the same whomever it rates.
static size_t find_better_rival(FlipSearch *search, size_t input, double value, double score) {
    const bool is_shared =
        input != NOT_FOUND && search->network.nodes.items[input].topic != TOPIC_SUBJECT;
    size_t best = NOT_FOUND;
    for (size_t i = 0; i < search->question->rival_count; i++) {
        const Contest contest =
            step_from(search, search->question->rivals[i], is_shared ? input : NOT_FOUND, value);
        if (contest.winner != NOT_FOUND && search->state.values[contest.winner] > score) {
            score = search->state.values[contest.winner];
            best = i;
        }
    }
    return best;
}

// What comes of one value. It `exists` if that overturns the decision.
static Flip try_value(FlipSearch *search, const Dial *dial, double value) {
    const Reasons *reasons = search->question->reasons;
    const size_t input = dial->is_weight ? NOT_FOUND : dial->index;
    if (dial->is_weight) {
        set_weight(&search->network, dial->index, value);
    }
    const Contest contest = step_from(search, search->question->before, input, value);
    Flip flip = {.index = dial->index,
                 .from = dial->from,
                 .to = value,
                 .choice = contest.winner,
                 .is_tie = contest.winner_count > 1,
                 .value = search->state.values[reasons->focus]};
    const bool still_wins =
        contest_is_won_by(&search->network, &search->state, contest, reasons->focus);
    flip.rival = find_better_rival(search, input, value, still_wins ? flip.value : -HUGE_VAL);
    const double old = reasons->after.values[reasons->focus];
    if (search->network.nodes.items[reasons->focus].role == NODE_OUTPUT) {
        flip.exists = old > 0 ? flip.value <= 0 : old < 0 ? flip.value >= 0 : flip.value != 0;
    } else if (reasons->chosen == NOT_FOUND) {
        flip.exists = contest.winner != NOT_FOUND || flip.rival != NOT_FOUND;
    } else {
        flip.exists = !still_wins || flip.rival != NOT_FOUND;
    }
    if (dial->is_weight) {
        set_weight(&search->network, dial->index, dial->from);
    }
    return flip;
}

static Flip try_change(FlipSearch *search, const Dial *dial, double change) {
    return try_value(search, dial, range_nearest(dial->legal, dial->from + change));
}

// Of equal changes, one with a clear result is the better example.
static void offer(FlipSearch *search, const Dial *dial, Flip flip) {
    const double size = fabs(flip.to - flip.from) / dial->unit;
    if (flip.exists && (size < search->best_size ||
                        (size == search->best_size && search->best.is_tie && !flip.is_tie))) {
        search->best = flip;
        search->best_size = size;
    }
}

// A value that people can read and type, just past the one found.
static Flip rounded(FlipSearch *search, const Dial *dial, Flip flip) {
    enum { MOST_DIGITS = 15 };
    const double change = flip.to - flip.from;
    const double grain = pow(10, floor(log10(fabs(change))) + 1 - CHANGE_DIGITS);
    const double grains = change > 0 ? ceil(flip.to / grain - 0.01) : floor(flip.to / grain + 0.01);
    for (int further = 0; further < 2; further++) {
        const double value =
            number_round((grains + copysign(further, change)) * grain, MOST_DIGITS);
        const Flip tidy = try_value(search, dial, range_nearest(dial->legal, value + 0.0));
        if (tidy.exists) {
            return tidy;
        }
    }
    return flip;
}

// Between a change that keeps the decision and one that overturns it.
static void close_in(FlipSearch *search, const Dial *dial, double keeps, double overturns) {
    const double precision = 1e-6;
    while (fabs(overturns - keeps) > precision * fabs(overturns)) {
        const double middle = (keeps + overturns) / 2;
        *(try_change(search, dial, middle).exists ? &overturns : &keeps) = middle;
    }
    offer(search, dial, rounded(search, dial, try_change(search, dial, overturns)));
}

static void turn(FlipSearch *search, const Dial *dial, double direction) {
    const double room =
        direction > 0 ? dial->legal.high - dial->from : dial->from - dial->legal.low;
    const double limit = maths_min(room, maths_min(search->best_size, FARTHEST) * dial->unit);
    const double step = dial->legal.step;
    if (step > 0 && limit <= step * MOST_COUNTED_STEPS) {
        for (int count = 1; count * step <= limit; count++) {
            const Flip flip = try_change(search, dial, direction * count * step);
            if (flip.exists) {
                offer(search, dial, flip);
                return;
            }
        }
        return;
    }
    // An effect may come and go again, so the way out is a ladder; in a large network only once the
    // farthest change that could be the best has had one.
    if (limit <= 0 || (search->network.links.count > MOST_LADDERED_LINKS &&
                       !try_change(search, dial, direction * limit).exists)) {
        return;
    }
    for (double keeps = 0; keeps < limit;) {
        const double next = maths_min(keeps > 0 ? 2 * keeps : LEAST_CHANGE * dial->unit, limit);
        const Flip flip = try_change(search, dial, direction * next);
        if (flip.exists && keeps == 0) {
            offer(search, dial, rounded(search, dial, flip));
            return;
        }
        if (flip.exists) {
            close_in(search, dial, direction * keeps, direction * next);
            return;
        }
        keeps = next;
    }
}

static Dial input_dial(const Network *network, const NetworkState *before, size_t input) {
    const Node *node = &network->nodes.items[input];
    const double value = before->values[input];
    if (node->role == NODE_SWITCH) {
        // Of switches that exclude each other, one goes off only as another comes on.
        return (Dial){false, input, value, {network->switches_exclude ? value : 0, 1, 1}, 1};
    }
    const bool is_count = node->kind != NULL && string_ends_with(node->kind, "count");
    return (Dial){false,
                  input,
                  value,
                  {node->low, node->high, is_count && isfinite(node->low) ? 1 : 0},
                  node->usual_high - node->usual_low};
}

// By node: whether links lead from it to what the decision is about.
static bool *find_relevant(const FlipQuestion *question) {
    const Network *network = question->network;
    bool *relevant = NEW_ARRAY(bool, network->nodes.count);
    for (size_t i = 0; i < network->nodes.count; i++) {
        relevant[i] = i == question->reasons->focus || network->nodes.items[i].role == NODE_CHOICE;
    }
    network_mark_sources(network, relevant);
    return relevant;
}

// Whether a link with this gene has anything to carry to where it would count.
static bool can_matter(const FlipQuestion *question, const bool *relevant, size_t link) {
    const Network *network = question->network;
    const Link *own = &network->links.items[link];
    const NetworkState *read =
        link_is_fresh(network, own) ? &question->reasons->after : question->before;
    return own->gene.editable && relevant[own->to] &&
           (read->values[own->from] != 0 || question->rival_count > 0);
}

static Flip find_flip(const FlipQuestion *question, bool of_weights) {
    const Network *network = question->network;
    FlipSearch search = {.question = question,
                         .network = *network,
                         .best = {.index = NOT_FOUND, .choice = NOT_FOUND, .rival = NOT_FOUND},
                         .best_size = HUGE_VAL};
    if (question->reasons->focus == NOT_FOUND) {
        return search.best;
    }
    search.network.links.items = NEW_ARRAY(Link, network->links.count);
    for (size_t i = 0; i < network->links.count; i++) {
        search.network.links.items[i] = network->links.items[i];
    }
    search.state = network_state_copy(question->before);
    bool *relevant = find_relevant(question);
    for (size_t i = 0; i < (of_weights ? network->links.count : network->nodes.count); i++) {
        if (of_weights ? !can_matter(question, relevant, i)
                       : network->nodes.items[i].role != NODE_INPUT &&
                             network->nodes.items[i].role != NODE_SWITCH) {
            continue;
        }
        const Dial dial = of_weights ? (Dial){true, i, network->links.items[i].weight,
                                              network->links.items[i].legal, 1}
                                     : input_dial(network, question->before, i);
        turn(&search, &dial, -1);
        turn(&search, &dial, 1);
    }
    free(relevant);
    network_state_free(&search.state);
    free(search.network.links.items);
    return search.best;
}

Flip flip_by_input(const FlipQuestion *question) {
    return find_flip(question, false);
}

Flip flip_by_weight(const FlipQuestion *question) {
    return find_flip(question, true);
}
