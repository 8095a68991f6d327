// `biotope fork`, and `biotope diff` on runs.
#include "core/base/numbers.h"
#include "core/run/trials/replicates.h"
#include "core/worlds/registry.h"
#include "formats/recording/recording.h"
#include "tests/support/program.h"
#include "tests/support/recordings.h"
#include "tests/support/scratch.h"

#include <signal.h>
#include <stdio.h>

typedef struct Fixture {
    Scratch scratch; // holds the run "a" of 80 ticks, with an intervention at tick 70
    Program last;
    NumberText id; // of a creature that lives at tick 33
} Fixture;

// Gives standard output, or after a failure standard error, until the next call.
#define BIOTOPE(fixture, status, ...) expect((fixture), (status), WORDS("biotope", __VA_ARGS__))
#define FORK(fixture, status, ...)                                                                 \
    BIOTOPE(fixture, status, "fork", "a", "--tick", "33", "-fo", "b", __VA_ARGS__)

static const char *expect(Fixture *fixture, int status, const char *const *words) {
    program_free(&fixture->last);
    fixture->last = program_run((Launch){.folder = fixture->scratch.folder, .words = words});
    assert_status(&fixture->last, status);
    return text_string(status == 0 ? &fixture->last.out : &fixture->last.err);
}

static Fixture fixture_new(const WorldType *world) {
    Fixture fixture = {.scratch = scratch_new()};
    Experiment *experiment = small_experiment(world, 3);
    Value *founders = &experiment->parameters[fields_find(&world->parameters, "founders")];
    founders->number = fmin(founders->number, 300);
    record_ticks(scratch_path(&fixture.scratch, "a"), experiment, 80);
    experiment_free(experiment);
    Diagnostics diagnostics = {0};
    Recording *recording = recording_open(scratch_path(&fixture.scratch, "a"), &diagnostics);
    Run *run = recording_run_at(recording, 33, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    fixture.id = number_exact((double)world->body(run->world, world_best_body(run->world)).id);
    run_free(run);
    recording_close(recording);
    return fixture;
}

static void fixture_free(Fixture *fixture) {
    program_free(&fixture->last);
    scratch_free(&fixture->scratch);
}

// The number after the last of some keys, each of which follows the one before.
static double number_after(const char *json, const char *const *keys) {
    for (; *keys != NULL; keys++) {
        assert_contains(json, *keys);
        json = strstr(json, *keys) + strlen(*keys);
    }
    double number = 0;
    REQUIRE(number_scan(json + strspn(json, "\":[ \n"), &number) > 0);
    return number;
}

#define NUMBER(json, ...) number_after((json), WORDS(__VA_ARGS__))

TEST(no_change_and_a_genome_in_its_own_place_give_the_hash_of_the_source) {
    static const char SQL[] = "SELECT ticks, hash FROM run; SELECT * FROM series";
    for (size_t i = 0; i < world_type_count(); i++) {
        Fixture f = fixture_new(world_type_at(i));
        char *source = sql_rows(scratch_path(&f.scratch, "a"), SQL);
        FORK(&f, 0, "--ticks", "47");
        assert_rows(scratch_path(&f.scratch, "b"), SQL, source);
        BIOTOPE(&f, 0, "extract", "a", "--tick", "33", "--id", f.id.text, "-o", "self.xml");
        char *self = string_printf("%s=self.xml", f.id.text);
        FORK(&f, 0, "--replace", self);
        assert_rows(scratch_path(&f.scratch, "b"), SQL, source);
        assert_contains(BIOTOPE(&f, 0, "diff", "a", "b"), "the same at every tick from 0 to 80");
        free(self);
        free(source);
        fixture_free(&f);
    }
}

TEST(a_branch_stands_alone_and_parts_where_it_was_changed) {
    static const char ALL[] = "SELECT * FROM run; SELECT * FROM series; SELECT * FROM origins";
    for (size_t i = 0; i < world_type_count(); i++) {
        Fixture f = fixture_new(world_type_at(i));
        char *source = sql_rows(scratch_path(&f.scratch, "a"), ALL);
        assert_same_real(NUMBER(FORK(&f, 0, "--remove", f.id.text, "--json"), "origin", "tick"),
                         33);
        assert_rows(scratch_path(&f.scratch, "a"), ALL, source);
        const char *json = BIOTOPE(&f, 0, "diff", "a", "b", "--json");
        assert_same_real(NUMBER(json, "parting_tick"), 33);
        assert_string_equal(number_exact(NUMBER(json, "\"bodies", "\"id")).text, f.id.text);
        assert_contains(json, "\"in\": \"a\"");
        assert_int_equal(remove(scratch_path(&f.scratch, "a")), 0);
        BIOTOPE(&f, 0, "verify", "b");
        assert_rows(scratch_path(&f.scratch, "b"), "SELECT file, tick FROM origins", "a|33\n");
        free(source);
        fixture_free(&f);
    }
}

TEST(a_population_is_added_whole_and_in_order) {
    Fixture f = fixture_new(world_type_find("critters"));
    Text xml = {0};
    text_append(&xml, "<population world='critters'>");
    for (int i = 1; i <= 1000; i++) {
        text_printf(&xml, "<creature name='%d' x-genes='++++----' y-genes='++--++--'/>", i);
    }
    text_append(&xml, "</population>");
    scratch_write(&f.scratch, "many.xml", xml.bytes);
    FORK(&f, 0, "--add", "many.xml");
    assert_rows(scratch_path(&f.scratch, "b"),
                "SELECT count(*) FROM (SELECT name, row_number() OVER (ORDER BY rowid) AS place"
                " FROM stored_interventions WHERE tick = 33) WHERE name = CAST(place AS TEXT)",
                "1000\n");
    BIOTOPE(&f, 0, "verify", "b");
    text_free(&xml);
    fixture_free(&f);
}

TEST(diff_names_the_edited_creature_and_its_two_decisions) {
    Fixture f = fixture_new(world_type_find("cambrium"));
    scratch_write(&f.scratch, "racer.xml",
                  "<creature world='cambrium'><brain id='B' constant='1'/><mouth id='M' at='0'/>"
                  "<tail id='Rocket' at='180deg' formula='B*50'/></creature>");
    char *change = string_printf("%s=racer.xml", f.id.text);
    FORK(&f, 0, "--replace", change);
    const char *json = BIOTOPE(&f, 0, "diff", "a", "b", "--json");
    assert_same_real(NUMBER(json, "acting_tick"), 33);
    assert_string_equal(number_exact(NUMBER(json, "\"actors", "\"id")).text, f.id.text);
    assert_contains(BIOTOPE(&f, 0, "diff", "a", "b"), "B  Set Rocket");
    free(change);
    fixture_free(&f);
}

TEST(diff_finds_the_very_tick_at_which_a_parameter_first_tells) {
    Fixture f = fixture_new(world_type_find("critters"));
    BIOTOPE(&f, 0, "fork", "a", "--tick", "1", "--set", "growth=3", "-o", "b");
    const int64_t tick =
        (int64_t)NUMBER(BIOTOPE(&f, 0, "diff", "a", "b", "--json"), "parting_tick");
    assert_in_range(tick, 2, 80);
    Diagnostics diagnostics = {0};
    Recording *a = recording_open(scratch_path(&f.scratch, "a"), &diagnostics);
    Recording *b = recording_open(scratch_path(&f.scratch, "b"), &diagnostics);
    for (int64_t at = 0; at <= tick; at++) {
        Run *left = recording_run_at(a, at, &diagnostics),
            *right = recording_run_at(b, at, &diagnostics);
        assert_int_equal(run_hash(left) == run_hash(right), at < tick);
        run_free(left);
        run_free(right);
    }
    assert_no_diagnostics(&diagnostics);
    recording_close(a);
    recording_close(b);
    fixture_free(&f);
}

TEST(a_replicate_can_be_recorded_from_its_seed) {
    Fixture f = fixture_new(world_type_find("critters"));
    const char *json =
        FORK(&f, 0, "--set", "growth=9", "--do", "spawn:3,4", "--replicates", "2", "--json");
    const double food = NUMBER(json, "\"measures", "\"food", "values", "branch");
    const NumberText seed = number_exact(NUMBER(json, "seeds"));
    assert_same_real(NUMBER(json, "seeds"), (double)replicate_seed(3, 0));
    json = FORK(&f, 0, "--set", "growth=9", "--do", "spawn:3,4", "--reseed", seed.text, "--json");
    assert_same_real(NUMBER(json, "series", "food"), food);
    fixture_free(&f);
}

TEST(an_added_creature_is_followed_and_equal_futures_prove_nothing) {
    Fixture f = fixture_new(world_type_find("boids"));
    BIOTOPE(&f, 0, "extract", "a", "--best", "-o", "one.xml");
    const char *json =
        FORK(&f, 0, "--add", "one.xml", "--ticks", "20", "--replicates", "8", "--json");
    assert_same_real(NUMBER(json, "lifespan", "original"), 0);
    assert_same_real(NUMBER(json, "lifespan", "branch"), 20);
    const char *text = FORK(&f, 0, "--add", "one.xml", "--ticks", "20", "--replicates", "8");
    assert_contains(text, "still one anecdote");
    assert_null(strchr(text, '*'));
    fixture_free(&f);
}

TEST(bad_changes_are_explained_and_leave_no_file) {
    Fixture f = fixture_new(world_type_find("critters"));
    scratch_write(&f.scratch, "alien.xml", "<creature world='boids'/>");
    static const char *const CASES[][3] = {
        {"--replace", "alien.xml", "write ID=CREATURE"},
        {"--replace", "x=alien.xml", "\"x\" is not an id"},
        {"--add", "alien.xml", "lives in the world \"boids\""},
        {"--set", "width=9", "cannot change during a run"},
        {"--do", "bligt", "did you mean \"blight\""},
        {"--do", "blight:1,2", "takes no place"},
        {"--do", "spawn:1", "ACTION:X,Y"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(FORK(&f, 1, "--set", "growth=2", CASES[i][0], CASES[i][1]), CASES[i][2]);
    }
    assert_contains(FORK(&f, 1, "--remove", f.id.text, "--remove", f.id.text), "just been removed");
    // Every id in this world is a creature's, so the births give the last one.
    const NumberText unborn = number_exact(NUMBER(BIOTOPE(&f, 0, "info", "a", "--json"), "births"));
    assert_contains(FORK(&f, 1, "--remove", unborn.text), "it is alive from tick");
    assert_contains(FORK(&f, 1, "--id", unborn.text, "--replicates", "2"), "it is alive from tick");
    assert_contains(FORK(&f, 2, "--seed", "2"), "--reseed");
    assert_contains(BIOTOPE(&f, 1, "fork", "a", "--tick", "81", "-o", "b"), "from 0 to 80");
    assert_contains(BIOTOPE(&f, 1, "fork", "a", "--tick", "80", "-o", "b"), "--ticks N");
    assert_contains(BIOTOPE(&f, 1, "fork", "a", "--tick", "3", "-fo", "a"), "the original");
    assert_contains(BIOTOPE(&f, 1, "diff", "a", "alien.xml"), "not a recording");
    assert_int_equal(scratch_count(&f.scratch), 2);
    BIOTOPE(&f, 0, "run", "boids", "--ticks", "1", "-o", "b");
    assert_contains(BIOTOPE(&f, 1, "fork", "a", "--tick", "3", "-o", "b"), "--force");
    assert_contains(BIOTOPE(&f, 1, "diff", "a", "b"), "different worlds");
    fixture_free(&f);
}

TEST(replicates_show_progress_and_stop_at_ctrl_c) {
    Fixture f = fixture_new(world_type_find("boids"));
    Program program =
        program_start((Launch){.folder = f.scratch.folder,
                               .words = WORDS("biotope", "fork", "a", "--tick", "0", "--replicates",
                                              "100000", "-o", "b", "--json"),
                               .on_terminal = true});
    program_await_text(&program, " of 100,000 replicates");
    program_signal(&program, SIGINT);
    program_wait(&program);
    assert_status(&program, 128 + SIGINT);
    assert_contains(program.err.bytes, "Interrupted after");
    assert_contains(program.out.bytes, "\"interrupted\": true");
    program_free(&program);
    BIOTOPE(&f, 0, "verify", "b");
    fixture_free(&f);
}

TEST(more_replicates_are_advised_only_where_an_interval_has_width) {
    Fixture f = {.scratch = scratch_new()};
    BIOTOPE(&f, 0, "run", "blocks", "--ticks", "10", "--seed", "1", "-o", "a");
    const char *text = BIOTOPE(&f, 0, "fork", "a", "--tick", "5", "--remove", "1", "--ticks", "1",
                               "--replicates", "2", "-fo", "b");
    assert_contains(text, "No difference stands out");
    assert_null(strstr(text, "More replicates"));
    text = BIOTOPE(&f, 0, "fork", "a", "--tick", "5", "--remove", "1", "--ticks", "4",
                   "--replicates", "2", "-fo", "b");
    assert_contains(text, "More replicates");
    fixture_free(&f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(more_replicates_are_advised_only_where_an_interval_has_width),
        cmocka_unit_test(no_change_and_a_genome_in_its_own_place_give_the_hash_of_the_source),
        cmocka_unit_test(a_branch_stands_alone_and_parts_where_it_was_changed),
        cmocka_unit_test(a_population_is_added_whole_and_in_order),
        cmocka_unit_test(diff_names_the_edited_creature_and_its_two_decisions),
        cmocka_unit_test(diff_finds_the_very_tick_at_which_a_parameter_first_tells),
        cmocka_unit_test(a_replicate_can_be_recorded_from_its_seed),
        cmocka_unit_test(an_added_creature_is_followed_and_equal_futures_prove_nothing),
        cmocka_unit_test(bad_changes_are_explained_and_leave_no_file),
        cmocka_unit_test(replicates_show_progress_and_stop_at_ctrl_c),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
