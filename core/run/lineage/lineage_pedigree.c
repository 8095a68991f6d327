#include "core/run/lineage/lineage_pedigree.h"

typedef LIST(Ancestry) Ancestries;

static int by_id(const void *a, const void *b) {
    const Id first = ((const Ancestry *)a)->id;
    const Id second = ((const Ancestry *)b)->id;
    return (first > second) - (first < second);
}

static bool holds(const Ancestries *list, Id id) {
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].id == id) {
            return true;
        }
    }
    return false;
}

static void want(const Lineage *whole, Id id, bool *is_wanted) {
    const size_t taxon = lineage_find(whole, id);
    if (taxon != NOT_FOUND) {
        is_wanted[taxon] = true;
    }
}

// Gathers those that `whole` lacks, and marks where their lines enter it.
static void gather_unstored(const Lineage *whole, const Genotype *last, size_t parent_count,
                            Ancestries *found, bool *is_wanted) {
    LIST(const Genotype *) waiting = {0};
    LIST_PUSH(&waiting, last);
    want(whole, last->ancestry.id, is_wanted);
    while (waiting.count > 0) {
        const Genotype *genotype = waiting.items[--waiting.count];
        const Id id = genotype->ancestry.id;
        if (lineage_find(whole, id) != NOT_FOUND || holds(found, id)) {
            continue;
        }
        LIST_PUSH(found, genotype->ancestry);
        for (size_t i = 0; i < parent_count; i++) {
            want(whole, genotype->ancestry.parents[i], is_wanted);
            if (genotype->unsaved_parents[i] != NULL) {
                LIST_PUSH(&waiting, genotype->unsaved_parents[i]);
            }
        }
    }
    LIST_FREE(&waiting);
}

static void copy_counts(const Lineage *whole, const bool *is_wanted, Lineage *part) {
    for (size_t at = 0; at < whole->censuses.count; at++) {
        const LineageCensus *census = &whole->censuses.items[at];
        lineage_begin_census(part, census->tick);
        for (size_t i = 0; i < census->count; i++) {
            const Headcount heads = whole->headcounts.items[census->first + i];
            if (is_wanted[heads.taxon]) {
                lineage_count(part, whole->taxa.items[heads.taxon].ancestry.id, heads.count);
            }
        }
    }
}

Lineage lineage_pedigree(const Lineage *whole, const Genotype *genotype, PedigreeParents parents) {
    const size_t parent_count = parents == PEDIGREE_BOTH_PARENTS ? 2 : 1;
    bool *is_wanted = NEW_ARRAY(bool, whole->taxa.count);
    Ancestries found = {0};
    gather_unstored(whole, genotype, parent_count, &found, is_wanted);
    for (size_t at = whole->taxa.count; at-- > 0;) {
        if (is_wanted[at]) {
            const Ancestry *ancestry = &whole->taxa.items[at].ancestry;
            LIST_PUSH(&found, *ancestry);
            for (size_t i = 0; i < parent_count; i++) {
                want(whole, ancestry->parents[i], is_wanted);
            }
        }
    }
    if (found.count > 0) {
        qsort(found.items, found.count, sizeof *found.items, by_id);
    }
    Lineage part = {0};
    for (size_t i = 0; i < found.count; i++) {
        Ancestry ancestry = found.items[i];
        ancestry.parents[1] = parents == PEDIGREE_BOTH_PARENTS ? ancestry.parents[1] : 0;
        lineage_add(&part, ancestry);
    }
    copy_counts(whole, is_wanted, &part);
    lineage_finish(&part);
    LIST_FREE(&found);
    free(is_wanted);
    return part;
}
