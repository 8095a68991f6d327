// Over a creature's life: which situations it met and how often, and which links never counted.
#pragma once

#include "core/network/evaluate.h"
#include "core/run/run.h"

// Which switches were true, and which other inputs were not 0.
typedef struct LifeSituation {
    bool *is_on;  // by node
    double *sums; // by node: how often a choice was taken, or the sum of a value
    int64_t count;
    int64_t first_tick; // at which it was met
    uint64_t hash;      // of `is_on`
} LifeSituation;

typedef struct NetworkLife {
    int64_t asked, ties;
    LIST(LifeSituation) situations; // the commonest first, after life_finish()
    int64_t *carried;               // by link: the times that it carried anything but 0
    bool *leads_out;                // by node: it is an output, or weighted links lead to one
} NetworkLife;

// The part of a life that was lived with one genome. Only an intervention begins a second.
typedef struct LifeChapter {
    Genotype *genotype;
    int64_t first_tick, end_tick; // it has the steps from the first up to the end
    Networks networks;
    NetworkLife *tallies; // by network
} LifeChapter;

typedef LIST(LifeChapter) LifeChapters;

typedef enum LinkUse {
    LINK_COUNTED,
    LINK_WEIGHTLESS, // it weighs 0
    LINK_DEAD_END,   // nothing leads from it to an output
    LINK_UNASKED,    // its network was never asked
    LINK_SILENT,     // its source was always 0
} LinkUse;

// Steps the run and tallies the creature's decisions. False, with no step, if it is not alive.
bool life_watch_step(LifeChapters *life, Run *run, Id creature);
void life_finish(LifeChapters *life);
void life_chapters_free(LifeChapters *life);
LinkUse life_link_use(const LifeChapter *chapter, size_t network, size_t link);
