#include "core/run/trials/contest.h"
#include "core/worlds/registry.h"
#include "formats/results/knockout_file.h"
#include "formats/xml/creature_xml.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

static Experiment *prepare(const WorldType *world, const char *measure, Assay *assay) {
    Diagnostics diagnostics = {0};
    Experiment *arena = assay_arena(world);
    *assay = (Assay){.arena = arena, .count = world->assay.count, .ticks = 60, .replicates = 3};
    REQUIRE(experiment_finish(arena, &diagnostics));
    REQUIRE(measure_find(world, measure, &assay->measure, &diagnostics));
    assert_no_diagnostics(&diagnostics);
    return arena;
}

TEST(a_creature_ties_with_its_copy_in_every_world) {
    for (size_t i = 0; i < world_type_count(); i++) {
        const WorldType *world = world_type_at(i);
        const char *measure = world->assay.contest_measure;
        Assay assay;
        Experiment *arena = prepare(world, measure ? measure : world->assay.measure, &assay);
        assay.ticks = world->gene_pool_size != NULL ? 1000 : 200;
        Genome *genome = world->genome.sample();
        Tournament result;
        Diagnostics diagnostics = {0};
        REQUIRE(contest_run(&assay, (const Genome *const[]){genome, genome}, 2,
                            (ReplicateOptions){0}, &result, &diagnostics));
        assert_true(result.winner == NOT_FOUND);
        assert_int_equal(result.ties, 3);
        assert_same_real(result.pairings.items[0].lead.mean, 0);
        tournament_free(&result);
        genome_free(genome);
        experiment_free(arena);
    }
}

TEST(every_knockout_is_a_legal_change_in_every_world) {
    for (size_t i = 0; i < world_type_count() * 2; i++) {
        Genome *genome = world_type_at(i / 2)->genome.sample();
        Knockouts plan = {0};
        Diagnostics diagnostics = {0};
        REQUIRE(knockouts_plan(genome, i % 2 ? KNOCKOUT_NODE : KNOCKOUT_LINK, &plan, &diagnostics));
        for (size_t row = 0; row < plan.rows.count; row++) {
            Genome *edited = knockout_apply(genome, &plan.rows.items[row]);
            assert_true(genome_check(edited, &diagnostics));
            assert_false(genome_equal(edited, genome));
            genome_free(edited);
        }
        diagnostics_free(&diagnostics);
        knockouts_free(&plan);
        genome_free(genome);
    }
}

TEST(a_link_that_nothing_reads_has_no_effect_and_the_file_keeps_that) {
    static const char XML[] = "<creature world='cambrium'><eye id='Eye'/><mouth id='Mouth'/>"
                              "<brain id='Idle' formula='Eye.green*3'/>"
                              "<tail id='Tail' at='180deg' formula='Eye.green*8'/></creature>";
    Diagnostics diagnostics = {0};
    Genome *genome = genome_from_xml("idle", XML, strlen(XML), &diagnostics);
    REQUIRE(genome != NULL);
    Assay assay;
    Experiment *arena = prepare(genome->world, "energy", &assay);
    Knockouts result = {0};
    REQUIRE(knockouts_plan(genome, KNOCKOUT_LINK, &result, &diagnostics));
    REQUIRE(knockouts_run(&assay, genome, (ReplicateOptions){0}, &result, &diagnostics));
    assert_int_not_equal(result.rows.items[0].finding, FINDING_NONE);
    const Knockout *idle = &result.rows.items[1];
    assert_string_equal(idle->name, "Eye.green->Idle");
    assert_int_equal(idle->finding, FINDING_NONE);
    assert_same_real(idle->effect.low, 0);
    assert_same_real(idle->effect.high, 0);

    Scratch scratch = scratch_new();
    Text text = {0};
    Knockouts read;
    knockouts_to_csv(&result, &text);
    REQUIRE(knockouts_read(scratch_write(&scratch, "a.csv", text.bytes), &read, &diagnostics));
    text_clear(&text);
    knockouts_to_csv(&read, &text);
    assert_string_equal(text.bytes, scratch_read(&scratch, "a.csv"));
    knockouts_free(&read);
    assert_false(knockouts_read(scratch_write(&scratch, "b.csv", "kind\n"), &read, &diagnostics));
    assert_diagnosed(&diagnostics, "no column network");
    text_free(&text);
    scratch_free(&scratch);
    knockouts_free(&result);
    experiment_free(arena);
    genome_free(genome);
}

// A critter reads every link, and so has no place here.
TEST(idle_links_have_no_effect_in_the_other_worlds) {
    static const char *const CASES[][2] = {
        {"<creature world='blocks' procedure='dp3'><network name='stb' threshold='100'/>"
         "<network name='sta'><link from='dead' to='eat' weight='5'/></network></creature>",
         "dead->eat"},
        {"<creature world='boids'/>", "obstacle.x->force.x"},
        {"<creature world='floys'/>", "threat-near.x->acceleration.x"},
        {"<creature world='traffic' aggression='0'/>", "aggression->keep"},
        {"<creature world='sticks'><genotype>X[Sin][N,-1:2]X[|,-2:3]</genotype></creature>",
         "n0->n1"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        Genome *genome = genome_from_xml("idle", CASES[i][0], strlen(CASES[i][0]), &diagnostics);
        REQUIRE(genome != NULL);
        Assay assay;
        Experiment *arena = prepare(genome->world, genome->world->assay.measure, &assay);
        assay.ticks = genome->world->gene_pool_size != NULL ? 1000 : 200;
        Knockouts result = {0};
        REQUIRE(knockouts_plan(genome, KNOCKOUT_LINK, &result, &diagnostics));
        REQUIRE(knockouts_run(&assay, genome, (ReplicateOptions){0}, &result, &diagnostics));
        size_t idle = 0;
        for (size_t k = 0; k < result.rows.count; k++) {
            const Knockout *row = &result.rows.items[k];
            idle += string_equal(row->name, CASES[i][1]) && row->finding == FINDING_NONE &&
                    row->effect.mean == 0;
        }
        assert_int_equal(idle, 1);
        knockouts_free(&result);
        experiment_free(arena);
        genome_free(genome);
    }
}

TEST(rounding_does_not_hide_a_narrow_interval) {
    Text text = {0};
    estimate_append((Estimate){.mean = 4797.4, .low = 4795.2, .high = 4799.6}, &text);
    assert_string_equal(text.bytes, "4797.4 (4795.2 to 4799.6)");
    text_clear(&text);
    estimate_append((Estimate){.mean = -2.3712, .low = -7.2123, .high = 2.4699}, &text);
    assert_string_equal(text.bytes, "-2.37 (-7.21 to 2.47)");
    text_clear(&text);
    estimate_append((Estimate){.mean = -896.2, .low = -1051.3, .high = -741.1}, &text);
    assert_string_equal(text.bytes, "-896 (-1051 to -741)");
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rounding_does_not_hide_a_narrow_interval),
        cmocka_unit_test(idle_links_have_no_effect_in_the_other_worlds),
        cmocka_unit_test(a_creature_ties_with_its_copy_in_every_world),
        cmocka_unit_test(every_knockout_is_a_legal_change_in_every_world),
        cmocka_unit_test(a_link_that_nothing_reads_has_no_effect_and_the_file_keeps_that),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
