#include "core/network/cover.h"

enum { MOST_SEARCHED_BITS = 6, MOST_SEARCHED_ROWS = 64, SEARCH_EFFORT = 20000 };

typedef struct Problem {
    const uint8_t *needs;
    uint32_t all_bits;
} Problem;

// An "or", a name and a joining word for each condition, and a "not" for each false one.
static size_t term_length(Term term) {
    const int negations = __builtin_popcount(term.mask & ~term.value);
    return 1 + 2 * (size_t)__builtin_popcount(term.mask) + (size_t)negations;
}

size_t cover_length(const Terms *terms) {
    size_t length = 0;
    for (size_t i = 0; i < terms->count; i++) {
        length += term_length(terms->items[i]);
    }
    return length;
}

// Steps through a term's rows, which start at its value. Returns false after the last.
static bool next_row(Problem problem, Term term, uint32_t *row) {
    const uint32_t open = problem.all_bits & ~term.mask;
    *row = term.value | (((*row & open) - open) & open);
    return *row != term.value;
}

static bool is_allowed(Problem problem, Term term) {
    uint32_t row = term.value;
    while (problem.needs[row] != ROW_BARRED) {
        if (!next_row(problem, term, &row)) {
            return true;
        }
    }
    return false;
}

// Drops each condition that can go.
static Term widen(Problem problem, Term term) {
    for (uint32_t bit = 1; bit <= problem.all_bits; bit *= 2) {
        if ((term.mask & bit) != 0 && is_allowed(problem, (Term){term.mask, term.value ^ bit})) {
            term = (Term){term.mask & ~bit, term.value & ~bit};
        }
    }
    return term;
}

static void count_holders(Problem problem, Term term, int32_t change, int32_t *holders) {
    uint32_t row = term.value;
    do {
        holders[row] += change;
    } while (next_row(problem, term, &row));
}

static bool is_spare(Problem problem, Term term, const int32_t *holders) {
    uint32_t row = term.value;
    while (problem.needs[row] != ROW_NEEDED || holders[row] > 1) {
        if (!next_row(problem, term, &row)) {
            return true;
        }
    }
    return false;
}

static void drop_spare_terms(Problem problem, Terms *terms, int32_t *holders) {
    size_t kept = 0;
    for (size_t i = 0; i < terms->count; i++) {
        if (is_spare(problem, terms->items[i], holders)) {
            count_holders(problem, terms->items[i], -1, holders);
        } else {
            terms->items[kept++] = terms->items[i];
        }
    }
    terms->count = kept;
}

typedef struct Prime {
    Term term;
    uint64_t rows; // the needed ones that it holds
} Prime;

typedef struct Search {
    LIST(Prime) primes;
    Term chosen[MOST_SEARCHED_ROWS];
    Terms *best;
    size_t best_length;
    int32_t effort;
} Search;

static void find_primes(Problem problem, Search *search) {
    for (uint32_t mask = 0; mask <= problem.all_bits; mask++) {
        for (uint32_t value = 0; value <= mask; value++) {
            Prime prime = {.term = {mask, value}};
            if ((value & ~mask) != 0 || !is_allowed(problem, prime.term) ||
                widen(problem, prime.term).mask != mask) {
                continue;
            }
            uint32_t row = value;
            do {
                prime.rows |= (uint64_t)(problem.needs[row] == ROW_NEEDED) << row;
            } while (next_row(problem, prime.term, &row));
            LIST_PUSH(&search->primes, prime);
        }
    }
}

// Of the rows `left`, the one that leaves the least choice.
static uint64_t hardest_row(const Search *search, uint64_t left) {
    uint64_t hardest = 0;
    size_t fewest = SIZE_MAX;
    for (; left != 0 && fewest > 1; left &= left - 1) {
        const uint64_t row = left & ~(left - 1);
        size_t count = 0;
        for (size_t i = 0; i < search->primes.count; i++) {
            count += (search->primes.items[i].rows & row) != 0;
        }
        if (count < fewest) {
            fewest = count;
            hardest = row;
        }
    }
    return hardest;
}

// NOLINTNEXTLINE(misc-no-recursion): each level covers another of at most 64 rows
static void search_on(Search *search, uint64_t left, size_t depth, size_t length) {
    if (length >= search->best_length || search->effort-- <= 0) {
        return;
    }
    if (left == 0) {
        search->best->count = 0;
        for (size_t i = 0; i < depth; i++) {
            LIST_PUSH(search->best, search->chosen[i]);
        }
        search->best_length = length;
        return;
    }
    const uint64_t row = hardest_row(search, left);
    for (size_t i = 0; i < search->primes.count; i++) {
        const Prime prime = search->primes.items[i];
        if ((prime.rows & row) != 0) {
            search->chosen[depth] = prime.term;
            search_on(search, left & ~prime.rows, depth + 1, length + term_length(prime.term));
        }
    }
}

static void shorten(Problem problem, Terms *terms) {
    Search search = {.best = terms, .best_length = cover_length(terms), .effort = SEARCH_EFFORT};
    find_primes(problem, &search);
    uint64_t needed = 0;
    for (size_t i = 0; i < search.primes.count; i++) {
        needed |= search.primes.items[i].rows;
    }
    search_on(&search, needed, 0, 0);
    LIST_FREE(&search.primes);
}

static int by_width(const void *a, const void *b) {
    const Term *first = a;
    const Term *second = b;
    if (term_length(*first) != term_length(*second)) {
        return term_length(*first) < term_length(*second) ? -1 : 1;
    }
    return first->mask != second->mask ? (int)second->mask - (int)first->mask
                                       : (int)second->value - (int)first->value;
}

Terms cover_find(const uint8_t *needs, size_t bit_count) {
    const Problem problem = {needs, (UINT32_C(1) << bit_count) - 1};
    Terms terms = {0};
    int32_t *holders = NEW_ARRAY(int32_t, (size_t)problem.all_bits + 1);
    for (uint32_t row = 0; row <= problem.all_bits; row++) {
        if (needs[row] == ROW_NEEDED && holders[row] == 0) {
            const Term term = widen(problem, (Term){problem.all_bits, row});
            count_holders(problem, term, 1, holders);
            LIST_PUSH(&terms, term);
        }
    }
    drop_spare_terms(problem, &terms, holders);
    free(holders);
    if (terms.count > 0 && bit_count <= MOST_SEARCHED_BITS) {
        shorten(problem, &terms);
    }
    if (terms.count > 1) {
        qsort(terms.items, terms.count, sizeof *terms.items, by_width);
    }
    return terms;
}
