// A gene pool from a recording to a file, and from there into a new run.
#include "formats/recording/recording.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#define BIOTOPE(scratch, ...) succeed_in((scratch), WORDS("biotope", __VA_ARGS__))

typedef struct Opened {
    Recording *recording;
    Run *run; // at the last tick
} Opened;

static Opened open_run(Scratch *scratch, const char *name) {
    Diagnostics diagnostics = {0};
    Opened opened = {.recording = recording_open(scratch_path(scratch, name), &diagnostics)};
    REQUIRE(opened.recording != NULL);
    opened.run = recording_run_at(opened.recording, recording_summary(opened.recording)->last_tick,
                                  &diagnostics);
    assert_no_diagnostics(&diagnostics);
    REQUIRE(opened.run != NULL);
    return opened;
}

static void close_run(Opened opened) {
    run_free(opened.run);
    recording_close(opened.recording);
}

static Opened evolve(Scratch *scratch) {
    BIOTOPE(scratch, "run", "sticks", "--ticks", "1000", "--set", "Energy0=50", "--set",
            "enableperf=1", "--set", "nnsim=1", "--set", "capacity=20", "-o", "old.biotope");
    return open_run(scratch, "old.biotope");
}

static Opened start_from(Scratch *scratch, const char *added) {
    BIOTOPE(scratch, "run", "sticks", "--ticks", "0", "--set", "founders=0", "--add", added, "-o",
            "new.biotope", "--force");
    BIOTOPE(scratch, "verify", "new.biotope");
    return open_run(scratch, "new.biotope");
}

static void assert_same_pool(const World *old, const World *now) {
    assert_true(world_gene_pool_size(old) > 5);
    assert_int_equal(world_gene_pool_size(now), world_gene_pool_size(old));
    for (size_t i = 0; i < world_gene_pool_size(old); i++) {
        const GenePoolEntry before = old->type->gene_pool_entry(old, i);
        const GenePoolEntry after = now->type->gene_pool_entry(now, i);
        assert_int_equal(after.genotype->phenotype->hash, before.genotype->phenotype->hash);
        assert_int_equal(after.instances, before.instances);
        assert_int_equal(after.generation, before.generation);
        assert_same_real(after.fitness, before.fitness);
    }
}

TEST(a_new_run_starts_from_the_pool_that_was_saved) {
    Scratch scratch = scratch_new();
    const Opened old = evolve(&scratch);
    const char *const files[] = {"pool.xml", "pool.gen"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        BIOTOPE(&scratch, "extract", "old.biotope", "--all", "-o", files[i]);
        const Opened now = start_from(&scratch, files[i]);
        assert_same_pool(old.run->world, now.run->world);
        assert_int_equal(now.run->world->counters.births, 0);
        close_run(now);
    }
    const Opened bodies = start_from(&scratch, "pool.xml:2");
    assert_int_equal(world_gene_pool_size(bodies.run->world), 0);
    assert_int_equal(bodies.run->world->counters.births, 2 * world_gene_pool_size(old.run->world));
    close_run(bodies);
    close_run(old);
    scratch_free(&scratch);
}

TEST(the_best_is_the_fittest_of_the_pool_and_comes_back_as_a_body) {
    Scratch scratch = scratch_new();
    const Opened old = evolve(&scratch);
    const World *world = old.run->world;
    const GenePoolEntry best = world->type->gene_pool_entry(world, world_best_pool_entry(world));
    const char *const files[] = {"best.xml", "best.gen"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        BIOTOPE(&scratch, "extract", "old.biotope", "--best", "-o", files[i]);
        const Opened now = start_from(&scratch, files[i]);
        REQUIRE(world->type->alive_count(now.run->world) == 1);
        assert_int_equal(world->type->body(now.run->world, 0).genotype->phenotype->hash,
                         best.genotype->phenotype->hash);
        close_run(now);
    }
    close_run(old);
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_run_starts_from_the_pool_that_was_saved),
        cmocka_unit_test(the_best_is_the_fittest_of_the_pool_and_comes_back_as_a_body),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
