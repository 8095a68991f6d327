#include "formats/results/phylogeny.h"

#include "formats/results/csv.h"

#include <inttypes.h>

static void write_ancestors(Csv *csv, const Id parents[2]) {
    char *list = parents[0] == 0 ? string_copy("[none]")
                 : parents[1] == 0 || parents[1] == parents[0]
                     ? string_printf("[%" PRId64 "]", parents[0])
                     : string_printf("[%" PRId64 ",%" PRId64 "]", parents[0], parents[1]);
    csv_string(csv, list);
    free(list);
}

static void write_integer_or(Csv *csv, bool is_known, int64_t value, const char *otherwise) {
    if (is_known) {
        csv_integer(csv, value);
    } else {
        csv_string(csv, otherwise);
    }
}

void phylogeny_to_csv(const Lineage *lineage, Text *out) {
    text_append(out, "id,ancestor_list,origin_time,destruction_time,founder,depth,first_bearer,"
                     "first_seen,last_seen,peak_count,final_count\n");
    Csv csv = {.out = out};
    for (size_t i = 0; i < lineage->taxa.count; i++) {
        const Taxon *taxon = &lineage->taxa.items[i];
        const Ancestry *ancestry = &taxon->ancestry;
        const int64_t gone_by = lineage_gone_by(lineage, i);
        csv_integer(&csv, ancestry->id);
        write_ancestors(&csv, ancestry->parents);
        csv_integer(&csv, ancestry->tick);
        write_integer_or(&csv, gone_by >= 0, gone_by, "inf");
        csv_integer(&csv, ancestry->founder);
        csv_integer(&csv, (int64_t)taxon->depth);
        write_integer_or(&csv, ancestry->first_bearer != 0, ancestry->first_bearer, NULL);
        write_integer_or(&csv, taxon->first_seen >= 0, taxon->first_seen, NULL);
        write_integer_or(&csv, taxon->last_seen >= 0, taxon->last_seen, NULL);
        csv_integer(&csv, taxon->peak);
        csv_integer(&csv, taxon->final_count);
        csv_end_row(&csv);
    }
}

// The letter keeps readers from taking an inner node's label for a support value.
static void write_label(const Taxon *taxa, size_t at, Text *out) {
    const size_t parent = taxa[at].parent;
    const int64_t start = parent != NOT_FOUND ? taxa[parent].ancestry.tick : 0;
    text_printf(out, "g%" PRId64 ":%" PRId64, taxa[at].ancestry.id, taxa[at].ancestry.tick - start);
}

// Without recursion, as a line can be longer than the stack allows.
static void write_clade(const Taxon *taxa, size_t founder, Text *out) {
    for (size_t at = founder;; at = taxa[at].next_sibling) {
        for (; taxa[at].first_child != NOT_FOUND; at = taxa[at].first_child) {
            text_append_char(out, '(');
        }
        write_label(taxa, at, out);
        while (at != founder && taxa[at].next_sibling == NOT_FOUND) {
            at = taxa[at].parent;
            text_append_char(out, ')');
            write_label(taxa, at, out);
        }
        if (at == founder) {
            return;
        }
        text_append_char(out, ',');
    }
}

void phylogeny_to_newick(const Lineage *lineage, Text *out) {
    for (size_t i = 0; i < lineage->taxa.count; i++) {
        if (lineage->taxa.items[i].parent == NOT_FOUND) {
            text_append_char(out, i == 0 ? '(' : ',');
            write_clade(lineage->taxa.items, i, out);
        }
    }
    text_append(out, lineage->taxa.count > 0 ? ");\n" : ";\n");
}
