// Help, wrong usage and bad input: what is said, where, and with which status.
#include "core/base/version.h"
#include "core/worlds/registry.h"
#include "tests/support/program.h"
#include "tests/support/recordings.h"
#include "tests/support/scratch.h"

#include <unistd.h>

typedef struct Case {
    const char *line; // words parted by blanks; WORLD stands for a world's name
    const char *message;
} Case;

static Program run_line(const Scratch *scratch, const char *line) {
    char *copy = string_copy(line);
    const char *words[20] = {"biotope"};
    size_t count = 1;
    for (char *word = strtok(copy, " "); word != NULL; word = strtok(NULL, " ")) {
        words[count++] = string_equal(word, "WORLD") ? world_type_at(0)->name : word;
    }
    const Program program = program_run((Launch){.folder = scratch->folder, .words = words});
    free(copy);
    return program;
}

// Nothing may go to standard output, and no file may appear.
static void expect_refusals(const Scratch *scratch, const Case *cases, size_t count, int status) {
    const size_t files = scratch_count(scratch);
    for (size_t i = 0; i < count; i++) {
        Program program = run_line(scratch, cases[i].line);
        assert_contains(program.err.bytes, cases[i].message);
        assert_status(&program, status);
        assert_string_equal(program.out.bytes, "");
        assert_int_equal(scratch_count(scratch), files);
        program_free(&program);
    }
}

TEST(every_command_is_listed_and_has_help_with_examples) {
    static const char *const NAMES[] = {"worlds",  "run",   "resume",  "info",  "verify",
                                        "state",   "stats", "extract", "check", "describe",
                                        "convert", "new",   "schema"};
    Program overview = RUN_IN(NULL, "biotope", "--help");
    assert_status(&overview, 0);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        char *row = string_printf("\n  %s ", NAMES[i]);
        char *example = string_printf("Examples:\n  biotope %s", NAMES[i]);
        Program help = RUN_IN(NULL, "biotope", NAMES[i], "--nonsense", "--help");
        assert_status(&help, 0);
        assert_contains(overview.out.bytes, row);
        assert_contains(help.out.bytes, example);
        program_free(&help);
        free(example);
        free(row);
    }
    program_free(&overview);
    Program version = RUN_IN(NULL, "biotope", "--version");
    assert_string_equal(version.out.bytes, "biotope " BIOTOPE_VERSION "\n");
    program_free(&version);
}

TEST(wrong_usage_has_status_2) {
    static const Case CASES[] = {
        {"", "Usage: biotope COMMAND"},
        {"rnu", "did you mean \"run\"?"},
        {"run", "a world's name or an experiment file is needed"},
        {"run WORLD extra", "unexpected argument \"extra\""},
        {"run WORLD --tick 5", "did you mean \"--ticks\"?"},
        {"run WORLD -output x", "did you mean \"--output\"?"},
        {"run WORLD -z", "there is no option -z"},
        {"run WORLD --ticks", "--ticks needs a value"},
        {"run WORLD -o --json", "--output needs a value"},
        {"run WORLD --ticks -1", "--ticks takes a whole number from 0 to"},
        {"run WORLD --ticks 4,000", "the comma is ambiguous: write 4000 or 4"},
        {"run WORLD --ticks 1.5", "not \"1.5\""},
        {"run WORLD --ticks 1 --ticks 2", "--ticks is given twice"},
        {"run WORLD --seed 18446744073709551616", "--seed takes a whole number"},
        {"run WORLD --threads 257", "from 0 to 256"},
        {"run WORLD --json=yes", "--json takes no value"},
        {"run WORLD -o x --no-record", "do not go together"},
        {"run WORLD --index 1", "--index picks from the file of an --add"},
        {"resume a.biotope", "either --ticks N or --until T"},
        {"resume a.biotope --ticks 1 --until 2", "either --ticks N or --until T"},
        {"extract a.biotope --best", "--output FILE is needed"},
        {"extract a.biotope -o x.xml", "exactly one of"},
        {"extract a.biotope --best --all -o x.xml", "exactly one of"},
        {"check", "a file is needed"},
    };
    Scratch scratch = scratch_new();
    expect_refusals(&scratch, CASES, COUNT_OF(CASES), 2);
    scratch_free(&scratch);
}

TEST(bad_input_has_status_1_and_changes_nothing) {
    static const Case CASES[] = {
        {"worlds mars", "mars"},
        {"run mars", "mars"},
        {"run WORLD --set foundres=1", "did you mean \"founders\"?"},
        {"run WORLD --set founders=-1 -o a.biotope --force", "founders"},
        {"run WORLD --add missing.xml", "missing.xml"},
        {"run WORLD --add old.xml -o new.biotope", "old.xml:2"},
        {"run WORLD -o a.biotope", "--force"},
        {"run WORLD -o old.xml --force", "-o names a recording"},
        {"run WORLD -o nowhere/a.biotope", "folder does not exist"},
        {"run WORLD -o /dev/null", "must be a plain file"},
        {"run a.biotope", "\"biotope resume\" goes on with it"},
        {"run plan.xml -o plan.xml --force", "its own experiment file"},
        {"run doomed.xml -o a.biotope --force", "doomed.xml:1"},
        {"run doomed.xml", "doomed.xml:1"},
        {"check doomed.xml", "doomed.xml:1"},
        {"resume old.xml --ticks 1", "old.xml: error: this is not a Biotope recording"},
        {"info old.xml", "not a Biotope recording"},
        {"stats missing.biotope", "missing.biotope: error: cannot open"},
        {"verify changed.biotope", "at tick 0 the series differ"},
        {"state a.biotope --tick 11", "the run goes from 0 to 10"},
        {"extract a.biotope --id 9999999 -o x.xml", "no creature 9999999 is alive at tick 10"},
        {"extract a.biotope --genotype 9999999 -o x.xml", "no genotype 9999999 is stored"},
        {"extract a.biotope --best -o old.xml", "--force"},
        {"extract a.biotope --best -o x.png", "x.png"},
        {"check old.xml", "old.xml:2"},
        {"describe a.biotope", "this is a recording"},
        {"convert old.xml -o x.cam", "old.xml:2"},
    };
    static const char OLD[] = "<creature>\n<a></b>";
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "old.xml", OLD);
    const char *world = world_type_at(0)->name;
    char *plan = string_printf("<experiment world=\"%s\"/>", world);
    char *doomed = string_printf(
        "<experiment world=\"%s\"><at tick=\"0\"><remove id=\"9999999\"/></at></experiment>",
        world);
    scratch_write(&scratch, "plan.xml", plan);
    scratch_write(&scratch, "doomed.xml", doomed);
    Experiment *experiment = small_experiment(world_type_at(0), 1);
    record_ticks(scratch_path(&scratch, "a.biotope"), experiment, 10);
    record_ticks(scratch_path(&scratch, "changed.biotope"), experiment, 10);
    sql_run(scratch_path(&scratch, "changed.biotope"), "UPDATE stored_samples SET alive = -1");

    expect_refusals(&scratch, CASES, COUNT_OF(CASES), 1);
    assert_string_equal(scratch_read(&scratch, "old.xml"), OLD);
    assert_string_equal(scratch_read(&scratch, "plan.xml"), plan);
    experiment_free(experiment);
    free(plan);
    free(doomed);
    scratch_free(&scratch);
}

TEST(a_result_that_cannot_be_written_is_an_error) {
    if (access("/dev/full", W_OK) != 0) {
        skip_because("this system has no /dev/full");
    }
    Program program =
        program_run((Launch){.words = WORDS("biotope", "worlds"), .output_file = "/dev/full"});
    assert_status(&program, 1);
    assert_contains(program.err.bytes, "cannot write to standard output");
    program_free(&program);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_is_listed_and_has_help_with_examples),
        cmocka_unit_test(wrong_usage_has_status_2),
        cmocka_unit_test(bad_input_has_status_1_and_changes_nothing),
        cmocka_unit_test(a_result_that_cannot_be_written_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
