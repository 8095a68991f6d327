// Names, file names and stored texts from a stranger cannot steer the terminal, or forge a line.
#include "core/base/printable.h"
#include "tests/support/program.h"
#include "tests/support/recordings.h"
#include "tests/support/scratch.h"

// Escape, bell, backspace, a C1 introducer, an override of the direction, and a new line.
#define TRAP "\033[2J\a\b\302\233\342\200\256\r\nFORGED"
#define XML_TRAP "&#127;&#155;&#x202E;&#x2066;&#13;&#10;FORGED"

#define TRAPPED(before, after) (before TRAP after)
#define ANIMAL TRAPPED("a", ".xml")
#define OTHER TRAPPED("b", ".xml")
#define HERD TRAPPED("h", ".xml")
#define STICK TRAPPED("s", ".gen")
#define POND TRAPPED("p", ".biotope")
#define BRANCH TRAPPED("q", ".biotope")
#define STUDY TRAPPED("w", "")
#define KNOCKOUT TRAPPED("k", ".csv")
#define SHORT "--ticks", "2", "--replicates", "2"

#define CREATURE(weight)                                                                           \
    "<creature world='cambrium' name='N" XML_TRAP "'><brain id='B' constant='1'/>"                 \
    "<eye id='E' at='0'/><tail id='T' at='180deg' formula='E.green+B*" weight "'/></creature>"

static bool is_harmless(const Text *text) {
    // Spelt out, so that the test does not lean on the filter that it tests.
    static const char *const HARMFUL[] = {
        "\033", "\a", "\b", "\r", "\177", "\302\233", "\342\200\256", "\342\201\246", "\nFORGED"};
    for (size_t i = 0; i < COUNT_OF(HARMFUL); i++) {
        if (strstr(text_string(text), HARMFUL[i]) != NULL) {
            return false;
        }
    }
    return true;
}

typedef struct Session {
    Scratch scratch;
    size_t echoes; // commands that did print a name, or the test would prove nothing
    size_t faults;
} Session;

static void run(Session *session, int status, const char *const *words) {
    Program done = program_run((Launch){.folder = session->scratch.folder, .words = words});
    text_append(&done.out, text_string(&done.err));
    if (!is_harmless(&done.out) || done.status != status) {
        Text shown = {0};
        printable_append(&shown, done.out.bytes, done.out.length, "\n");
        char *second = printable_copy(words[1]);
        print_error("%s %s gave %d and:\n%s\n", words[0], second, done.status, shown.bytes);
        free(second);
        text_free(&shown);
        session->faults++;
    }
    session->echoes += strstr(done.out.bytes, "FORGED") != NULL;
    program_free(&done);
}

#define WORKS(...) run(&session, 0, WORDS(__VA_ARGS__))
#define FAILS(...) run(&session, 1, WORDS(__VA_ARGS__))

static Session session_new(void) {
    Session session = {.scratch = scratch_new()};
    scratch_write(&session.scratch, ANIMAL, CREATURE("5"));
    scratch_write(&session.scratch, OTHER, CREATURE("7"));
    scratch_write(&session.scratch, HERD,
                  "<population>" CREATURE("1") CREATURE("2") "</population>");
    scratch_write(&session.scratch, STICK,
                  "org:\nname:~\nN" TRAP "~\ngenotype:X[N]X[|,-1:2]\n\033key:\033[2J\302\233\n");
    return session;
}

static void session_end(Session *session, size_t least_echoes) {
    scratch_free(&session->scratch);
    assert_int_equal(session->faults, 0);
    assert_in_range(session->echoes, least_echoes, 1000);
}

TEST(the_filter_keeps_letters_and_drops_controls) {
    char *shown = printable_copy(
        "\u00E9\u05D0\u200F\U0001F41F\xE9 \033\302\233\233\342\200\256\342\201\251\342\200\250.");
    assert_string_equal(shown, "\u00E9\u05D0\u200F\U0001F41F\xE9 ??????.");
    free(shown);
}

TEST(commands_on_creatures) {
    Session session = session_new();
    static const char *const FILES[] = {ANIMAL, STICK};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        WORKS("biotope", "check", FILES[i]);
        WORKS("biotope", "check", FILES[i], "--json");
        WORKS("biotope", "describe", FILES[i]);
        WORKS("biotope", "describe", FILES[i], "--json");
        WORKS("biotope", "convert", FILES[i], "-o", TRAPPED("c", ".xml"), "--force");
        WORKS("biotope", "convert", FILES[i], "-o", "/dev/stdout");
        WORKS("biotope-inspect", FILES[i], "--eval");
        WORKS("biotope-inspect", FILES[i], "--eval", "--json");
    }
    WORKS("biotope", "describe", HERD);
    scratch_write(&session.scratch, "block.xml",
                  "<creature world='blocks' procedure='dp4' name='N" XML_TRAP "'/>");
    WORKS("biotope-inspect", "block.xml", "--rules");
    WORKS("biotope-inspect", "block.xml", "--net", "sta", "--why");
    WORKS("biotope-inspect", "block.xml", "--net", "sta", "--table");
    WORKS("biotope-inspect", "block.xml", "--net", "sta", "--table", "--export", "t.md",
          "--caption");
    WORKS("biotope", "run", "sticks", "--add", STICK, "--ticks", "1", "--no-record");
    WORKS("biotope", "diff", ANIMAL, OTHER);
    WORKS("biotope", "diff", ANIMAL, OTHER, "--json");
    WORKS("biotope", "compete", ANIMAL, OTHER, SHORT);
    WORKS("biotope", "compete", ANIMAL, OTHER, SHORT, "--json");
    WORKS("biotope", "knockout", ANIMAL, "--ticks", "2", "--replicates", "12", "-o", KNOCKOUT);
    WORKS("biotope", "knockout", ANIMAL, SHORT, "--json");
    WORKS("biotope-inspect", HERD, "--all", "--export", "{index}{name}.svg", "--caption");
    WORKS("biotope-inspect", ANIMAL, "--compare", OTHER, "--export", "g.svg", "--caption");
    WORKS("biotope-inspect", ANIMAL, "--knockout", KNOCKOUT, "--prune", "--save",
          TRAPPED("d", ".xml"));
    WORKS("biotope-inspect", ANIMAL, "--export", TRAPPED("f", ".svg"), "--caption");
    WORKS("biotope", "new", "cambrium", "-o", TRAPPED("n", ".xml"));
    session_end(&session, 20);
}

TEST(commands_on_recordings) {
    Session session = session_new();
    WORKS("biotope", "run", "cambrium", "--set", "founders=0", "--set", "plants=0", "--add", ANIMAL,
          "--ticks", "3", "-o", POND);
    WORKS("biotope", "fork", POND, "--tick", "1", "--replace", TRAPPED("1=b", ".xml"), SHORT, "-o",
          BRANCH);
    sql_run(scratch_path(&session.scratch, BRANCH),
            "UPDATE stored_run SET program_version = '1" TRAP "'");
    WORKS("biotope", "resume", BRANCH, "--ticks", "1");
    WORKS("biotope", "info", BRANCH);
    WORKS("biotope", "info", BRANCH, "--json");
    WORKS("biotope", "verify", BRANCH);
    WORKS("biotope", "repair", BRANCH, "-o", TRAPPED("r", ".biotope"));
    WORKS("biotope", "state", BRANCH, "--tick", "2");
    WORKS("biotope", "stats", BRANCH);
    WORKS("biotope", "extract", BRANCH, "--best", "-o", TRAPPED("e", ".xml"));
    WORKS("biotope", "lineage", BRANCH);
    WORKS("biotope", "lineage", BRANCH, "--id", "1");
    WORKS("biotope", "lineage", BRANCH, "--id", "1", "--json");
    WORKS("biotope", "lineage", BRANCH, "--format", "newick");
    WORKS("biotope", "lineage", BRANCH, "--format", "csv", "-o", TRAPPED("l", ".csv"));
    WORKS("biotope", "diff", POND, BRANCH);
    WORKS("biotope", "diff", POND, BRANCH, "--json");
    WORKS("biotope-inspect", BRANCH, "--tick", "1", "--id", "1", "--why");
    WORKS("biotope-inspect", BRANCH, "--id", "1", "--life");
    WORKS("biotope-view", BRANCH, "--export", TRAPPED("v", ".svg"), "--caption");
    WORKS("biotope-view", BRANCH, "--chart", "alive", "--export", TRAPPED("c", ".svg"),
          "--caption");
    WORKS("biotope-view", BRANCH, "--lineage", "muller", "--export", TRAPPED("m", ".svg"),
          "--caption");
    WORKS("biotope", "sweep", "cambrium", "--add", ANIMAL, "--seeds", "1", "--ticks", "1", "-o",
          STUDY);
    WORKS("biotope", "sweep", "--merge", STUDY);
    session_end(&session, 14);
}

TEST(errors) {
    Session session = session_new();
    scratch_write(&session.scratch, "bad.xml", "<creature world='" XML_TRAP "' \033='\302\233'/>");
    scratch_write(&session.scratch, "bad.gen", "org:\nname:\033[2J\ngenotype:X\033\a\n");
    scratch_write(&session.scratch, "bad.csv", "\033[2J,\302\233\n\a,\b\n");
    FAILS("biotope", "check", "bad.xml", "bad.gen", TRAPPED("x", ""));
    FAILS("biotope", "check", "bad.xml", "bad.gen", "--json");
    FAILS("biotope", "info", ANIMAL);
    FAILS("biotope", "sweep", "--merge", STUDY);
    FAILS("biotope-inspect", ANIMAL, "--knockout", "bad.csv", "--export", "x.svg");
    FAILS("biotope-view", POND, "--export", "x.svg");
    session_end(&session, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_filter_keeps_letters_and_drops_controls),
        cmocka_unit_test(commands_on_creatures),
        cmocka_unit_test(commands_on_recordings),
        cmocka_unit_test(errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
