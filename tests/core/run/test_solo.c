// In each world, a creature that is tried comes last, and lives long enough to be watched.
#include "core/run/run.h"
#include "core/run/solo.h"
#include "core/worlds/registry.h"
#include "tests/support/check.h"

enum { TICKS = 300 };

static Body newest_creature(const World *world) {
    Body newest = {0};
    for (size_t i = 0; i < world->type->body_count(world); i++) {
        const Body body = world->type->body(world, i);
        newest = body.alive && body.id > newest.id ? body : newest;
    }
    REQUIRE(newest.alive);
    return newest;
}

static void try_a_founder(const WorldType *world) {
    Diagnostics diagnostics = {0};
    Experiment *usual = experiment_new(world);
    REQUIRE(experiment_finish(usual, &diagnostics));
    Run *source = run_start(usual, (RunOptions){.threads = 1}, &diagnostics);
    REQUIRE(source != NULL);
    const Genome *genome = newest_creature(source->world).genotype->genome;
    Experiment *solo = experiment_solo(genome, NULL, DEFAULT_SEED, &diagnostics);
    REQUIRE(solo != NULL);
    Run *run = run_start(solo, (RunOptions){.threads = 1}, &diagnostics);
    REQUIRE(run != NULL);
    const Body tried = newest_creature(run->world);
    assert_true(genome_equal(tried.genotype->genome, genome));
    for (int i = 0; i < TICKS; i++) {
        run_step(run, NULL, NULL);
    }
    const size_t index = world_find_body(run->world, tried.id);
    if (index == NOT_FOUND || !world->body(run->world, index).alive) {
        fail_msg("the creature tried in %s is dead within %d ticks", world->name, TICKS);
    }
    assert_no_diagnostics(&diagnostics);
    run_free(run);
    run_free(source);
    experiment_free(solo);
    experiment_free(usual);
}

static void every_world_has_a_place_to_try_a_creature(void **state) {
    (void)state;
    for (size_t i = 0; i < world_type_count(); i++) {
        assert_non_null(world_type_at(i)->solo_settings);
        try_a_founder(world_type_at(i));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_world_has_a_place_to_try_a_creature),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
