// Both windows take 10,000 random events each, in sittings that a seed describes: what is open at
// the start, and what the monkey does. Threads and clocks make no two sittings quite alike.
// BIOTOPE_MONKEY_SEED names the first sitting, BIOTOPE_MONKEY_EVENTS their sum for a window, and
// BIOTOPE_MONKEY_WINDOW one of the two programs.
#include "core/worlds/registry.h"
#include "formats/disk/files.h"
#include "tests/support/busy_runs.h"
#include "tests/support/program.h"
#include "tests/support/screen_internal.h"
#include "tests/support/trial.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>

enum { EVENTS = 10000, SITTINGS = 25, LEAST_IN_A_SITTING = 80, TICKS = 200, SHOWN_BYTES = 1200 };

typedef struct Zoo {
    Screen *screen;
    Scratch scratch;             // its folder "stock" is copied for each sitting
    Words viewings, inspections; // the arguments of each kind of sitting
} Zoo;

static uint64_t number_in(const char *variable, uint64_t otherwise) {
    const char *text = getenv(variable);
    return text != NULL ? strtoull(text, NULL, 10) : otherwise;
}

// Takes the line.
static Words split_line(char *line) {
    Words words = {0};
    Diagnostics diagnostics = {0};
    REQUIRE(words_split(line, &words, &diagnostics));
    LIST_PUSH(&words, NULL);
    free(line);
    return words;
}

// Takes the line.
static void run_line(const char *folder, char *line) {
    Words words = split_line(line);
    Program done = program_run((Launch){folder, .words = (const char *const *)words.items});
    assert_status(&done, 0);
    program_free(&done);
    words_free(&words);
}

static BusyRun longest_busy_run(const char *world) {
    BusyRun longest = {0};
    for (BusyRun busy = {0}; busy_run_next(&busy);) {
        if (string_equal(busy.world, world) && busy.ticks > longest.ticks) {
            longest = busy;
        }
    }
    return longest;
}

static Id best_at_the_end(const BusyRun *busy) {
    Trial trial = trial_new(busy->world, 1, busy->settings);
    trial_run_to(&trial, TICKS);
    const World *world = trial.run->world;
    REQUIRE(world_best_body(world) != NOT_FOUND);
    const Id id = world->type->body(world, world_best_body(world)).id;
    trial_free(&trial);
    return id;
}

static void stock_world(Zoo *zoo, const char *stock, const char *name) {
    const BusyRun busy = longest_busy_run(name);
    Text sets = {0};
    for (const char *at = busy.settings; *at != '\0'; at += strspn(at, " \n")) {
        text_printf(&sets, " --set %.*s", (int)strcspn(at, " \n"), at);
        at += strcspn(at, " \n");
    }
    text_append(&sets, " --set sample-every=20");
    const Id id = best_at_the_end(&busy);
    run_line(stock, string_printf("biotope run %s%s --ticks %d -o %s.biotope", name, sets.bytes,
                                  TICKS + 1, name));
    run_line(stock, string_printf("biotope extract %s.biotope --best -o %s.xml", name, name));
    run_line(stock, string_printf("biotope fork %s.biotope --tick 60 --add %s.xml --ticks 100 -o "
                                  "%s-branch.biotope",
                                  name, name, name));
    LIST_PUSH(&zoo->viewings, string_printf("%s.biotope --tick 100", name));
    LIST_PUSH(&zoo->viewings, string_printf("%s%s --paused", name, sets.bytes));
    LIST_PUSH(&zoo->viewings, string_printf("%s.biotope %s-branch.biotope", name, name));
    LIST_PUSH(&zoo->inspections, string_printf("%s.xml", name));
    LIST_PUSH(&zoo->inspections,
              string_printf("%s.biotope --tick %d --id %" PRId64, name, TICKS, id));
    LIST_PUSH(&zoo->inspections,
              string_printf("%s.biotope --tick %d --id %" PRId64 " --descent", name, TICKS, id));
    text_free(&sets);
}

static void stock_the_rest(Zoo *zoo, const char *stock) {
    static const char *const LINES[] = {
        "biotope sweep traffic --vary lanes=1,3 --vary founders=9,30 --seeds 2 --ticks 99 -o study",
        "biotope sweep floys --vary mode=hunt,war --seeds 2 --ticks 100 -o modes",
        "biotope extract sticks.biotope --all -o pool.xml",
        "biotope knockout blocks.xml --replicates 2 --ticks 20 -o knockout.csv",
    };
    static const char *const VIEWINGS[] = {"study", "", "modes", "experiment.xml"};
    static const char *const INSPECTIONS[] = {"pool.xml", "", "blocks.xml --knockout knockout.csv",
                                              "sticks.xml --compare pool.xml --compare-index 0"};
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        run_line(stock, string_copy(LINES[i]));
    }
    scratch_write(&zoo->scratch, "stock/broken.xml", "<creature world=\"blocks\" colour=");
    scratch_write(&zoo->scratch, "stock/experiment.xml",
                  "<experiment world=\"blocks\" ticks=\"300\"><add creature=\"blocks.xml\"/>"
                  "<at tick=\"50\"><set name=\"vision\" value=\"20\"/></at></experiment>");
    for (size_t i = 0; i < COUNT_OF(VIEWINGS); i++) {
        LIST_PUSH(&zoo->viewings, string_copy(VIEWINGS[i]));
        LIST_PUSH(&zoo->inspections, string_copy(INSPECTIONS[i]));
    }
}

static char *monkey_path(const char *program) {
    const char *bin = getenv("BIOTOPE_BIN");
    char *given = string_printf("%s/../monkey/%s", bin != NULL ? bin : "build/bin", program);
    char *path = realpath(given, NULL);
    free(given);
    return path;
}

static Program sit(Zoo *zoo, const char *program, const char *arguments, uint64_t seed,
                   uint64_t events) {
    Scratch home = scratch_new();
    run_line(NULL, string_printf("/bin/cp -R '%s/stock/.' '%s'", zoo->scratch.folder, home.folder));
    // An empty PATH keeps ffmpeg out.
    Words environment = split_line(string_printf(
        "'BIOTOPE_MONKEY=%" PRIu64 " %" PRIu64 "' DISPLAY=%s 'HOME=%s' 'TMPDIR=%s' PATH=/nowhere "
        "UBSAN_OPTIONS=print_stacktrace=1 "
        "BIOTOPE_UI_PROBE=unwritten DBUS_SESSION_BUS_ADDRESS=disabled: XDG_DATA_HOME "
        "XDG_CACHE_HOME XDG_CONFIG_HOME WAYLAND_DISPLAY SDL_VIDEODRIVER GDK_SCALE XMODIFIERS",
        seed, events, zoo->screen->display, home.folder, home.folder));
    Words words = split_line(string_printf("../monkey/%s %s --size 1100x600", program, arguments));
    Program done = program_start((Launch){home.folder, (const char *const *)words.items,
                                          (const char *const *)environment.items,
                                          .output_file = scratch_path(&zoo->scratch, "told")});
    // Without a deadline, as the monkey knows a frozen window from a busy machine.
    siginfo_t ending;
    REQUIRE(waitid(P_PID, (id_t)done.pid, &ending, WEXITED | WNOWAIT) == 0);
    program_wait(&done);
    text_append(&done.out, scratch_read(&zoo->scratch, "told"));
    words_free(&words);
    words_free(&environment);
    scratch_free(&home);
    return done;
}

// A window that the first one started has no status to give, but shares its standard error.
static bool went_well(const Program *done) {
    static const char *const SIGNS[] = {"Sanitizer", "runtime error", "Assertion", "monkey: "};
    bool is_well = done->status == 0;
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++) {
        is_well = is_well && strstr(done->err.bytes, SIGNS[i]) == NULL;
    }
    return is_well;
}

static uint64_t events_made(const Program *done, uint64_t otherwise) {
    const char *line = strstr(done->out.bytes, "\nmade ");
    return line != NULL ? strtoull(line + strlen("\nmade "), NULL, 10) : otherwise;
}

static void gather_places(const Program *done, Text *places) {
    for (const char *at = done->out.bytes; (at = strstr(at, "\nreached ")) != NULL; at++) {
        char *place = string_printf("%.*s\n", (int)strcspn(at + 1, "\n"), at + 1);
        if (strstr(text_string(places), place) == NULL) {
            text_append(places, place);
        }
        free(place);
    }
}

static size_t count_places(const Text *places, const char *kind) {
    size_t count = 0;
    for (const char *at = text_string(places); (at = strstr(at, kind)) != NULL; at++) {
        count++;
    }
    return count;
}

static bool has_reached(const Text *places, const char *const *wanted) {
    while (*wanted != NULL && strstr(text_string(places), *wanted) != NULL) {
        wanted++;
    }
    return *wanted == NULL;
}

// `must_reach` ends with NULL. Timing sways where a monkey gets, so one that missed some goes on.
static void drive(Zoo *zoo, const char *program, const Words *sittings,
                  const char *const *must_reach) {
    const uint64_t wanted = number_in("BIOTOPE_MONKEY_EVENTS", EVENTS);
    const uint64_t each = (uint64_t)maths_clamp((double)wanted / SITTINGS, LEAST_IN_A_SITTING,
                                                (double)EVENTS / SITTINGS);
    const uint64_t first = number_in("BIOTOPE_MONKEY_SEED", 0);
    const bool is_one = getenv("BIOTOPE_MONKEY_SEED") != NULL && wanted <= EVENTS / SITTINGS;
    Text places = {0};
    uint64_t made = 0, seed = first;
    size_t failures = 0;
    const uint64_t most = wanted >= EVENTS ? 3 * wanted : wanted;
    for (; made < (has_reached(&places, must_reach) ? wanted : most) && !(is_one && seed > first);
         seed++) {
        const char *arguments = sittings->items[seed % sittings->count];
        Program done = sit(zoo, program, arguments, seed, is_one ? wanted : each);
        if (string_starts_with(done.out.bytes, "no fence")) {
            program_free(&done);
            skip_because("the system has no Landlock to keep a monkey in its folder");
        }
        if (!went_well(&done)) {
            failures++;
            const size_t hidden = done.out.length > SHOWN_BYTES ? done.out.length - SHOWN_BYTES : 0;
            fprintf(stderr,
                    "%s %s ended with %d. To try it again: BIOTOPE_MONKEY_WINDOW=%s "
                    "BIOTOPE_MONKEY_SEED=%" PRIu64 " BIOTOPE_MONKEY_EVENTS=%d\n...%s%s\n",
                    program, arguments, done.status, program, seed, EVENTS / SITTINGS,
                    done.out.bytes + hidden, done.err.bytes);
        }
        made += events_made(&done, each);
        gather_places(&done, &places);
        program_free(&done);
    }
    printf("%smeasured: %s took %" PRIu64 " events in %" PRIu64
           " sittings, showed %zu dialogs and did %zu commands\n",
           text_string(&places), program, made, seed - first,
           count_places(&places, "reached dialog "), count_places(&places, "reached command "));
    assert_int_equal(failures, 0);
    for (; wanted >= EVENTS && *must_reach != NULL; must_reach++) {
        assert_contains(text_string(&places), *must_reach);
    }
    text_free(&places);
}

// The zoo is made for the first test that needs it.
static Zoo *zoo_for(void **state, const char *program) {
    const char *only = getenv("BIOTOPE_MONKEY_WINDOW");
    if (only != NULL && !string_equal(only, program)) {
        skip_because("BIOTOPE_MONKEY_WINDOW names the other window");
    }
    char *path = monkey_path(program);
    const bool is_built = path != NULL;
    free(path);
    if (!is_built) {
        skip_because("the monkey is built only on Linux");
    }
    Zoo *zoo = *state;
    if (zoo->screen == NULL) {
        zoo->screen = screen_open();
        zoo->scratch = scratch_new();
        const char *stock = scratch_path(&zoo->scratch, "stock");
        REQUIRE(mkdir(stock, 0777) == 0);
        for (size_t i = 0; i < world_type_count(); i++) {
            stock_world(zoo, stock, world_type_at(i)->name);
        }
        stock_the_rest(zoo, stock);
    }
    return zoo;
}

static void the_viewer_survives_random_events(void **state) {
    Zoo *zoo = zoo_for(state, "biotope-view");
    drive(zoo, "biotope-view", &zoo->viewings,
          WORDS("side-tabs/Creature", "side-tabs/World", "side-tabs/Living", "charts-tab",
                "log-tab", "command-tab", "lineage-tab", "control gene-pool\n", "dialog Keys",
                "dialog Export\n", "dialog Export a figure", "dialog Export the sweep",
                "dialog Keep this run?", "dialog That did not work", "dialog Set up",
                "dialog Open"));
}

static void the_inspector_survives_random_events(void **state) {
    Zoo *zoo = zoo_for(state, "biotope-inspect");
    drive(zoo, "biotope-inspect", &zoo->inspections,
          WORDS("tab/Network", "tab/Stages", "tab/Matrix", "tab/Table", "tab/Rules", "tab/Curves",
                "/Selection", "/Genome", "/Compare", "/Why", "/Life", "/Descent", "/Knockout",
                "dialog Keys", "dialog Export a figure", "dialog Unsaved edits", "dialog Open",
                "dialog Save"));
}

int main(void) {
    Zoo zoo = {0};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(the_viewer_survives_random_events, &zoo),
        cmocka_unit_test_prestate(the_inspector_survives_random_events, &zoo),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    if (zoo.screen != NULL) {
        screen_close(zoo.screen);
        scratch_free(&zoo.scratch);
    }
    words_free(&zoo.viewings);
    words_free(&zoo.inspections);
    return failed;
}
