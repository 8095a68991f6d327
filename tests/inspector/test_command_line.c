// biotope-inspect with no display.
#include "tests/inspector/scout.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#define INSPECT(...) WORDS("biotope-inspect", __VA_ARGS__)

static Scratch folder_with_scout(void) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "scout.xml", SCOUT);
    return scratch;
}

// `part` is looked for in the result after a success, and else in the messages.
static void expect(const Scratch *scratch, const char *const *words, int status, const char *part) {
    Program done = program_run((Launch){
        .folder = scratch->folder,
        .words = words,
        .environment = WORDS("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")});
    assert_status(&done, status);
    assert_contains(text_string(status == 0 ? &done.out : &done.err), part);
    if (status != 0) {
        assert_string_equal(text_string(&done.out), "");
    }
    program_free(&done);
}

TEST(eval_gives_the_outputs_for_inputs_weights_and_steps) {
    Scratch scratch = folder_with_scout();
    expect(&scratch, INSPECT("scout.xml", "--eval"), 0, "outputs\n  Tail       5\n");
    expect(&scratch, INSPECT("scout.xml", "--input", "Eye.green=2", "--eval", "--json"), 0,
           "\"outputs\": {\n    \"Tail\": 21\n");
    expect(&scratch,
           INSPECT("scout.xml", "--net", "brain", "--input", "Eye.red=2", "--weight",
                   "Eye.red->Tail=10", "--weight", "Brain->Tail=-1", "--eval", "--json"),
           0, "\"Tail\": 19\n");
    expect(&scratch,
           INSPECT("scout.xml", "--input", " eye.RED = 2,5", "--weight", "Eye.red -> tail = 10",
                   "--weight", "Brain\u00A0\u2013>Tail=\u22121,5", "--eval", "--json"),
           0, "\"Tail\": 23.5\n");
    expect(&scratch,
           INSPECT("scout.xml", "--input", "Mouth=0.5", "--eval", "--steps", "3", "--json"), 0,
           "\"Memory\": -1.75\n");
    assert_string_equal(scratch_read(&scratch, "scout.xml"), SCOUT);
    scratch_free(&scratch);
}

#define WORKED_DP3                                                                                 \
    "<creature world='blocks' procedure='dp3'><network name='stb' threshold='7'>"                  \
    "<link from='different' to='block' weight='10'/><link from='bigger' to='block' weight='5'/>"   \
    "<link from='dead' to='block' weight='5'/></network></creature>"
#define WORKED_DP4                                                                                 \
    "<creature world='blocks' procedure='dp4'><network name='stb'>"                                \
    "<link from='different' to='block' weight='-4'/><link from='~different' to='block' "           \
    "weight='7'/>"                                                                                 \
    "<link from='bigger' to='block' weight='7'/><link from='~bigger' to='block' weight='5'/>"      \
    "<link from='related' to='block' weight='-8'/><link from='~related' to='block' weight='7'/>"   \
    "<link from='dead' to='block' weight='-4'/><link from='~dead' to='block' weight='2'/>"         \
    "</network></creature>"

static Scratch folder_with_blocks(void) {
    Scratch scratch = folder_with_scout();
    scratch_write(&scratch, "dp3.xml", WORKED_DP3);
    scratch_write(&scratch, "dp4.xml", WORKED_DP4);
    return scratch;
}

TEST(eval_gives_the_worked_values_of_blocks) {
    Scratch scratch = folder_with_blocks();
    expect(&scratch,
           INSPECT("dp3.xml", "--net", "stb", "--input", "bigger=1", "--input", "different=true",
                   "--eval", "--json"),
           0, "\"block\": 15\n  },\n  \"winners\": [\n    \"block\"\n  ],\n  \"margin\": 8\n");
    expect(&scratch, INSPECT("dp3.xml", "--net", "stb", "--input", "bigger=1", "--eval", "--json"),
           0, "\"block\": 5\n  },\n  \"winners\": [],\n  \"margin\": 2\n");
    expect(&scratch, INSPECT("dp4.xml", "--net", "stb", "--eval"), 0, "block wins by 21\n");
    expect(&scratch,
           INSPECT("dp4.xml", "--input", "different=1", "--input", "bigger=1", "--input",
                   "~related=0", "--input", "~dead=false", "--eval"),
           0, "no winner: 9 below the threshold\n\nsta: ");
    scratch_free(&scratch);
}

TEST(without_net_a_name_finds_its_network) {
    Scratch scratch = folder_with_blocks();
    expect(&scratch, INSPECT("dp4.xml", "--weight", "~dead->eat=3", "--eval"), 0, "eat wins by 3");
    expect(&scratch, INSPECT("dp4.xml", "--weight", "ssb:~dead->block=6", "--eval"), 0,
           "block wins by 6");
    expect(&scratch, INSPECT("dp4.xml", "--eval", "--json"), 0, "{\n  \"networks\": [");
    expect(&scratch, INSPECT("dp4.xml", "--weight", "dead->block=1", "--eval"), 1, "stb, ssb");
    expect(&scratch, INSPECT("dp4.xml", "--weight", "daed->eat=1", "--eval"), 1, "\"dead\"");
    expect(&scratch, INSPECT("dp4.xml", "--weight", "dead->eat=101", "--eval"), 1, "-100 to 100");
    expect(&scratch, INSPECT("dp4.xml", "--input", "compny=1", "--eval"), 1, "\"company\"");
    scratch_free(&scratch);
}

TEST(tables_and_rules_give_the_whole_behaviour) {
    Scratch scratch = folder_with_blocks();
    expect(&scratch, INSPECT("dp4.xml", "--net", "stb", "--table"), 0,
           "different,bigger,related,dead,block,winners,margin\n0,0,0,0,21,block,21\n");
    expect(&scratch, INSPECT("dp4.xml", "--net", "stb", "--table"), 0, "\n1,1,1,1,-9,,9\n");
    expect(&scratch, INSPECT("dp4.xml", "--table"), 0, ",toward|away|none,0\n");
    expect(&scratch, INSPECT("dp4.xml", "--net", "stb", "--table", "--json"), 0, "\"block\": -9");
    expect(&scratch, INSPECT("dp3.xml", "--rules"), 0,
           "block if different, or if bigger and dead\notherwise none\n");
    expect(&scratch, INSPECT("dp3.xml", "--net", "stb", "--rules", "--json"), 0, "\"rows\": 20");
    expect(&scratch, INSPECT("scout.xml", "--table", "--save", "new.xml"), 1, "curves");
    expect(&scratch, INSPECT("dp3.xml", "--table", "--rules"), 2, "does not go with");
    expect(&scratch, INSPECT("--rules"), 2, "needs a creature file");
    assert_int_equal(scratch_count(&scratch), 3);
    scratch_free(&scratch);
}

TEST(only_the_opened_file_is_replaced_without_force) {
    Scratch scratch = folder_with_scout();
    expect(&scratch, INSPECT("scout.xml", "--weight", "Eye.green->Tail=4", "--save", "./scout.xml"),
           0, "");
    assert_string_equal(scratch_read(&scratch, "scout.xml"), SCOUT_WITH("1", "4"));

    scratch_write(&scratch, "old.xml", "mine");
    scratch_write(&scratch, "old.svg", "mine");
    expect(&scratch, INSPECT("scout.xml", "--save", "old.xml", "--export", "new.svg"), 1,
           "--force");
    expect(&scratch, INSPECT("scout.xml", "--save", "new.xml", "--export", "old.svg"), 1,
           "--force");
    assert_int_equal(scratch_count(&scratch), 3);
    assert_string_equal(scratch_read(&scratch, "old.xml"), "mine");
    assert_string_equal(scratch_read(&scratch, "old.svg"), "mine");

    expect(&scratch,
           INSPECT("scout.xml", "--weight", "Eye.green->Tail=7.25", "--save", "old.xml", "--export",
                   "old.svg", "--force"),
           0, "");
    assert_string_equal(scratch_read(&scratch, "old.xml"), SCOUT_WITH("1", "7.25"));
    assert_contains(scratch_read(&scratch, "old.svg"), ">7.25<");
    scratch_free(&scratch);
}

TEST(index_picks_from_a_population) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "all.xml", "<population>" SCOUT SCOUT_WITH("0.5", "8") "</population>");
    expect(&scratch, INSPECT("all.xml", "--index", "1", "--eval"), 0, "Tail       2.5\n");
    expect(&scratch, INSPECT("all.xml", "--eval"), 1, "--index");
    expect(&scratch, INSPECT("all.xml", "--index", "2", "--eval"), 1, "all.xml");
    scratch_free(&scratch);
}

TEST(a_recording_gives_creatures_and_genotypes) {
    Scratch scratch = folder_with_scout();
    expect(&scratch,
           WORDS("biotope", "run", "cambrium", "--set", "founders=0", "--set", "plants=0", "--add",
                 "scout.xml", "--ticks", "20", "-o", "pond.biotope"),
           0, "");
    expect(&scratch, INSPECT("pond.biotope", "--tick", "20", "--id", "1", "--eval"), 0,
           "Tail       5\n");
    expect(&scratch,
           INSPECT("pond.biotope", "--genotype", "1", "--weight", "Brain->Tail=9", "--save",
                   "g.xml", "--export", "g.dot"),
           0, "");
    assert_contains(scratch_read(&scratch, "g.dot"), "Scout, genotype 1, edited");
    expect(&scratch, INSPECT("g.xml", "--eval"), 0, "Tail       9\n");

    expect(&scratch, INSPECT("pond.biotope", "--tick", "7", "--id", "1", "--save", "c.xml"), 0, "");
    expect(&scratch, INSPECT("c.xml", "--export", "c.dot"), 0, "");
    assert_contains(scratch_read(&scratch, "c.dot"), "Scout, from creature 1 at tick 7");

    expect(&scratch, INSPECT("pond.biotope", "--eval"), 2, "--tick T --id N");
    expect(&scratch, INSPECT("pond.biotope", "--tick", "21", "--id", "1", "--eval"), 1, "21");
    expect(&scratch, INSPECT("pond.biotope", "--tick", "5", "--id", "99", "--eval"), 1, "99");
    expect(&scratch, INSPECT("pond.biotope", "--genotype", "99", "--eval"), 1, "99");
    expect(&scratch,
           INSPECT("pond.biotope", "--genotype", "1", "--save", "pond.biotope", "--force"), 1,
           ".xml");
    scratch_free(&scratch);
}

TEST(each_bad_input_gets_its_cause_and_status_and_writes_nothing) {
    const struct {
        const char *const *words;
        int status;
        const char *part;
    } cases[] = {
        {INSPECT("none.xml", "--eval"), 1, "none.xml"},
        {INSPECT("broken.xml", "--eval"), 1, "broken.xml:2"},
        {INSPECT("plant.xml", "--eval"), 1, "no network"},
        {INSPECT("plant.xml", "--save", "a.xml", "--export", "a.pdf", "--activity"), 1,
         "no network"},
        {INSPECT("scout.xml", "--tick", "1", "--id", "1", "--eval"), 1, "recording"},
        {INSPECT("scout.xml", "--net", "brian", "--eval"), 1, "\"brain\""},
        {INSPECT("scout.xml", "--input", "Eye.gren=1", "--eval"), 1, "\"Eye.green\""},
        {INSPECT("scout.xml", "--input", "Mouth=3", "--eval"), 1, "0.5"},
        {INSPECT("scout.xml", "--input", "Tail=3", "--eval"), 1, "input"},
        {INSPECT("scout.xml", "--weight", "Brain->Tale=1", "--save", "a.xml"), 1, "\"Tail\""},
        {INSPECT("scout.xml", "--weight", "Brain->Tail=nan", "--save", "a.xml"), 1, "nan"},
        {INSPECT("scout.xml", "--weight", "Brain->Tail#2=1", "--save", "a.xml"), 1, "no link"},
        {INSPECT("scout.xml", "--weight", "Brain->Mouth=1", "--save", "a.xml"), 1, "Mouth"},
        {INSPECT("scout.xml", "--export", "a.jpg"), 1, ".png, .dot or .graphml"},
        {INSPECT("scout.xml", "--export", "nowhere/a.pdf"), 1, "nowhere"},
        {INSPECT("scout.xml"), 1, "--eval, --export FILE and --save FILE work without a display"},
        {INSPECT("--eval"), 2, "a creature file or a recording"},
        {INSPECT("scout.xml", "--weight", "Brain-"), 2, "in quotes"},
        {INSPECT("scout.xml", "--input", "Mouth"), 2, "NAME=VALUE"},
        {INSPECT("scout.xml", "--tick", "3"), 2, "--tick needs --id, or --all"},
        {INSPECT("scout.xml", "--genotype", "1", "--id", "1"), 2, "does not go with"},
        {INSPECT("scout.xml", "--json"), 2, "--json needs --eval"},
        {INSPECT("scout.xml", "--eval", "--steps", "0"), 2, "--steps"},
        {INSPECT("scout.xml", "--theme", "pink"), 2, "pink"},
    };
    Scratch scratch = folder_with_scout();
    scratch_write(&scratch, "broken.xml", "<creature world='cambrium'>\n<eye id=Eye/></creature>");
    scratch_write(&scratch, "plant.xml", "<creature world='cambrium'/>");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        expect(&scratch, cases[i].words, cases[i].status, cases[i].part);
        assert_int_equal(scratch_count(&scratch), 3);
    }
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eval_gives_the_outputs_for_inputs_weights_and_steps),
        cmocka_unit_test(eval_gives_the_worked_values_of_blocks),
        cmocka_unit_test(without_net_a_name_finds_its_network),
        cmocka_unit_test(tables_and_rules_give_the_whole_behaviour),
        cmocka_unit_test(only_the_opened_file_is_replaced_without_force),
        cmocka_unit_test(index_picks_from_a_population),
        cmocka_unit_test(a_recording_gives_creatures_and_genotypes),
        cmocka_unit_test(each_bad_input_gets_its_cause_and_status_and_writes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
