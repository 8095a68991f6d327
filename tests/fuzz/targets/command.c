// The input's first byte picks a window and a world: 'a' and on for the viewer with a recording,
// 'A' and on for the inspector with a creature. The lines after it are run as commands, in a real
// window on a private X server, and in a folder that is emptied after each input.
#include "core/worlds/registry.h"
#include "formats/disk/folder.h"
#include "inspector/window/window.h"
#include "tests/fuzz/genome_properties.h"
#include "tests/fuzz/run_properties.h"
#include "tests/fuzz/targets/command_windows.h"
#include "tests/support/busy_runs.h"
#include "tests/support/recordings.h"
#include "tests/support/screen_internal.h"

#include <stdio.h>
#include <unistd.h>

enum { RECORDED_TICKS = 30, MOST_LINES = 40 };

struct FuzzFixture {
    Screen *screen;
    Scratch stock, work;
    char *root;           // of the source tree
    Words recordings;     // a path for each world
    Inspector *inspector; // a process has one window, so the viewer borrows this one's
};

static void record_worlds(FuzzFixture *fixture) {
    for (BusyRun busy = {0}; busy_run_next(&busy);) {
        if (busy.world_index < fixture->recordings.count) {
            continue;
        }
        Diagnostics diagnostics = {0};
        Experiment *experiment = experiment_with(world_type_find(busy.world), busy.settings);
        apply_settings(experiment, "sample-every=10");
        PROPERTY_OF(experiment_finish(experiment, &diagnostics), NULL, &diagnostics);
        char *path = string_printf("%s/%s.biotope", fixture->stock.folder, busy.world);
        record_ticks(path, experiment, RECORDED_TICKS);
        LIST_PUSH(&fixture->recordings, path);
        experiment_free(experiment);
        diagnostics_free(&diagnostics);
    }
}

static FuzzFixture *prepare(void) {
    FuzzFixture *fixture = NEW(FuzzFixture);
    fixture->screen = screen_open();
    fixture->stock = scratch_new();
    fixture->work = scratch_new();
    fixture->root = realpath(".", NULL);
    record_worlds(fixture);
    setenv("DISPLAY", fixture->screen->display, 1);
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("XDG_CACHE_HOME", fixture->stock.folder, 1);
    // So that no command finds a program to start, or keeps anything.
    static const char *const CONFINED[] = {"PATH", "HOME", "XDG_DATA_HOME", "TMPDIR"};
    for (size_t i = 0; i < COUNT_OF(CONFINED); i++) {
        setenv(CONFINED[i], fixture->work.folder, 1);
    }
    Diagnostics diagnostics = {0};
    const WindowOptions options = {.ui = {.width = 1100, .height = 560}, .network = NOT_FOUND};
    fixture->inspector = window_open(NULL, options, &diagnostics);
    PROPERTY_OF(fixture->inspector != NULL, NULL, &diagnostics);
    PROPERTY(ui_next_frame(fixture->inspector->ui));
    diagnostics_free(&diagnostics);
    return fixture;
}

static void release(FuzzFixture *fixture) {
    window_close(fixture->inspector);
    words_free(&fixture->recordings);
    free(fixture->root);
    scratch_free(&fixture->work);
    scratch_free(&fixture->stock);
    screen_close(fixture->screen);
    free(fixture);
}

// Also checks that the words, once quoted, are split into the same words again.
static bool stays_in_folder(const char *line) {
    Diagnostics diagnostics = {0};
    Words words = {0}, again = {0};
    Text quoted = {0};
    const bool is_split = words_split(line, &words, &diagnostics);
    check_verdict(is_split, &diagnostics);
    bool stays = true;
    for (size_t i = 0; i < words.count; i++) {
        words_append_quoted(&quoted, words.items[i]);
        stays =
            stays && strpbrk(words.items[i], "/\\") == NULL && strstr(words.items[i], "..") == NULL;
    }
    PROPERTY_OF(words_split(text_string(&quoted), &again, &diagnostics) &&
                    again.count == words.count,
                quoted.bytes, &diagnostics);
    for (size_t i = 0; i < words.count; i++) {
        PROPERTY_OF(string_equal(words.items[i], again.items[i]), quoted.bytes, NULL);
    }
    // These end the window, or open a file of the source tree that `save` could then change.
    static const char *const BARRED[] = {"quit", "sample"};
    for (size_t i = 0; words.count > 0 && i < COUNT_OF(BARRED); i++) {
        stays = stays && !string_equal_loosely(words.items[0], BARRED[i]);
    }
    text_free(&quoted);
    words_free(&again);
    words_free(&words);
    return stays;
}

static Words lines_of(FuzzInput input) {
    Words lines = {0};
    char *string = fuzz_string(input);
    char *rest = NULL;
    for (char *line = strtok_r(string, "\n", &rest); line != NULL && lines.count < MOST_LINES;
         line = strtok_r(NULL, "\n", &rest)) {
        if (stays_in_folder(line)) {
            LIST_PUSH(&lines, string_copy(line));
        }
    }
    free(string);
    return lines;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the settings' folders
static void empty_folder(const char *folder) {
    Diagnostics diagnostics = {0};
    FolderEntries entries = {0};
    PROPERTY_OF(folder_list(folder, &entries, &diagnostics), NULL, &diagnostics);
    for (size_t i = 0; i < entries.count; i++) {
        char *path = path_join(folder, entries.items[i].name);
        if (entries.items[i].is_folder) {
            empty_folder(path);
        }
        (void)remove(path); // an export that was stopped may have been quicker
        free(path);
    }
    folder_entries_free(&entries);
}

static bool run(FuzzFixture *fixture, FuzzInput input) {
    const bool is_viewer = input.length > 0 && input.bytes[0] >= 'a';
    const size_t world =
        input.length > 0 ? (size_t)(input.bytes[0] - (is_viewer ? 'a' : 'A')) : NOT_FOUND;
    if (world >= world_type_count()) {
        return false;
    }
    Words lines = lines_of((FuzzInput){input.bytes + 1, input.length - 1});
    Random random = fuzz_random(input);
    const bool draws = random_chance(&random, 0.05); // a frame costs as much as many inputs
    PROPERTY(chdir(fixture->work.folder) == 0);
    const bool all_done = is_viewer ? run_in_viewer(fixture->inspector->ui,
                                                    fixture->recordings.items[world], &lines, draws)
                                    : run_in_inspector(fixture->inspector, world, &lines, draws);
    PROPERTY(chdir(fixture->root) == 0);
    empty_folder(fixture->work.folder);
    words_free(&lines);
    return all_done;
}

static const char *const VIEWER_SEEDS[] = {
    "select best\nfollow on\nsenses on\nfind\ncreature\nbirth",
    "step 5\ngoto end\nspeed 10\nloop 2 20\nplay back\npause",
    "bookmark 'a b'\nmarks\nmark next\nunbookmark\ntail off\nrates on",
    "zoom 2\nlook-at 10 -5\nangle 30 20\nfit\ntrails 10\npalette colour-blind\ntheme dark",
    "chart alive,births\nchart-zoom 5 20\nchart-pan left\nchart-go highest\nchart-close all",
    "colour-by age\nsort age down\nevents\nwatch 1\nunwatch all\ntab log\nlineage muller",
    "set sample-every 5\nadd creature 10 10\nremove 1\nbranch original\ntool off",
    "select best\nsave-creature a.xml\nsave-experiment b.xml\nhelp goto",
};
static const char *const INSPECTOR_SEEDS[] = {
    "genes\nzoom 2\npan 10 -4\nfit\ntab matrix\npanel genome",
    "steps 3\nstep 2\nrewind\nspeed 5\ntable\nrules\nwhy",
    "add-part eye\nundo\nredo\ncell\ngene radius 30\nmove-part Eye 3 4\nsave b.xml\ncompare saved",
    "link Brain Tail 2\nw Brain Tail -1\nproperty Brain constant 1\nunlink Brain Tail\nfind Tail",
    "net sta\ninput different 1\ntoggle dead\nw different fight 3\nrow 2\nreset",
    "trace n0\nmove n0 5 5\nsave-positions p.txt\nload-positions p.txt\nplace water\ncurve\ntidy",
};

static void add_for_each_world(Seeds *seeds, char first, const char *const *texts, size_t count) {
    for (size_t i = 0; i < world_type_count() * count; i++) {
        Text seed = {0};
        text_printf(&seed, "%c%s", first + (char)(i / count), texts[i % count]);
        LIST_PUSH(seeds, seed);
    }
}

static void make_seeds(const FuzzFixture *fixture, Seeds *seeds) {
    (void)fixture;
    add_for_each_world(seeds, 'a', VIEWER_SEEDS, COUNT_OF(VIEWER_SEEDS));
    add_for_each_world(seeds, 'A', INSPECTOR_SEEDS, COUNT_OF(INSPECTOR_SEEDS));
}

static void add_command_words(Seeds *words, CommandTable table) {
    for (size_t i = 0; i < table.count; i++) {
        Text name = {0};
        text_printf(&name, "\n%s ", table.commands[i].name);
        LIST_PUSH(words, name);
        char *usage = string_copy(table.commands[i].usage != NULL ? table.commands[i].usage : "");
        char *rest = NULL;
        for (char *word = strtok_r(usage, "[]|. ,", &rest); word != NULL;
             word = strtok_r(NULL, "[]|. ,", &rest)) {
            if (word[0] < 'A' || word[0] > 'Z') {
                seeds_add(words, word);
            }
        }
        free(usage);
    }
}

static void make_words(Seeds *words) {
    CommandList list = {0};
    add_command_words(words, list_viewer_commands(&list));
    LIST_FREE(&list);
    add_command_words(words, list_inspector_commands(&list));
    LIST_FREE(&list);
    seeds_add_words(words, "creature.xml a.csv a.gen a.cam 9223372036854775807 '' \"\\n\" #2");
}

const FuzzTarget FUZZ_COMMAND = {.name = "command",
                                 .prepare = prepare,
                                 .release = release,
                                 .make_seeds = make_seeds,
                                 .make_words = make_words,
                                 .run = run};
