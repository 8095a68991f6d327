// Opening a file connects to nothing, starts nothing, and writes nothing but its own journal.
#include "formats/disk/files.h"
#include "tests/support/program.h"
#include "tests/support/recordings.h"
#include "tests/support/scratch.h"

#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

typedef struct Bait {
    Scratch scratch;
    int listener; // on the loopback; the only address that the files name
    char *address;
} Bait;

typedef struct Opening {
    int status;
    const char *const *words;
} Opening;

static const Opening OPENINGS[] = {
    {0, WORDS("biotope", "check", "schema.xml")},
    {1, WORDS("biotope", "check", "dtd.xml", "entity.xml", "include.xml", "url.xml", "url.gen")},
    {0, WORDS("biotope", "describe", "schema.xml")},
    {0, WORDS("biotope-inspect", "schema.xml", "--eval")},
    {0, WORDS("biotope", "info", "run.biotope")},
    {0, WORDS("biotope", "verify", "run.biotope")},
    {0, WORDS("biotope", "lineage", "run.biotope", "--format", "newick")},
    {0, WORDS("biotope-view", "run.biotope", "--export", "own.svg")},
    {0, WORDS("biotope-inspect", "schema.xml", "--export", "own.pdf")},
    {1, WORDS("biotope", "state", "names.biotope", "--tick", "0")},
};

static void write_with(Bait *bait, const char *name, const char *before, const char *inside,
                       const char *after) {
    char *text = string_printf("%s%s%s", before, inside, after);
    scratch_write(&bait->scratch, name, text);
    free(text);
}

static void record(Bait *bait, const char *name, const char *sql) {
    Program done = RUN_IN(bait->scratch.folder, "biotope", "run", "cambrium", "--add", "schema.xml",
                          "--ticks", "1", "-o", name);
    assert_status(&done, 0);
    program_free(&done);
    sql_run(scratch_path(&bait->scratch, name), sql);
}

static Bait bait_new(void) {
    Bait bait = {.scratch = scratch_new(), .listener = socket(AF_INET, SOCK_STREAM, 0)};
    struct sockaddr_in place = {.sin_family = AF_INET, .sin_addr.s_addr = inet_addr("127.0.0.1")};
    socklen_t length = sizeof place;
    REQUIRE(bait.listener >= 0 && bind(bait.listener, (struct sockaddr *)&place, length) == 0 &&
            listen(bait.listener, 16) == 0 &&
            getsockname(bait.listener, (struct sockaddr *)&place, &length) == 0);
    const char *url = bait.address = string_printf("http://127.0.0.1:%d/x", ntohs(place.sin_port));

    scratch_write(&bait.scratch, "private.xml", "<creature world='cambrium' name='PRIVATE'/>");
    write_with(&bait, "schema.xml",
               "<?xml-stylesheet href='private.xml'?><creature world='cambrium' "
               "name='$(touch ran) `touch ran` &lt;IMG SRC=\"private.xml\"/>' "
               "xsi:noNamespaceSchemaLocation='",
               url, "'><brain id='B'/><tail id='T' at='0' formula='B'/></creature>");
    write_with(&bait, "dtd.xml", "<!DOCTYPE creature SYSTEM '", url, "'><creature/>");
    write_with(&bait, "entity.xml", "<!DOCTYPE c [<!ENTITY e SYSTEM '", "private.xml",
               "'>]><creature world='cambrium'>&e;</creature>");
    write_with(&bait, "include.xml", "<population><xi:include href='", "private.xml",
               "'/></population>");
    write_with(&bait, "url.xml", "<experiment world='cambrium'><add creature='", url,
               "'/></experiment>");
    write_with(&bait, "url.gen", "#include \"", url, "\"\n");
    record(&bait, "run.biotope", "INSERT INTO stored_origins VALUES ('private.xml', 0, '0')");
    record(&bait, "names.biotope",
           "UPDATE stored_experiment SET xml = replace(xml, '</experiment>',"
           " '<add creature=\"private.xml\"/></experiment>');"
           "UPDATE stored_spare_experiment SET xml = (SELECT xml FROM stored_experiment)");
    return bait;
}

static void bait_free(Bait *bait) {
    close(bait->listener);
    free(bait->address);
    scratch_free(&bait->scratch);
}

TEST(nothing_connects_and_nothing_appears) {
    Bait bait = bait_new();
    const size_t files = scratch_count(&bait.scratch);
    for (size_t i = 0; i < COUNT_OF(OPENINGS); i++) {
        Program done =
            program_run((Launch){.folder = bait.scratch.folder, .words = OPENINGS[i].words});
        assert_status(&done, OPENINGS[i].status);
        assert_null(strstr(done.out.bytes, "PRIVATE"));
        assert_null(strstr(done.err.bytes, "PRIVATE"));
        program_free(&done);
    }
    assert_int_equal(poll(&(struct pollfd){.fd = bait.listener, .events = POLLIN}, 1, 0), 0);
    assert_int_equal(scratch_count(&bait.scratch), files + 2); // the two figures
    bait_free(&bait);
}

static bool holds_any(const char *line, const char *const *parts) {
    while (*parts != NULL && strstr(line, *parts) == NULL) {
        parts++;
    }
    return *parts != NULL;
}

static bool is_allowed(const char *call) {
    if (holds_any(call, WORDS("socket(", "connect(", "execve(", "execveat(", "private.xml"))) {
        return false;
    }
    const bool writes = holds_any(call, WORDS("O_WRONLY", "O_RDWR", "O_CREAT", "unlink", "rename",
                                              "mkdir", " link", "symlink", "chmod", "truncate"));
    // The font library keeps a cache of its own, and a build for coverage its counters.
    return !writes ||
           holds_any(call, WORDS(".biotope", "own.svg", "own.pdf", "fontconfig", ".gcda"));
}

// Returns the calls, which the scratch owns.
static const char *trace(Bait *bait, const char *strace, Opening opening) {
    const char *folder = getenv("BIOTOPE_BIN");
    char *given = path_join(folder != NULL ? folder : "build/bin", opening.words[0]);
    char *program = realpath(given, NULL);
    const char *words[16] = {strace, "-f", "-o", "calls", "-e", "trace=%file,%network", program};
    for (size_t i = 1; opening.words[i] != NULL; i++) {
        words[6 + i] = opening.words[i];
    }
    // The leak checker cannot work under a tracer. The display names no server, and no desktop.
    Program done = program_run((Launch){
        .folder = bait->scratch.folder,
        .words = words,
        .environment = WORDS("ASAN_OPTIONS=detect_leaks=0", "DISPLAY=unused", "WAYLAND_DISPLAY",
                             "DBUS_SESSION_BUS_ADDRESS", "XDG_RUNTIME_DIR")});
    assert_status(&done, opening.status);
    program_free(&done);
    free(program);
    free(given);
    return scratch_read(&bait->scratch, "calls");
}

static char *find_strace(void) {
    char *strace = path_of_program("strace");
    if (strace == NULL) {
        skip_because("strace is not installed");
    }
    Program trial = RUN_IN(NULL, strace, "-o", "/dev/null", "true");
    const bool may_trace = trial.status == 0;
    program_free(&trial);
    if (!may_trace) {
        free(strace);
        skip_because("strace may not trace here");
    }
    return strace;
}

TEST(the_system_calls_agree) {
    char *strace = find_strace();
    Bait bait = bait_new();
    for (size_t i = 0; i < COUNT_OF(OPENINGS); i++) {
        const char *calls = trace(&bait, strace, OPENINGS[i]);
        assert_contains(calls, OPENINGS[i].words[2][0] == '-' ? OPENINGS[i].words[1]
                                                              : OPENINGS[i].words[2]);
        // The first call starts the program itself.
        for (const char *at = strchr(calls, '\n') + 1; *at != '\0'; at = strchr(at, '\n') + 1) {
            char *call = string_copy_bytes(at, strcspn(at, "\n"));
            if (!is_allowed(call)) {
                check_fail(__FILE__, __LINE__, "%s %s: %s", OPENINGS[i].words[0],
                           OPENINGS[i].words[1], call);
            }
            free(call);
        }
    }
    bait_free(&bait);
    free(strace);
}

// SDL looks for the bus before it finds that the display is none.
TEST(a_window_starts_no_bus) {
    char *strace = find_strace();
    Bait bait = bait_new();
    const char *calls = trace(&bait, strace, (Opening){1, WORDS("biotope-view", "run.biotope")});
    assert_contains(calls, "run.biotope");
    assert_null(strstr(strchr(calls, '\n'), "execve("));
    bait_free(&bait);
    free(strace);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_connects_and_nothing_appears),
        cmocka_unit_test(the_system_calls_agree),
        cmocka_unit_test(a_window_starts_no_bus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
