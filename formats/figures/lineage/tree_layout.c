#include "formats/figures/lineage/tree_layout.h"

#include <stdlib.h>

// What decides which of a genotype and its children carries a line on.
typedef struct Claim {
    int64_t last_seen, final_count;
    double weight;
} Claim;

static bool outlasts(Claim a, Claim b) {
    if (a.last_seen != b.last_seen) {
        return a.last_seen > b.last_seen;
    }
    return a.final_count != b.final_count ? a.final_count > b.final_count : a.weight > b.weight;
}

static size_t find_heir(const Lineage *lineage, size_t index) {
    const Taxon *taxa = lineage->taxa.items;
    Claim best = {taxa[index].last_seen, taxa[index].final_count, -1};
    size_t heir = NOT_FOUND;
    for (size_t i = taxa[index].first_child; i != NOT_FOUND; i = taxa[i].next_sibling) {
        const Claim claim = {taxa[i].clade_last_seen, taxa[i].clade_final_count,
                             taxa[i].clade_weight};
        if (outlasts(claim, best)) {
            best = claim;
            heir = i;
        }
    }
    return heir;
}

static int compare_lines(const void *left, const void *right) {
    const TreeLine *a = left;
    const TreeLine *b = right;
    if (a->weight != b->weight) {
        return a->weight > b->weight ? -1 : 1;
    }
    return (a->head > b->head) - (a->head < b->head);
}

TreeLines tree_lines_new(const Lineage *lineage) {
    const Taxon *taxa = lineage->taxa.items;
    const size_t count = lineage->taxa.count;
    TreeLines tree = {.line_of = NEW_ARRAY(size_t, count), .heir_of = NEW_ARRAY(size_t, count)};
    for (size_t i = 0; i < count; i++) {
        tree.heir_of[i] = find_heir(lineage, i);
        if (taxa[i].parent == NOT_FOUND || tree.heir_of[taxa[i].parent] != i) {
            LIST_PUSH(&tree.lines, (TreeLine){.head = i,
                                              .first = taxa[i].ancestry.tick,
                                              .last = taxa[i].clade_last_seen,
                                              .weight = taxa[i].clade_weight});
        }
    }
    if (tree.lines.count > 0) {
        qsort(tree.lines.items, tree.lines.count, sizeof *tree.lines.items, compare_lines);
    }
    for (size_t i = 0; i < tree.lines.count; i++) {
        TreeLine *line = &tree.lines.items[i];
        const size_t parent = taxa[line->head].parent;
        line->parent = parent != NOT_FOUND ? tree.line_of[parent] : NOT_FOUND;
        for (size_t taxon = line->head; taxon != NOT_FOUND; taxon = tree.heir_of[taxon]) {
            tree.line_of[taxon] = i;
        }
    }
    return tree;
}

void tree_lines_free(TreeLines *tree) {
    LIST_FREE(&tree->lines);
    free(tree->line_of);
    free(tree->heir_of);
    *tree = (TreeLines){0};
}

typedef struct Choice {
    TreeRow row;  // whose parent is another choice
    size_t place; // its row
    size_t head;
    size_t size;      // its own row and those of its descendants
    size_t next_free; // the row after the last that its children may still take
} Choice;

static int compare_heads(const void *left, const void *right) {
    const Choice *a = left;
    const Choice *b = right;
    return (a->head > b->head) - (a->head < b->head);
}

// The eldest child goes farthest from its parent, so its link passes only lines that begin later.
static void arrange(const TreeLines *tree, Choice *choices, size_t count, TreeRow *rows) {
    qsort(choices, count, sizeof *choices, compare_heads);
    for (size_t i = count; i-- > 0;) {
        Choice *choice = &choices[i];
        const size_t above = tree->lines.items[choice->row.line].parent;
        Choice *parent = above == NOT_FOUND
                             ? NULL
                             : bsearch(&(Choice){.head = tree->lines.items[above].head}, choices, i,
                                       sizeof *choices, compare_heads);
        choice->size++;
        choice->row.parent = parent != NULL ? (size_t)(parent - choices) : NOT_FOUND;
        if (parent != NULL) {
            parent->size += choice->size;
        }
    }
    size_t roots_end = 0;
    for (size_t i = 0; i < count; i++) {
        Choice *choice = &choices[i];
        TreeRow row = choice->row;
        if (row.parent == NOT_FOUND) {
            choice->place = roots_end;
            roots_end += choice->size;
        } else {
            Choice *parent = &choices[row.parent];
            choice->place = parent->next_free -= choice->size;
            row.parent = parent->place;
        }
        choice->next_free = choice->place + choice->size;
        rows[choice->place] = row;
    }
}

static bool reaches_into(const TreeLine *line, ChartAxis ticks) {
    return (double)line->first <= ticks.high && (double)line->last >= ticks.low;
}

TreeRows tree_rows_new(const Lineage *lineage, const TreeLines *tree, ChartAxis ticks,
                       size_t most_rows, size_t marked) {
    TreeRows shown = {0};
    LIST(Choice) choices = {0};
    bool *is_chosen = NEW_ARRAY(bool, tree->lines.count);
    for (size_t taxon = marked; taxon != NOT_FOUND;) {
        const size_t index = tree->line_of[taxon];
        const TreeLine *line = &tree->lines.items[index];
        if (reaches_into(line, ticks)) {
            is_chosen[index] = true;
            LIST_PUSH(&choices,
                      (Choice){.row = {.line = index, .marked_to = taxon}, .head = line->head});
        }
        taxon = lineage->taxa.items[line->head].parent;
    }
    for (size_t i = 0; i < tree->lines.count; i++) {
        const TreeLine *line = &tree->lines.items[i];
        if (!reaches_into(line, ticks)) {
            continue;
        }
        shown.candidates++;
        if (!is_chosen[i] && choices.count < most_rows) {
            LIST_PUSH(&choices,
                      (Choice){.row = {.line = i, .marked_to = NOT_FOUND}, .head = line->head});
        }
    }
    if (choices.count > 0) {
        LIST_RESERVE(&shown.rows, choices.count);
        shown.rows.count = choices.count;
        arrange(tree, choices.items, choices.count, shown.rows.items);
    }
    free(is_chosen);
    LIST_FREE(&choices);
    return shown;
}

void tree_rows_free(TreeRows *rows) {
    LIST_FREE(&rows->rows);
    rows->candidates = 0;
}
