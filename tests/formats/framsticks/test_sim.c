#include "formats/experiment_file.h"
#include "formats/file_check.h"
#include "tests/support/check.h"
#include "tests/support/shortcuts.h"

static Experiment *parse(const char *text, Diagnostics *diagnostics) {
    return experiment_file_parse("my.sim", text, strlen(text), diagnostics);
}

static const Value *parameter(const Experiment *experiment, const char *name) {
    const size_t index = fields_find(&experiment->world->parameters, name);
    REQUIRE(index != NOT_FOUND);
    return &experiment->parameters[index];
}

TEST(settings_apply_over_the_defaults_of_framsticks) {
    Diagnostics diagnostics = {0};
    Experiment *experiment =
        parse("sim_params:\nexpdef: standard \ninitialgen:XX "
              "\ncapacity:7\ncapacity:50\nEnergy0:5000.0\ncr_vpos:2.5\n"
              "f1_mut_exmod:EeWwAaSsDdGgBbLl\nwrldtyp:0\nf4_mut_add:3\nusercode:\n\n"
              "GenePool:\nfitness:return 0.0+this.vertpos*2.5+this.velocity*1.0;\nfitm:3\n\n"
              "Population:\nperfperiod:40\n\nPopulation:\nname:Food\nperfperiod:9\nnnsim:0\n",
              &diagnostics);
    assert_no_diagnostics(&diagnostics);
    assert_same_real(parameter(experiment, "capacity")->number, 50);
    assert_same_real(parameter(experiment, "starting-energy")->number, 5000);
    assert_same_real(parameter(experiment, "height-weight")->number, 2.5);
    assert_same_real(parameter(experiment, "scale-threshold")->number, 3);
    assert_same_real(parameter(experiment, "measuring-period")->number, 40);
    assert_string_equal(parameter(experiment, "modifiers")->text, "RrCcQqFfMmIi");
    assert_string_equal(parameter(experiment, "initial-genotype")->text, "XX");
    assert_same_real(parameter(experiment, "boundary")->number, 0);
    assert_same_real(parameter(experiment, "creatures")->number, 1);
    assert_same_real(parameter(experiment, "food")->number, 0);
    experiment_free(experiment);
}

TEST(one_message_lists_what_is_not_honoured) {
    Diagnostics diagnostics = {0};
    experiment_free(parse("sim_params:\nsimtype:1\nodestep:0.1\nncl_N:1\nncl_G:0\nwrldtyp:2\n"
                          "novel:4\nusercode:~\na;\nb;~\n\n"
                          "GenePool:\nfitness:return 0.0+this.velocity*1.0*this.lifespan;\n\n"
                          "GenePool:\nname:Prey\n",
                          &diagnostics));
    assert_int_equal(diagnostics.count, 1);
    assert_diagnosed(&diagnostics,
                     "my.sim: warning: these settings are not honoured: simtype:1, "
                     "ncl_G:0, wrldtyp:2, novel:4, usercode, fitness, GenePool:Prey\n");
}

TEST(a_number_out_of_range_is_clamped_with_a_warning) {
    Diagnostics diagnostics = {0};
    Experiment *experiment = parse("sim_params:\np_mut:250\n", &diagnostics);
    assert_diagnosed(&diagnostics,
                     "my.sim:2:7: warning: p_mut is out of range, and is taken as 100");
    assert_same_real(parameter(experiment, "mutation-odds")->number, 100);
    experiment_free(experiment);
}

TEST(mistakes_are_refused_at_their_place) {
    static const char *const CASES[][2] = {
        {"sim_params:\nexpdef:reproduction\n",
         "my.sim:2:8: error: the experiment definition \"reproduction\" is not supported"},
        {"sim_params:\nexpdef:standard-eval\n", "\"standard-eval\""},
        {"sim_params:\nwrldsiz:big\n", "my.sim:2:9: error: wrldsiz must be"},
        {"sim_params:\ninitialgen:/*4*/X\n", "my.sim:2:12: error: initial-genotype"},
        {"capacity:5\n", "no line \"sim_params:\""},
        {"org:\ngenotype:X\n", "biotope run sticks --set founders=0 --add my.sim"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        assert_null(parse(CASES[i][0], &diagnostics));
        assert_diagnosed(&diagnostics, CASES[i][1]);
    }
}

TEST(a_saved_gene_pool_replaces_the_initial_genotype) {
    Diagnostics diagnostics = {0};
    Experiment *experiment = parse("sim_params:\n\nGenePool:\nname:Genotypes\n\n"
                                   "org:\nname:A\ngenotype:XX\ninstances:3\n\norg:\ngenotype:XXX\n",
                                   &diagnostics);
    assert_no_diagnostics(&diagnostics);
    assert_true(experiment_finish(experiment, &diagnostics));
    assert_same_real(parameter(experiment, "founders")->number, 0);
    assert_int_equal(experiment->interventions.count, 2);
    assert_string_equal(experiment->interventions.items[0].genome->name, "A");
    assert_true(experiment->interventions.items[0].joins_pool);
    assert_int_equal(experiment->interventions.items[0].pool_entry.instances, 3);
    experiment_free(experiment);
}

TEST(every_settings_file_of_the_corpus_runs_or_is_refused_by_name) {
    static const char *const FILES[][2] = {
        {"framsticks/demo-chase.sim", NULL},
        {"framsticks/evol-speed-land.sim", "not honoured: creatwarnfail:1\n"},
        {"framsticks/evol-speed-water.sim", "not honoured: creatwarnfail:1\n"},
        {"framsticks/show_evol_vel.sim", NULL},
        {"framsticks/eval-allcriteria.sim", "\"standard-eval\" is not supported"},
        {"framsticks/eval-speed-ms-land.sim", "\"standard-eval\" is not supported"},
    };
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        char *path = corpus_path(FILES[i][0]);
        Diagnostics diagnostics = {0};
        Text summary = {0};
        const bool is_standard = strstr(FILES[i][0], "/eval-") == NULL;
        assert_int_equal(file_check(path, &summary, &diagnostics), is_standard);
        assert_diagnosed(&diagnostics, FILES[i][1]);
        text_free(&summary);
        free(path);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_apply_over_the_defaults_of_framsticks),
        cmocka_unit_test(one_message_lists_what_is_not_honoured),
        cmocka_unit_test(a_number_out_of_range_is_clamped_with_a_warning),
        cmocka_unit_test(mistakes_are_refused_at_their_place),
        cmocka_unit_test(a_saved_gene_pool_replaces_the_initial_genotype),
        cmocka_unit_test(every_settings_file_of_the_corpus_runs_or_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
