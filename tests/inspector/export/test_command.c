// Figures from the command line, and the command that a window gives for its figure.
#include "core/base/version.h"
#include "tests/inspector/export/figure_bench.h"
#include "tests/support/program.h"

#define INSPECT(...) WORDS("biotope-inspect", __VA_ARGS__)

// Runs the command in a shell, and compares its file with the document's own.
static void assert_command_repeats(Bench *bench, const char *part) {
    Text command = {0};
    text_append(&command, "PATH=\"$BIOTOPE_BIN:$PATH\"; ");
    assert_null(figure_command(bench->document, &bench->request,
                               scratch_path(&bench->scratch, "it's again.svg"), &command));
    assert_contains(command.bytes, part);
    text_append(&command, " --force");
    Program done = program_run((Launch){.words = WORDS("/bin/sh", "-c", command.bytes)});
    assert_status(&done, 0);
    program_free(&done);
    text_free(&command);
    REQUIRE(figure_export(bench->document, &bench->request,
                          scratch_path(&bench->scratch, "own.svg"), WRITE_REPLACE,
                          &bench->diagnostics));
    assert_true(string_equal(scratch_read(&bench->scratch, "it's again.svg"),
                             scratch_read(&bench->scratch, "own.svg")));
}

static void assert_no_command(Bench *bench, const char *part) {
    Text command = {0};
    const char *reason = figure_command(bench->document, &bench->request, "a.pdf", &command);
    REQUIRE(reason != NULL);
    assert_contains(reason, part);
    assert_int_equal(command.length, 0);
}

TEST(the_command_repeats_edits_inputs_and_time) {
    Bench bench = bench_new(SCOUT);
    REQUIRE(assign_weight(bench.document, 0, "Brain->Tail", "-0.1", &bench.diagnostics));
    REQUIRE(assign_weight(bench.document, 0, "Eye.red->Memory", "3", &bench.diagnostics));
    bench_input(&bench, 0, "Mouth", "0.25");
    document_advance(bench.document, 0, 2);
    bench.request.activity = bench.request.body = true;
    bench.request.filter = (DiagramFilter){.threshold = 0.1, .strongest = 4};
    bench.request.title = "Scout's $HOME";
    assert_command_repeats(&bench, "--input Mouth=0.25 --steps 3");

    bench_input(&bench, 0, "Mouth", "0.5");
    assert_no_command(&bench, "Reset the inputs");
    bench.request.activity = false;
    REQUIRE(document_remove_link(bench.document, 0, 0, &bench.diagnostics));
    assert_no_command(&bench, "Save the creature");
    REQUIRE(document_save(bench.document, scratch_path(&bench.scratch, "saved.xml"), WRITE_NEW,
                          &bench.diagnostics));
    assert_command_repeats(&bench, "saved.xml");
    bench.request.other = bench.document->subject.creature.genome;
    assert_no_command(&bench, "Compare with a file");
    bench.request.other_path = bench.document->subject.path;
    assert_command_repeats(&bench, "--compare");
    bench_free(&bench);
}

TEST(the_command_repeats_a_recorded_decision) {
    Bench bench = bench_new(FIGHTER);
    expect_in(&bench.scratch,
              WORDS("biotope", "run", "blocks", "--set", "founders=0", "--add", "creature.xml:20",
                    "--ticks", "5", "-o", "run.biotope"),
              0, "");
    Subject subject;
    REQUIRE(subject_from_tick(scratch_path(&bench.scratch, "run.biotope"), 3, 2, &subject,
                              &bench.diagnostics));
    document_free(bench.document);
    bench.document = document_new(subject);
    bench.request.activity = true;
    REQUIRE(bench_draw(&bench));
    assert_contains(bench.diagram.notes.items[0], "as recorded, in the step from tick 3 to 4");
    for (size_t i = 0; i < bench.diagram.panels.count; i++) {
        const DiagramPanel *panel = &bench.diagram.panels.items[i];
        const KeptDecision *decision = document_decision(bench.document, i);
        assert_int_equal(panel->nodes[0].has_value, decision != NULL);
        for (size_t node = 0; decision != NULL && node < panel->network.nodes.count; node++) {
            if (panel->network.nodes.items[node].role == NODE_CHOICE) {
                assert_int_equal(panel->nodes[node].emphasis == EMPHASIS_MARKED,
                                 node == decision->chosen);
            }
        }
    }
    assert_command_repeats(&bench, "--tick 3 --id 2 --activity");
    REQUIRE(assign_weight(bench.document, 1, "dead->eat", "5", &bench.diagnostics));
    bench.request.network = 1;
    assert_command_repeats(&bench, "--weight 'sta:dead->eat=5'");
    REQUIRE(bench_draw(&bench));
    assert_contains(bench.diagram.title, ", edited");
    assert_contains(bench.diagram.notes.items[0], "Activity for the inputs shown");
    bench_free(&bench);
}

#define ANIMAL(name, part)                                                                         \
    "<creature world='cambrium' name='" name "'><brain id='Brain' constant='1'/>"                  \
    "<tail id='" part "' at='0' formula='Brain*5'/></creature>"

TEST(a_population_is_exported_in_one_call) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "all.xml",
                  "<population>" ANIMAL("../a b", "Tail") ANIMAL("B", "Fin")
                      ANIMAL("b", "Tail") "</population>");
    expect_in(&scratch, INSPECT("all.xml", "--all", "--export", "{name}.svg"), 1,
              "creatures 1 and 2");
    scratch_write(&scratch, "2-b.svg", "mine");
    expect_in(&scratch, INSPECT("all.xml", "--all", "--export", "{index}-{name}.svg"), 1,
              "--force");
    assert_int_equal(scratch_count(&scratch), 2);
    expect_in(&scratch,
              INSPECT("all.xml", "--all", "--export", "{index}-{name}.svg", "--force", "--caption"),
              0, "0-_._a_b.svg:\n");
    expect_in(&scratch, INSPECT("all.xml", "--index", "1", "--export", "one.svg"), 0, "");
    assert_true(string_equal(scratch_read(&scratch, "1-B.svg"), scratch_read(&scratch, "one.svg")));
    expect_in(&scratch,
              INSPECT("all.xml", "--all", "--reaching", "Tail", "--export", "t{index}.dot"), 1,
              "t1.dot: error: --reaching: no node is named \"Tail\"");
    assert_contains(scratch_read(&scratch, "t2.dot"), "Tail");
    scratch_free(&scratch);
}

TEST(all_who_live_at_a_tick_are_drawn_as_each_would_be_alone) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "f.xml", FIGHTER);
    expect_in(&scratch,
              WORDS("biotope", "run", "blocks", "--set", "founders=0", "--add", "f.xml:6",
                    "--ticks", "5", "-o", "r.biotope"),
              0, "");
    const size_t before = scratch_count(&scratch);
    expect_in(&scratch, INSPECT("r.biotope", "--all", "--export", "{name}.dot"), 2, "needs --tick");
    expect_in(&scratch, INSPECT("f.xml", "--all", "--export", "{id}.dot"), 2, "needs a recording");
    expect_in(&scratch, INSPECT("r.biotope", "--tick=3", "--all", "--export", "{index}.dot"), 2,
              "{id}");
    expect_in(&scratch, INSPECT("r.biotope", "--tick=3", "--all", "--export", "{name}.dot"), 1,
              "put {id} in the name");
    expect_in(&scratch, INSPECT("r.biotope", "--tick=9", "--all", "--export", "{id}.dot"), 1,
              "tick");
    assert_int_equal(scratch_count(&scratch), before);
    expect_in(&scratch,
              INSPECT("r.biotope", "--tick=3", "--all", "--activity", "--export", "{id}.dot"), 0,
              "");
    assert_int_equal(scratch_count(&scratch), before + 6);
    for (char id[] = "1"; id[0] <= '6'; id[0]++) {
        const char name[] = {id[0], '.', 'd', 'o', 't', '\0'};
        expect_in(&scratch,
                  INSPECT("r.biotope", "--tick=3", "--id", id, "--activity", "--export", "one.dot",
                          "--force"),
                  0, "");
        assert_contains(scratch_read(&scratch, name), "as recorded");
        assert_true(string_equal(scratch_read(&scratch, name), scratch_read(&scratch, "one.dot")));
    }
    scratch_free(&scratch);
}

TEST(the_caption_tells_what_is_shown_and_left_out) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "f.xml", FIGHTER);
    static const char *const PARTS[] = {"of Fighter, in the world \"blocks\".",
                                        "Shows 3 of 4 links. Left out: 1 link weaker than 1.5",
                                        "biotope-inspect f.xml --net sta --threshold 1,5"};
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        expect_in(&scratch,
                  INSPECT("f.xml", "--net", "sta", "--threshold", "1,5", "--export", "f.dot",
                          "--force", "--caption"),
                  0, PARTS[i]);
    }
    scratch_write(&scratch, "names", "fight = attack");
    expect_in(&scratch,
              INSPECT("f.xml", "--net", "sta", "--table", "--format", "md", "--names", "names"), 0,
              "| attack");
    expect_in(&scratch,
              INSPECT("f.xml", "--net", "sta", "--table", "--export", "t.tex", "--caption"), 0,
              BIOTOPE_VERSION ": biotope-inspect f.xml --net sta --table --export t.tex\n");
    assert_contains(scratch_read(&scratch, "t.tex"), "\\begin{");
    scratch_free(&scratch);
}

TEST(the_caption_names_the_panels_and_only_the_signs_that_are_there) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "f.xml", FIGHTER);
    scratch_write(&scratch, "names", "sta = On contact");
    expect_in(&scratch, INSPECT("f.xml", "--names", "names", "--export", "f.svg", "--caption"), 0,
              ". (b) On contact. (c) ssb: ");
    expect_in(&scratch, INSPECT("f.xml", "--export", "f.dot", "--caption"), 0,
              "ends the move. The figure has");
    expect_in(&scratch, INSPECT("f.xml", "--export", "f.graphml", "--caption"), 0,
              " links. An input marked");
    scratch_write(&scratch, "a.xml", ANIMAL("A", "Tail"));
    expect_in(
        &scratch, INSPECT("a.xml", "--body", "--export", "a.svg", "--caption"), 0,
        "(a) The body. (b) The network. The figure has 2 nodes and 1 link. No weight shown is "
        "negative;");
    expect_in(&scratch,
              INSPECT("a.xml", "--weight", "Brain->Tail=-1", "--export", "b.svg", "--caption"), 0,
              "\"cambrium\". The figure has 2 nodes and 1 link. No weight shown is positive;");
    scratch_free(&scratch);
}

TEST(an_option_that_would_do_nothing_is_refused) {
    const struct {
        const char *const *words;
        int status;
        const char *part;
    } cases[] = {
        {INSPECT("f.xml", "--preset", "plos"), 2, "--preset needs --export"},
        {INSPECT("f.xml", "--activity", "--eval"), 2, "--activity needs --export"},
        {INSPECT("f.xml", "--format", "latex"), 2, "--format needs --table"},
        {INSPECT("f.xml", "--export", "a.tex"), 2, "needs --table"},
        {INSPECT("f.xml", "--table", "--export", "a.md", "--body"), 2, "not for a table"},
        {INSPECT("f.xml", "--table", "--export", "a.md", "--format", "csv"), 2, "a .md file"},
        {INSPECT("f.xml", "--export", "a.pdf", "--all"), 2, "{index}"},
        {INSPECT("f.xml", "--export", "a.pdf", "--show", "table"), 2, "matrix or both"},
        {INSPECT("f.xml", "--export", "a.pdf", "--threshold", "-2"), 2, "either sign"},
        {INSPECT("f.xml", "--export", "a.pdf", "--threshold", "big"), 2, "big"},
        {INSPECT("f.xml", "--export", "a.pdf", "--preset", "science"), 2, "nature-1col"},
        {INSPECT("f.xml", "--export", "a.pdf", "--compare", "f.xml", "--activity"), 2, "not go"},
        {INSPECT("f.xml", "--export", "a.pdf", "--names", "none", "--save", "b.xml"), 1, "none"},
        {INSPECT("f.xml", "--export", "a.pdf", "--font", "Nonesuch", "--save", "b.xml"), 1,
         "Nonesuch"},
        {INSPECT("f.xml", "--export", "a.pdf", "--positions", "none"), 1, "none"},
        {INSPECT("f.xml", "--export", "a.pdf", "--compare", "none"), 1, "none"},
    };
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "f.xml", FIGHTER);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        expect_in(&scratch, cases[i].words, cases[i].status, cases[i].part);
        assert_int_equal(scratch_count(&scratch), 1);
    }
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_command_repeats_edits_inputs_and_time),
        cmocka_unit_test(the_command_repeats_a_recorded_decision),
        cmocka_unit_test(a_population_is_exported_in_one_call),
        cmocka_unit_test(all_who_live_at_a_tick_are_drawn_as_each_would_be_alone),
        cmocka_unit_test(the_caption_tells_what_is_shown_and_left_out),
        cmocka_unit_test(the_caption_names_the_panels_and_only_the_signs_that_are_there),
        cmocka_unit_test(an_option_that_would_do_nothing_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
