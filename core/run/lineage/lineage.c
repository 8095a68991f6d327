#include "core/run/lineage/lineage.h"

size_t lineage_find(const Lineage *lineage, Id genotype) {
    size_t low = 0;
    for (size_t high = lineage->taxa.count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        const Id id = lineage->taxa.items[middle].ancestry.id;
        if (id == genotype) {
            return middle;
        }
        if (id < genotype) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NOT_FOUND;
}

bool lineage_add(Lineage *lineage, Ancestry ancestry) {
    const size_t count = lineage->taxa.count;
    const Id last = count > 0 ? lineage->taxa.items[count - 1].ancestry.id : 0;
    if (ancestry.id <= last || ancestry.tick < 0 || count == UINT32_MAX) {
        return false;
    }
    size_t parents[2] = {NOT_FOUND, NOT_FOUND};
    for (size_t i = 0; i < COUNT_OF(parents); i++) {
        if (ancestry.parents[i] == 0) {
            continue;
        }
        parents[i] = lineage_find(lineage, ancestry.parents[i]);
        if (parents[i] == NOT_FOUND ||
            lineage->taxa.items[parents[i]].ancestry.tick > ancestry.tick) {
            return false;
        }
    }
    LIST_PUSH(&lineage->taxa,
              (Taxon){.ancestry = ancestry, .parent = parents[0], .second_parent = parents[1]});
    return true;
}

void lineage_begin_census(Lineage *lineage, int64_t tick) {
    LIST_PUSH(&lineage->censuses,
              (LineageCensus){.tick = tick, .first = lineage->headcounts.count});
}

bool lineage_count(Lineage *lineage, Id genotype, int64_t count) {
    const size_t taxon = lineage_find(lineage, genotype);
    if (taxon == NOT_FOUND || count < 1 || count > INT32_MAX || lineage->censuses.count == 0) {
        return false;
    }
    LineageCensus *census = &lineage->censuses.items[lineage->censuses.count - 1];
    LIST_PUSH(&lineage->headcounts, (Headcount){(uint32_t)taxon, (uint32_t)count});
    census->count++;
    census->total += count;
    return true;
}

void lineage_drop_last_census(Lineage *lineage) {
    if (lineage->censuses.count > 0) {
        lineage->headcounts.count = lineage->censuses.items[--lineage->censuses.count].first;
    }
}

static void reset_taxa(Lineage *lineage) {
    Taxon *taxa = lineage->taxa.items;
    for (size_t i = 0; i < lineage->taxa.count; i++) {
        const Taxon old = taxa[i];
        taxa[i] = (Taxon){.ancestry = old.ancestry,
                          .parent = old.parent,
                          .second_parent = old.second_parent,
                          .first_child = NOT_FOUND,
                          .next_sibling = NOT_FOUND,
                          .depth = old.parent != NOT_FOUND ? taxa[old.parent].depth + 1 : 0,
                          .first_seen = -1,
                          .last_seen = -1,
                          .clade_size = 1,
                          .clade_last_seen = old.ancestry.tick};
    }
}

static void note_census(Lineage *lineage, const LineageCensus *census, bool is_last) {
    for (size_t i = 0; i < census->count; i++) {
        const Headcount heads = lineage->headcounts.items[census->first + i];
        Taxon *taxon = &lineage->taxa.items[heads.taxon];
        taxon->first_seen = taxon->first_seen < 0 ? census->tick : taxon->first_seen;
        taxon->last_seen = census->tick;
        if (census->tick > taxon->clade_last_seen) {
            taxon->clade_last_seen = census->tick;
        }
        taxon->peak = heads.count > taxon->peak ? heads.count : taxon->peak;
        taxon->final_count = taxon->clade_final_count = is_last ? heads.count : 0;
        taxon->clade_weight += (double)heads.count / (double)census->total;
    }
}

void lineage_finish(Lineage *lineage) {
    reset_taxa(lineage);
    for (size_t i = 0; i < lineage->censuses.count; i++) {
        note_census(lineage, &lineage->censuses.items[i], i + 1 == lineage->censuses.count);
    }
    // Backwards, so that each clade is whole before it is added to its parent's.
    for (size_t i = lineage->taxa.count; i-- > 0;) {
        Taxon *child = &lineage->taxa.items[i];
        if (child->parent == NOT_FOUND) {
            continue;
        }
        Taxon *parent = &lineage->taxa.items[child->parent];
        child->next_sibling = parent->first_child;
        parent->first_child = i;
        parent->clade_size += child->clade_size;
        parent->clade_final_count += child->clade_final_count;
        parent->clade_weight += child->clade_weight;
        if (child->clade_last_seen > parent->clade_last_seen) {
            parent->clade_last_seen = child->clade_last_seen;
        }
    }
}

void lineage_free(Lineage *lineage) {
    LIST_FREE(&lineage->taxa);
    LIST_FREE(&lineage->censuses);
    LIST_FREE(&lineage->headcounts);
}

size_t lineage_census_at(const Lineage *lineage, int64_t tick) {
    size_t low = 0;
    for (size_t high = lineage->censuses.count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (lineage->censuses.items[middle].tick <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? low - 1 : NOT_FOUND;
}

static bool outranks(Headcount a, Headcount b) {
    return a.count != b.count ? a.count > b.count : a.taxon < b.taxon;
}

size_t lineage_commonest(const Lineage *lineage) {
    for (size_t at = lineage->censuses.count; at-- > 0;) {
        const LineageCensus *census = &lineage->censuses.items[at];
        if (census->count == 0) {
            continue;
        }
        Headcount best = lineage->headcounts.items[census->first];
        for (size_t i = 1; i < census->count; i++) {
            const Headcount heads = lineage->headcounts.items[census->first + i];
            best = outranks(heads, best) ? heads : best;
        }
        return best.taxon;
    }
    return NOT_FOUND;
}

int64_t lineage_gone_by(const Lineage *lineage, size_t taxon) {
    const Taxon *gone = &lineage->taxa.items[taxon];
    const size_t before = lineage_census_at(
        lineage, gone->last_seen >= 0 ? gone->last_seen : gone->ancestry.tick - 1);
    const size_t next = before != NOT_FOUND ? before + 1 : 0;
    return next < lineage->censuses.count ? lineage->censuses.items[next].tick : -1;
}
