#include "core/run/run.h"
#include "formats/experiment_file.h"
#include "formats/file_check.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <sys/stat.h>

#define EXPERIMENT(inside) "<experiment world='cambrium'>\n" inside "\n</experiment>"

static Scratch scratch_with_creatures(void) {
    Scratch scratch = scratch_new();
    assert_int_equal(mkdir(scratch_path(&scratch, "my zoo"), 0777), 0);
    scratch_write(&scratch, "my zoo/one.xml", "<creature world='cambrium'/>");
    scratch_write(&scratch, "two.xml",
                  "<population world='cambrium'><creature name='A' vegetable='yes'/>"
                  "<creature name='B' vegetable='yes'/>"
                  "</population>");
    scratch_write(&scratch, "bad.xml", "<creature world='cambrium'\n radius='x'/>");
    return scratch;
}

static double parameter(const Experiment *experiment, const char *name) {
    return experiment->parameters[fields_find(&experiment->world->parameters, name)].number;
}

static uint64_t hash_at_end(Experiment *experiment) {
    Diagnostics diagnostics = {0};
    experiment_finish(experiment, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    Run *run = run_start(experiment, (RunOptions){.threads = 1}, &diagnostics);
    while (run->world->tick < experiment->ticks) {
        run_step(run, NULL, &diagnostics);
    }
    assert_no_diagnostics(&diagnostics);
    const uint64_t hash = run_hash(run);
    run_free(run);
    return hash;
}

TEST(every_element_is_read_and_written_back) {
    Scratch scratch = scratch_with_creatures();
    const char *path = scratch_write(
        &scratch, "e.xml",
        "<experiment world='cambrium' seed='18446744073709551615' ticks='30'>\n"
        "<at tick='20'><remove id='2'/><reseed seed='9'/></at>\n"
        "<set name='plants' value='5'/>\n"
        "<add creature='my zoo\\one.xml' count='3' x='0.1' heading='90deg'/>\n"
        "<at tick='0'><set name='sunlight' value='0,05'/></at>\n"
        "<add creature='two.xml'/><add kind='plant' energy='50'/>\n"
        "<at tick='10'><replace id='9' creature='two.xml' index='1'/>\n"
        "<add><creature name='Inline'><eye id='E'/></creature></add></at></experiment>");
    Diagnostics diagnostics = {0};
    Experiment *experiment = experiment_from_source(path, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    assert_true(experiment->seed == UINT64_MAX && experiment->ticks == 30);
    assert_same_real(parameter(experiment, "plants"), 5);
    REQUIRE(experiment->interventions.count == 9);
    const Intervention *all = experiment->interventions.items;
    assert_true(all[0].tick == 0 && all[0].count == 3 && all[0].place.line == 4);
    assert_string_equal(all[0].genome->name, "one");
    assert_true(all[0].placement.x == 0.1 && isnan(all[0].placement.y));
    assert_same_real(all[1].value.number, 0.05);
    assert_string_equal(all[3].genome->name, "B");
    assert_true(all[4].genome == NULL && all[4].placement.energy == 50);
    assert_true(all[5].kind == INTERVENTION_REPLACE && all[5].tick == 10 && all[5].id == 9);
    assert_string_equal(all[5].genome->name, "B");
    assert_string_equal(all[6].genome->name, "Inline");
    assert_true(all[7].id == 2 && all[8].seed == 9);
    scratch_free(&scratch);

    const uint64_t hash = hash_at_end(experiment);
    Text xml = {0};
    Text again = {0};
    experiment_to_xml(experiment, &xml);
    assert_contains(xml.bytes, "\n  <set name=\"drag\" value=\"0.02\"/>\n");
    Experiment *stored = experiment_from_xml("run", xml.bytes, xml.length, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    assert_int_equal(hash_at_end(stored), hash);
    experiment_to_xml(stored, &again);
    assert_string_equal(again.bytes, xml.bytes);
    text_free(&again);
    text_free(&xml);
    experiment_free(stored);
    experiment_free(experiment);
}

TEST(each_mistake_gets_one_error_at_its_place) {
    static const char *const CASES[][2] = {
        {EXPERIMENT("<set name='sunlihgt' value='1'/>"),
         "e.xml:2:12: error: no parameter is named"},
        {EXPERIMENT("<set name='plants' value='1.5'/>"), "e.xml:2:27: error: plants must be"},
        {EXPERIMENT("<set name='plants'/>"), "e.xml:2:2: error: <set> needs the attribute"},
        {EXPERIMENT("<set name='drag' value='0'/><set name='drag' value='0'/>"),
         "e.xml:2:40: error: drag is set twice"},
        {EXPERIMENT("<add creature='gone.xml'/>"), "gone.xml: cannot read: no such file"},
        {EXPERIMENT("<add creature='gone.xml'/>"), "e.xml:2:16: error"},
        {EXPERIMENT("<add creature='bad.xml'/>"), "bad.xml:2:10: error: radius must be"},
        {EXPERIMENT("<add creature='e.xml'/>"), "this is an experiment, and not a creature"},
        {EXPERIMENT("<add creature='two.xml' index='2'/>"), "no creature at index 2"},
        {EXPERIMENT("<add/>"), "e.xml:2:2: error: <add> needs exactly one of"},
        {EXPERIMENT("<add kind='plant' creature='two.xml'/>"), "needs exactly one of"},
        {EXPERIMENT("<add kind='plant' index='0'/>"), "e.xml:2:26: error: an index picks"},
        {EXPERIMENT("<add kind='plnat'/>"), "did you mean \"plant\"?"},
        {EXPERIMENT("<add creature='two.xml' radius='3'/>"), "a radius is for a kind of body"},
        {EXPERIMENT("<add kind='plant' count='0'/>"), "e.xml:2:26: error: count must be"},
        {EXPERIMENT("<remove id='1'/>"), "e.xml:2:2: error: <remove> cannot stand inside"},
        {EXPERIMENT("<at><remove id='1'/></at>"), "<at> needs the attribute \"tick\""},
        {EXPERIMENT("<at tick='1'><do action='dance'/></at>"),
         "e.xml:2:26: error: the world cambrium has no action"},
        {EXPERIMENT("<at tick='1'><replace id='1' creature='two.xml'/></at>"), "holds 2 creatures"},
        {EXPERIMENT("<at tick='1'><set name='plants' value='1'/></at>"),
         "e.xml:2:15: error: plants cannot change during a run"},
        {"<experiment world='cambrium' seed='-1'/>", "e.xml:1:36: error: seed must be"},
        {"<experiment version='7'/>", "of version 7"},
        {"<experimnet world='cambrium'/>", "did you mean \"experiment\"?"},
    };
    Scratch scratch = scratch_with_creatures();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        Text summary = {0};
        assert_false(
            file_check(scratch_write(&scratch, "e.xml", CASES[i][0]), &summary, &diagnostics));
        const size_t count = diagnostics.count;
        assert_diagnosed(&diagnostics, CASES[i][1]);
        assert_int_equal(count, 1);
    }
    scratch_free(&scratch);
}

TEST(a_stored_experiment_opens_no_file) {
    static const char XML[] = EXPERIMENT("<add creature='samples/cambrium/adam.xml'/>");
    Diagnostics diagnostics = {0};
    assert_null(experiment_from_xml("run", XML, strlen(XML), &diagnostics));
    assert_diagnosed(&diagnostics, "cannot name another file");
}

TEST(a_source_is_a_world_or_an_experiment) {
    Diagnostics diagnostics = {0};
    assert_null(experiment_from_source("cambrum", &diagnostics));
    assert_diagnosed(&diagnostics, "did you mean \"cambrium\"?");
    assert_null(experiment_from_source("gone.xml", &diagnostics));
    assert_diagnosed(&diagnostics, "gone.xml: error: cannot read");
    assert_null(experiment_from_source("samples/cambrium/adam.xml", &diagnostics));
    assert_diagnosed(&diagnostics, "--add samples/cambrium/adam.xml");
}

TEST(arguments_set_and_add) {
    Scratch scratch = scratch_with_creatures();
    Diagnostics diagnostics = {0};
    Experiment *experiment = experiment_from_source("cambrium", &diagnostics);
    assert_true(experiment_apply_set(experiment, "founders=7", &diagnostics));
    assert_same_real(parameter(experiment, "founders"), 7);
    assert_false(experiment_apply_set(experiment, "founders", &diagnostics));
    assert_diagnosed(&diagnostics, "--set founders: error: write NAME=VALUE");
    assert_false(experiment_apply_set(experiment, "founders=ten", &diagnostics));
    assert_diagnosed(&diagnostics, "--set founders=ten: error: founders must be");

    const char *with_colon = scratch_write(&scratch, "a:2", "<creature world='cambrium'/>");
    const char *four_each = scratch_path(&scratch, "two.xml:4");
    assert_true(experiment_apply_add(experiment, with_colon, NOT_FOUND, 0, &diagnostics));
    assert_true(experiment_apply_add(experiment, four_each, NOT_FOUND, 0, &diagnostics));
    assert_true(experiment_apply_add(experiment, four_each, 1, 50, &diagnostics));
    assert_false(experiment_apply_add(experiment, scratch_path(&scratch, "two.xml:x"), NOT_FOUND, 0,
                                      &diagnostics));
    assert_diagnosed(&diagnostics, "count must be a whole number");
    REQUIRE(experiment->interventions.count == 4);
    const Intervention *all = experiment->interventions.items;
    assert_true(all[0].count == 1 && all[1].count == 4 && all[2].count == 4 && all[3].tick == 50);
    assert_string_equal(all[3].genome->name, "B");
    experiment_free(experiment);
    scratch_free(&scratch);
}

TEST(the_samples_pass_their_check) {
    static const char *const SAMPLES[][2] = {
        {"samples/cambrium/scout.xml", "a cambrium creature, \"Scout\""},
        {"samples/cambrium/pond.xml", "a cambrium experiment"}};
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        Diagnostics diagnostics = {0};
        Text summary = {0};
        file_check(SAMPLES[i][0], &summary, &diagnostics);
        assert_no_diagnostics(&diagnostics);
        assert_string_equal(summary.bytes, SAMPLES[i][1]);
        text_free(&summary);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_element_is_read_and_written_back),
        cmocka_unit_test(each_mistake_gets_one_error_at_its_place),
        cmocka_unit_test(a_stored_experiment_opens_no_file),
        cmocka_unit_test(a_source_is_a_world_or_an_experiment),
        cmocka_unit_test(arguments_set_and_add),
        cmocka_unit_test(the_samples_pass_their_check),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
