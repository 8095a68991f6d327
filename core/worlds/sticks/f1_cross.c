#include "core/base/maths.h"
#include "core/worlds/sticks/f1_variation.h"

// A parent's share of the draft's genes, or a piece of it.
typedef struct Piece {
    size_t start, end;
} Piece;

// Each gap between neuron genes takes an equal part of 0..1, if the cut is proportional.
static size_t cut_at(const DraftGenes *genes, Piece parent, double share, bool proportional) {
    Piece gap = parent;
    if (proportional) {
        size_t gap_count = 1;
        for (size_t i = parent.start; i < parent.end; i++) {
            gap_count += genes->items[i].symbol == NEURON_GENE ? 1 : 0;
        }
        size_t to_pass = (size_t)(share * (double)gap_count);
        share = share * (double)gap_count - (double)to_pass;
        for (gap.end = parent.start; gap.end < parent.end; gap.end++) {
            if (genes->items[gap.end].symbol == NEURON_GENE) {
                if (to_pass-- == 0) {
                    break;
                }
                gap.start = gap.end + 1;
            }
        }
    }
    return gap.start + (size_t)(share * (double)(gap.end - gap.start + 1));
}

static Piece cut_out(const DraftGenes *genes, Piece parent, bool proportional, Random *random) {
    const double a = random_unit(random);
    const double b = random_unit(random);
    return (Piece){cut_at(genes, parent, maths_min(a, b), proportional),
                   cut_at(genes, parent, maths_max(a, b), proportional)};
}

typedef struct Splice {
    DraftGenes genes;
    size_t depth;
} Splice;

// Mends the parentheses on the way, so that each stick and neuron is still read.
static void splice_gene(Splice *splice, DraftGene gene) {
    DraftGenes *genes = &splice->genes;
    if (draft_ends_branch(gene.symbol)) {
        if (splice->depth == 0) {
            return;
        }
    } else if (genes->count > 0 && genes->items[genes->count - 1].symbol == ')') {
        if (splice->depth == 0) {
            genes->count--;
            splice->depth++;
        }
        LIST_PUSH(genes, (DraftGene){.symbol = ','});
    }
    splice->depth += gene.symbol == '(' ? 1 : 0;
    splice->depth -= gene.symbol == ')' ? 1 : 0;
    LIST_PUSH(genes, gene);
}

// Parents are mostly kin, so where a source was cut away, its counterpart tends to be in its place.
static void adopt_counterparts(Draft *draft) {
    size_t *ranks = draft_ranks(draft);
    LIST(size_t) by_rank = {0};
    for (size_t i = 0; i < draft->genes.count; i++) {
        if (draft->genes.items[i].symbol == NEURON_GENE) {
            LIST_PUSH(&by_rank, draft->genes.items[i].neuron);
        }
    }
    for (size_t rank = 0; rank < by_rank.count; rank++) {
        const DraftNeuron *neuron = &draft->neurons.items[by_rank.items[rank]];
        for (size_t i = 0; i < neuron->items.count; i++) {
            DraftItem *item = &neuron->items.items[i];
            const size_t place = rank + (size_t)item->offset;
            if (item->role != DRAFT_LINK || ranks[item->source] != NOT_FOUND ||
                place >= by_rank.count) {
                continue;
            }
            const NeuronClass lost = draft->neurons.items[item->source].class_id;
            const NeuronClass found = draft->neurons.items[by_rank.items[place]].class_id;
            if (found == lost || neuron_class_info(found)->duty != DUTY_MUSCLE) {
                item->source = by_rank.items[place];
            }
        }
    }
    LIST_FREE(&by_rank);
    free(ranks);
}

void f1_cross(const char *first, const char *second, bool proportional, Random *random,
              Draft *child) {
    draft_read(child, first);
    const Piece host = {0, child->genes.count};
    draft_read(child, second);
    const Piece donor = {host.end, child->genes.count};

    Random same_draws = *random;
    const Piece lost = cut_out(&child->genes, host, proportional, random);
    const Piece gained =
        cut_out(&child->genes, donor, proportional, proportional ? &same_draws : random);
    const Piece pieces[] = {{0, lost.start}, gained, {lost.end, host.end}};
    Splice splice = {0};
    for (size_t piece = 0; piece < COUNT_OF(pieces); piece++) {
        for (size_t i = pieces[piece].start; i < pieces[piece].end; i++) {
            splice_gene(&splice, child->genes.items[i]);
        }
    }
    while (splice.depth > 0) {
        splice_gene(&splice, (DraftGene){.symbol = ')'});
    }
    LIST_FREE(&child->genes);
    child->genes = splice.genes;
    adopt_counterparts(child);
    f1_mend_links(child, random);
}
