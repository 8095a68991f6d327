// Which genes matter: each link or node is silenced in turn, and tried on the same seeds as the
// intact creature.
#pragma once

#include "core/base/statistics.h"
#include "core/run/trials/assay.h"

typedef enum KnockoutKind {
    KNOCKOUT_LINK,   // with the other links of its gene
    KNOCKOUT_NODE,   // all links to and from it
    KNOCKOUT_GENE,   // another value of a gene, where a table and no weights decide
    KNOCKOUT_PRUNED, // all that was not shown to matter, at once and on fresh seeds
    KNOCKOUT_KIND_COUNT,
} KnockoutKind;

// In the order of the ranking.
typedef enum Finding {
    FINDING_MATTERS, // p is below 0.05 after Holm's correction
    FINDING_UNCLEAR,
    FINDING_NONE, // the very same score in every replicate
    FINDING_COUNT,
} Finding;

extern const char *const KNOCKOUT_KIND_NAMES[KNOCKOUT_KIND_COUNT];
extern const char *const FINDING_NAMES[FINDING_COUNT];

// It owns its strings, and none is NULL.
typedef struct Knockout {
    KnockoutKind kind;
    char *network;
    char *name;             // "FROM->TO", a node's name or "GENE=VALUE"
    char *also;             // other links that share a gene and go with it, with blanks between
    double weight;          // of a link; else NaN
    bool is_reversed;       // its weight cannot be 0, and changed its sign instead
    double intact, changed; // mean scores, over the replicates in which both have one
    Estimate effect;        // changed less intact
    double adjusted_p;
    Finding finding;
} Knockout;

// All zeros is an empty result.
typedef struct Knockouts {
    LIST(Knockout) rows; // ranked; one of KNOCKOUT_PRUNED may come last
    uint64_t creature;   // its genome_hash()
    char *measure;
    uint64_t seed;
    int64_t count, ticks;
    size_t replicates;
    bool futures_differ; // false if all seeds gave the same scores; every p is then NaN
} Knockouts;

// Adds a row for each thing to knock out, with no result yet. `kind` is link or node.
bool knockouts_plan(const Genome *genome, KnockoutKind kind, Knockouts *knockouts,
                    Diagnostics *diagnostics);
// The genome that a planned row stands for. The caller frees it.
Genome *knockout_apply(const Genome *genome, const Knockout *row);
// Fills in the planned rows and ranks them. If it is stopped, they hold the replicates that were
// complete. False, with an error, if there were not two with a score.
bool knockouts_run(const Assay *assay, const Genome *genome, ReplicateOptions options,
                   Knockouts *knockouts, Diagnostics *diagnostics);
void knockouts_free(Knockouts *knockouts);

// NULL for what was not tried, as with a link whose weight has changed since.
const Knockout *knockout_of_link(const Knockouts *knockouts, const Network *network, size_t link);
const Knockout *knockout_of_node(const Knockouts *knockouts, const Network *network, size_t node);
// The row of the pruned creature, or NULL.
const Knockout *knockout_of_pruning(const Knockouts *knockouts);
size_t knockouts_count(const Knockouts *knockouts, Finding finding); // without that row
// Whether it, or one of its nodes, was tried and not shown to matter.
bool knockouts_spare_link(const Knockouts *knockouts, const Network *network, size_t link);
// A copy without those links, as far as a weight can be 0. The caller frees it.
Genome *knockouts_prune(const Knockouts *knockouts, const Genome *genome);
const char *knockout_change_name(const Knockout *row); // silenced, reversed or replaced
// Appends "-12.5 (-15.1 to -9.9)".
void estimate_append(Estimate estimate, Text *out);
