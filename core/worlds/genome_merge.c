#include "core/worlds/genome_merge.h"

#include "core/base/field_text.h"
#include "core/worlds/text_merge.h"
#include "core/worlds/world.h"

typedef struct Merger {
    const Genome *base, *mine, *theirs;
    size_t *in_mine, *in_theirs; // for each of the base's records, its counterpart or NOT_FOUND
    Genome *merged;
    Diagnostics *clashes;
} Merger;

typedef enum Likeness { ALIKE_IN_ALL, ALIKE_IN_NAME, ALIKE_BUT_FOR_ID, LIKENESS_COUNT } Likeness;

#define FOR_EACH_CHILD(child, genome, parent)                                                      \
    for (size_t child = (parent) + 1, child##_end = genome_record_end(genome, parent);             \
         (child) < child##_end; (child) = genome_record_end(genome, child))

// Such genes tell a record from its siblings.
static bool is_naming(const Field *field) {
    static const char *const NAMES[] = {"id", "name", "key", "from", "to"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (string_equal(field->name, NAMES[i])) {
            return true;
        }
    }
    return false;
}

static const Value *gene_of(const Genome *genome, size_t record, size_t gene) {
    return &genome->records.items[record].genes[gene];
}

static bool are_alike(const Genome *a, size_t in_a, const Genome *b, size_t in_b, Likeness how) {
    const RecordKind *kind = genome_kind(a, in_a);
    bool alike = kind == genome_kind(b, in_b);
    for (size_t i = 0; alike && i < kind->genes.count; i++) {
        const Field *field = &kind->genes.fields[i];
        const bool counts = how == ALIKE_IN_NAME
                                ? is_naming(field)
                                : how == ALIKE_IN_ALL || !string_equal(field->name, "id");
        alike = !counts || value_equal(gene_of(a, in_a, i), gene_of(b, in_b, i));
    }
    return alike;
}

static bool are_wholly_alike(const Genome *a, size_t in_a, const Genome *b, size_t in_b) {
    const size_t count = genome_record_end(a, in_a) - in_a;
    bool alike = count == genome_record_end(b, in_b) - in_b;
    for (size_t i = 0; alike && i < count; i++) {
        alike = are_alike(a, in_a + i, b, in_b + i, ALIKE_IN_ALL);
    }
    return alike;
}

static void pair_children(const Genome *a, size_t parent, const Genome *b, size_t *pairs,
                          bool *is_taken) {
    for (Likeness how = 0; how < LIKENESS_COUNT; how++) {
        FOR_EACH_CHILD(child, a, parent) {
            FOR_EACH_CHILD(other, b, pairs[parent]) {
                if (pairs[child] != NOT_FOUND) {
                    break;
                }
                if (!is_taken[other] && are_alike(a, child, b, other, how)) {
                    pairs[child] = other;
                    is_taken[other] = true;
                    pair_children(a, child, b, pairs, is_taken);
                }
            }
        }
    }
}

// For each record of `a`, its counterpart in `b` or NOT_FOUND. The caller frees.
static size_t *pair_records(const Genome *a, const Genome *b) {
    size_t *pairs = NEW_ARRAY(size_t, a->records.count);
    bool *is_taken = NEW_ARRAY(bool, b->records.count);
    for (size_t i = 1; i < a->records.count; i++) {
        pairs[i] = NOT_FOUND;
    }
    pair_children(a, 0, b, pairs, is_taken);
    free(is_taken);
    return pairs;
}

void genome_take_sources(Genome *genome, const Genome *opened) {
    if (genome->world != opened->world) {
        return;
    }
    size_t *pairs = pair_records(genome, opened);
    for (size_t i = 0; i < genome->records.count; i++) {
        genome->records.items[i].source =
            pairs[i] != NOT_FOUND ? opened->records.items[pairs[i]].source : NOT_FOUND;
    }
    free(pairs);
}

static size_t origin_of(const Merger *merger, const size_t *pairs, size_t record) {
    for (size_t i = 0; i < merger->base->records.count; i++) {
        if (pairs[i] == record) {
            return i;
        }
    }
    return NOT_FOUND;
}

// Such as "link dead eat". The caller frees.
static char *record_title(const Genome *genome, size_t record) {
    const RecordKind *kind = genome_kind(genome, record);
    Text title = {0};
    text_append(&title, kind->name);
    for (size_t i = 0; record > 0 && i < kind->genes.count; i++) {
        if (is_naming(&kind->genes.fields[i])) {
            text_append(&title, string_equal(kind->genes.fields[i].name, "to") ? "->" : " ");
            field_display(&kind->genes.fields[i], gene_of(genome, record, i), &title);
        }
    }
    return text_release(&title);
}

static void clash(Merger *merger, const Genome *genome, size_t record, const char *how) {
    char *title = record_title(genome, record);
    diagnose_error(merger->clashes, "%s: %s", title, how);
    free(title);
}

static void clash_in_gene(Merger *merger, size_t record, const Field *field, const Value *mine,
                          const Value *theirs) {
    Text how = {0};
    text_printf(&how, "%s is ", field->name);
    if (field->type == FIELD_TEXT) {
        text_append(&how, "changed both here and in the file");
    } else {
        field_display(field, mine, &how);
        text_append(&how, " here, and ");
        field_display(field, theirs, &how);
        text_append(&how, " in the file");
    }
    clash(merger, merger->base, record, how.bytes);
    text_free(&how);
}

static size_t append_copy(Genome *genome, const Genome *from, size_t record) {
    Record copy = from->records.items[record];
    copy.genes = values_copy(copy.genes, genome_kind(from, record)->genes.count);
    LIST_PUSH(&genome->records, copy);
    return genome->records.count - 1;
}

static void append_whole(Merger *merger, const Genome *from, size_t record) {
    const size_t end = genome_record_end(from, record);
    for (size_t i = record; i < end; i++) {
        const size_t copy = append_copy(merger->merged, from, i);
        if (from == merger->mine) {
            merger->merged->records.items[copy].source = NOT_FOUND;
        }
    }
}

static void merge_genes(Merger *merger, size_t record, Value *genes) {
    const RecordKind *kind = genome_kind(merger->base, record);
    for (size_t i = 0; i < kind->genes.count; i++) {
        const Field *field = &kind->genes.fields[i];
        const Value *base = gene_of(merger->base, record, i);
        const Value *mine = gene_of(merger->mine, merger->in_mine[record], i);
        if (value_equal(mine, base) || value_equal(mine, &genes[i])) {
            continue;
        }
        if (value_equal(&genes[i], base)) {
            value_free(&genes[i]);
            genes[i] = value_copy(mine);
            continue;
        }
        char *text = field->type == FIELD_TEXT && !is_naming(field)
                         ? text_merge(value_text(base), value_text(mine), value_text(&genes[i]),
                                      string_equal(field->name, kind->content))
                         : NULL;
        if (text != NULL) {
            value_set_text(&genes[i], text);
        } else {
            clash_in_gene(merger, record, field, mine, &genes[i]);
        }
        free(text);
    }
}

// Whether they added a record of this name too, within the counterpart of the base's `parent`.
static bool is_added_by_both(Merger *merger, size_t parent, size_t added) {
    FOR_EACH_CHILD(other, merger->theirs, merger->in_theirs[parent]) {
        if (are_alike(merger->mine, added, merger->theirs, other, ALIKE_IN_NAME) &&
            origin_of(merger, merger->in_theirs, other) == NOT_FOUND) {
            if (!are_wholly_alike(merger->mine, added, merger->theirs, other)) {
                clash(merger, merger->mine, added, "added both here and in the file, differently");
            }
            return true;
        }
    }
    return false;
}

// Appends my new children of `parent`, from `first` up to one that both sides still have.
static void append_my_additions(Merger *merger, size_t parent, size_t first) {
    const size_t end = genome_record_end(merger->mine, merger->in_mine[parent]);
    for (size_t child = first; child < end; child = genome_record_end(merger->mine, child)) {
        const size_t origin = origin_of(merger, merger->in_mine, child);
        if (origin != NOT_FOUND && merger->in_theirs[origin] != NOT_FOUND) {
            return;
        }
        if (origin == NOT_FOUND && !is_added_by_both(merger, parent, child)) {
            append_whole(merger, merger->mine, child);
        } else if (origin != NOT_FOUND &&
                   !are_wholly_alike(merger->base, origin, merger->mine, child)) {
            clash(merger, merger->base, origin, "changed here, and removed from the file");
        }
    }
}

static void merge_record(Merger *merger, size_t record) {
    const size_t copy = append_copy(merger->merged, merger->theirs, merger->in_theirs[record]);
    merge_genes(merger, record, merger->merged->records.items[copy].genes);
    append_my_additions(merger, record, merger->in_mine[record] + 1);
    FOR_EACH_CHILD(child, merger->theirs, merger->in_theirs[record]) {
        const size_t origin = origin_of(merger, merger->in_theirs, child);
        if (origin == NOT_FOUND) {
            append_whole(merger, merger->theirs, child);
        } else if (merger->in_mine[origin] != NOT_FOUND) {
            merge_record(merger, origin);
            append_my_additions(merger, record,
                                genome_record_end(merger->mine, merger->in_mine[origin]));
        } else if (!are_wholly_alike(merger->base, origin, merger->theirs, child)) {
            clash(merger, merger->base, origin, "removed here, and changed in the file");
        }
    }
}

static void check_together(const Genome *merged, Diagnostics *clashes) {
    Diagnostics found = {0};
    genome_check(merged, &found);
    for (size_t i = 0; i < found.count; i++) {
        if (found.items[i].severity == SEVERITY_ERROR) {
            diagnose_error(clashes, "with both edits, %s", found.items[i].message);
        }
    }
    diagnostics_free(&found);
}

Genome *genome_merge(const Genome *base, const Genome *mine, const Genome *theirs,
                     Diagnostics *clashes) {
    if (theirs->world != base->world || mine->world != base->world) {
        diagnose_error(clashes, "the two creatures are of different worlds");
        return NULL;
    }
    const size_t first = clashes->count;
    const bool is_renamed = !string_equal(mine->name, base->name);
    if (is_renamed && !string_equal(theirs->name, base->name) &&
        !string_equal(theirs->name, mine->name)) {
        diagnose_error(clashes, "the name is \"%s\" here, and \"%s\" in the file", mine->name,
                       theirs->name);
    }
    Genome *merged = genome_new(base->world, is_renamed ? mine->name : theirs->name);
    genome_remove(merged, 0);
    Merger merger = {base,   mine,   theirs, pair_records(base, mine), pair_records(base, theirs),
                     merged, clashes};
    merge_record(&merger, 0);
    free(merger.in_mine);
    free(merger.in_theirs);
    if (clashes->count == first) {
        check_together(merged, clashes);
    }
    if (clashes->count > first) {
        genome_free(merged);
        return NULL;
    }
    return merged;
}
