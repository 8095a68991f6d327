#include "core/run/lineage/descent_edits.h"

// Grows faster than the count of equal genes, so that one exact pair outweighs two loose ones.
static uint8_t likeness_of(const Record *a, const Record *b, size_t gene_count) {
    if (a->kind != b->kind) {
        return 0;
    }
    size_t differing = 0;
    for (size_t i = 0; i < gene_count; i++) {
        differing += !value_equal(&a->genes[i], &b->genes[i]);
    }
    return differing < 5 ? (uint8_t)(128U >> differing) : 4;
}

static Pairing pair_records(const Genome *before, const Genome *after) {
    const size_t count = after->records.count;
    if (before == NULL) {
        return pairing_new(0, count);
    }
    uint8_t *likeness = NEW_ARRAY(uint8_t, before->records.count * count);
    for (size_t i = 0; i < before->records.count; i++) {
        for (size_t j = 0; j < count; j++) {
            likeness[i * count + j] =
                likeness_of(&before->records.items[i], &after->records.items[j],
                            genome_kind(after, j)->genes.count);
        }
    }
    const Pairing pairing = pairing_align(likeness, before->records.count, count);
    free(likeness);
    return pairing;
}

RecordEdits record_edits_find(const Genome *before, const Genome *after) {
    RecordEdits edits = {0};
    Pairing pairing = pair_records(before, after);
    size_t old = 0;
    for (size_t now = 0; now <= after->records.count; now++) {
        while (before != NULL && old < before->records.count &&
               pairing.to_after[old] == NOT_FOUND) {
            LIST_PUSH(&edits,
                      (RecordEdit){CHANGE_REMOVED, now, .before = &before->records.items[old]});
            old++;
        }
        if (now == after->records.count) {
            break;
        }
        const Record *record = &after->records.items[now];
        if (before == NULL || pairing.to_before[now] == NOT_FOUND) {
            LIST_PUSH(&edits, (RecordEdit){CHANGE_ADDED, now, .after = record});
            continue;
        }
        const Record *partner = &before->records.items[old++];
        for (size_t i = 0; i < genome_kind(after, now)->genes.count; i++) {
            if (!value_equal(&partner->genes[i], &record->genes[i])) {
                LIST_PUSH(&edits, (RecordEdit){CHANGE_VALUE, now, partner, record, i});
            }
        }
    }
    pairing_free(&pairing);
    return edits;
}
