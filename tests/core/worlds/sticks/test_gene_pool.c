#include "core/worlds/sticks/gene_pool.h"
#include "core/worlds/sticks/genes.h"
#include "core/worlds/sticks/sticks.h"
#include "tests/core/worlds/sticks/breeding.h"

typedef struct Bench {
    GenePool *pool;
    PoolRules rules;
    Random random;
    Id last_id;
} Bench;

static Bench bench_new(int64_t capacity) {
    const Bench bench = {.pool = gene_pool_new(),
                         .rules = {.capacity = capacity,
                                   .deletion = DELETE_WORST,
                                   .fitness.weights[MEASURE_VELOCITY] = 1,
                                   .dissimilarity = {.degree = 1, .neurons = 0.1}}};
    gene_pool_configure(bench.pool, &bench.rules);
    return bench;
}

static bool die(Bench *bench, const char *text, double velocity) {
    Genotype *genotype = genotype_new(sticks_genome_new(&STICKS, "", ENCODING_F1, text),
                                      (Ancestry){.id = ++bench->last_id});
    const double criteria[CRITERION_COUNT] = {[MEASURE_VELOCITY] = velocity};
    const bool is_recorded =
        gene_pool_record(bench->pool, genotype, bench->last_id, criteria, &bench->random);
    genotype_release(genotype);
    return is_recorded;
}

static void speciate(Bench *bench) {
    bench->rules.fitness.speciates = true;
    gene_pool_configure(bench->pool, &bench->rules);
}

TEST(identical_genes_share_an_entry_and_their_mean) {
    const double velocities[] = {1, 2, 6};
    const double means[] = {1, 1.5, 3};
    Bench bench = bench_new(10);
    for (size_t i = 0; i < COUNT_OF(velocities); i++) {
        assert_true(die(&bench, "XX", velocities[i]));
        assert_int_equal(gene_pool_count(bench.pool), 1);
        assert_int_equal(gene_pool_at(bench.pool, 0)->instances, i + 1);
        assert_same_real(gene_pool_at(bench.pool, 0)->fitness, means[i]);
    }
    die(&bench, "X", 7);
    assert_same_real(gene_pool_summary(bench.pool)->mean_fitness, 4);
    assert_int_equal(gene_pool_summary(bench.pool)->best, 1);
    gene_pool_free(bench.pool);
}

TEST(the_capacity_limits_instances_which_leave_one_at_a_time) {
    Bench bench = bench_new(3);
    die(&bench, "X", 1);
    die(&bench, "X", 1);
    die(&bench, "XX", 2);
    die(&bench, "XXX", 3);
    assert_int_equal(gene_pool_count(bench.pool), 3);
    assert_int_equal(gene_pool_at(bench.pool, 0)->instances, 1);
    die(&bench, "XXX", 3);
    assert_int_equal(gene_pool_count(bench.pool), 2);
    assert_same_real(gene_pool_summary(bench.pool)->worst_fitness, 2);

    bench.rules.capacity = 0;
    gene_pool_configure(bench.pool, &bench.rules);
    die(&bench, "X", 9);
    assert_int_equal(gene_pool_select(bench.pool, &bench.random), NOT_FOUND);
    gene_pool_free(bench.pool);
}

TEST(a_reset_keeps_the_genotypes_and_forgets_their_means) {
    Bench bench = bench_new(10);
    die(&bench, "X", 100);
    die(&bench, "XX", 100);
    gene_pool_reset_performance(bench.pool);
    assert_int_equal(gene_pool_summary(bench.pool)->best, NOT_FOUND);
    assert_in_range(gene_pool_select(bench.pool, &bench.random), 0, 1);
    die(&bench, "XX", -3);
    assert_int_equal(gene_pool_count(bench.pool), 2);
    assert_int_equal(gene_pool_summary(bench.pool)->best, 1);
    assert_same_real(gene_pool_summary(bench.pool)->best_fitness, -3);
    gene_pool_free(bench.pool);
}

TEST(speciation_multiplies_by_the_mean_over_the_other_instances) {
    Bench bench = bench_new(10);
    speciate(&bench);
    die(&bench, "X", 3);
    assert_same_real(gene_pool_at(bench.pool, 0)->fitness, 3);
    die(&bench, "X", 3);
    die(&bench, "XX", 6);
    die(&bench, "XXX", 9);
    // Each further stick adds 2 to the dissimilarity.
    assert_near(gene_pool_at(bench.pool, 0)->fitness, 3 * (1 + 3 + 5) / 3.0, 1e-12);
    assert_near(gene_pool_at(bench.pool, 1)->fitness, 6 * (3 + 3 + 3) / 3.0, 1e-12);
    assert_near(gene_pool_at(bench.pool, 2)->fitness, 9 * (5 + 5 + 3) / 3.0, 1e-12);

    bench.rules.dissimilarity.degree = 0.5;
    gene_pool_configure(bench.pool, &bench.rules);
    assert_near(gene_pool_at(bench.pool, 1)->fitness, 12, 1e-12);
    gene_pool_free(bench.pool);
}

TEST(a_new_genotype_costs_one_row_of_dissimilarities_and_a_clone_none) {
    enum { CAPACITY = 20 };
    Bench bench = bench_new(CAPACITY);
    speciate(&bench);
    Text text = {0};
    for (int i = 0; i < 3 * CAPACITY; i++) {
        const int64_t before = gene_pool_dissimilarity_count(bench.pool);
        const size_t others = gene_pool_count(bench.pool);
        text_append(&text, i % 4 == 0 ? "X" : "[N]");
        for (int life = 0; life < 2; life++) {
            die(&bench, text_string(&text), exp(i));
            gene_pool_select(bench.pool, &bench.random);
            assert_int_equal(gene_pool_dissimilarity_count(bench.pool) - before, others);
        }
    }
    text_free(&text);
    gene_pool_free(bench.pool);
}

TEST(a_mate_is_close_and_drawn_by_roulette_unless_selection_is_random) {
    enum { DRAWS = 10000 };
    Bench bench = bench_new(10);
    die(&bench, "X", 5);
    die(&bench, "X[N]", 1);
    die(&bench, "X[T]", 3);
    die(&bench, "XX", 100);
    bench.rules.mate_dissimilarity = 2;
    for (int is_random = 0; is_random < 2; is_random++) {
        bench.rules.selection = is_random ? SELECT_RANDOM : SELECT_TOURNAMENT;
        bench.rules.tournament_size = 5;
        gene_pool_configure(bench.pool, &bench.rules);
        int hits = 0;
        for (int i = 0; i < DRAWS; i++) {
            const size_t mate = gene_pool_select_mate(bench.pool, 0, &bench.random);
            assert_in_range(mate, 1, 2);
            hits += mate == 2 ? 1 : 0;
        }
        assert_share(hits, DRAWS, is_random ? 0.5 : 0.75);
    }
    assert_int_equal(gene_pool_select_mate(bench.pool, 3, &bench.random), NOT_FOUND);
    gene_pool_free(bench.pool);
}

TEST(only_finite_numbers_reach_the_pool) {
    Bench bench = bench_new(10);
    bench.rules.fitness.scales = true;
    bench.rules.fitness.weights[MEASURE_VELOCITY] = 1e4;
    speciate(&bench);
    die(&bench, "X", 2);
    assert_false(die(&bench, "X", (double)NAN));
    assert_false(die(&bench, "XX", -(double)INFINITY));
    assert_int_equal(gene_pool_count(bench.pool), 1);
    assert_same_real(gene_pool_at(bench.pool, 0)->fitness, 2e4);
    die(&bench, "XX", 1e308);
    die(&bench, "XXX", -1e308);
    assert_true(isfinite(gene_pool_summary(bench.pool)->deviation));
    for (size_t i = 0; i < 3; i++) {
        assert_true(isfinite(gene_pool_at(bench.pool, i)->scaled_fitness));
    }
    gene_pool_free(bench.pool);
}

static Bench saved_bench(Snapshot *snapshot) {
    Bench bench = bench_new(4);
    speciate(&bench);
    die(&bench, "X(X,X)", 1);
    gene_pool_reset_performance(bench.pool);
    die(&bench, "X", 0.1);
    die(&bench, "X", 0.7);
    die(&bench, "X[T]X", 1 / 3.0);
    gene_pool_save(bench.pool, snapshot);
    return bench;
}

TEST(a_loaded_pool_goes_on_as_the_saved_one) {
    Snapshot snapshot = {0};
    Bench saved = saved_bench(&snapshot);
    Bench loaded = saved;
    loaded.pool = gene_pool_new();
    speciate(&loaded);
    Diagnostics diagnostics = {0};
    gene_pool_load(loaded.pool, &(SnapshotReader){&snapshot, &diagnostics, false});
    assert_no_diagnostics(&diagnostics);
    snapshot_free(&snapshot);
    for (int round = 0; round < 3; round++) {
        assert_int_equal(gene_pool_count(loaded.pool), gene_pool_count(saved.pool));
        for (size_t i = 0; i < gene_pool_count(saved.pool); i++) {
            const PoolEntry *a = gene_pool_at(saved.pool, i);
            const PoolEntry *b = gene_pool_at(loaded.pool, i);
            assert_string_equal(sticks_text(a->genotype->genome), sticks_text(b->genotype->genome));
            assert_int_equal(a->instances, b->instances);
            assert_int_equal(a->generation, b->generation);
            assert_same_real(a->scaled_fitness, b->scaled_fitness);
        }
        die(&saved, "XXX", round);
        die(&loaded, "XXX", round);
    }
    gene_pool_free(saved.pool);
    gene_pool_free(loaded.pool);
}

static Column *column_named(Snapshot *snapshot, const char *name) {
    size_t index = 0;
    while (!string_equal(snapshot->items[index].name, name)) {
        REQUIRE(++index < snapshot->count);
    }
    return &snapshot->items[index];
}

TEST(a_damaged_snapshot_is_refused) {
    const char *const columns[] = {"pool-criteria",   "pool-instances", "pool-instances",
                                   "pool-generation", "pool-genotype",  "pool-criteria"};
    for (size_t fault = 0; fault < COUNT_OF(columns); fault++) {
        Snapshot snapshot = {0};
        Bench bench = saved_bench(&snapshot);
        Column *column = column_named(&snapshot, columns[fault]);
        if (fault == 0) {
            column->reals[CRITERION_COUNT] = (double)NAN;
        } else if (column->type == COLUMN_INTEGER) {
            column->integers[1] = fault == 1 ? MOST_POOL_INSTANCES : -1;
        } else if (column->type == COLUMN_GENOTYPE) {
            genotype_release(column->genotypes[1]);
            column->genotypes[1] = genotype_retain(column->genotypes[0]);
        } else {
            column->count--;
        }
        gene_pool_clear(bench.pool);
        Diagnostics diagnostics = {0};
        gene_pool_load(bench.pool, &(SnapshotReader){&snapshot, &diagnostics, false});
        assert_diagnosed(&diagnostics, columns[fault]);
        snapshot_free(&snapshot);
        gene_pool_free(bench.pool);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(identical_genes_share_an_entry_and_their_mean),
        cmocka_unit_test(the_capacity_limits_instances_which_leave_one_at_a_time),
        cmocka_unit_test(a_reset_keeps_the_genotypes_and_forgets_their_means),
        cmocka_unit_test(speciation_multiplies_by_the_mean_over_the_other_instances),
        cmocka_unit_test(a_new_genotype_costs_one_row_of_dissimilarities_and_a_clone_none),
        cmocka_unit_test(a_mate_is_close_and_drawn_by_roulette_unless_selection_is_random),
        cmocka_unit_test(only_finite_numbers_reach_the_pool),
        cmocka_unit_test(a_loaded_pool_goes_on_as_the_saved_one),
        cmocka_unit_test(a_damaged_snapshot_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
