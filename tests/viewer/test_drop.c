// No tool drags a file onto an X window, so these events are put into SDL's queue.
#include "tests/support/screen_internal.h"
#include "tests/viewer/recorded.h"

#include "formats/disk/files.h"
#include "viewer/window/app.h"

#include <SDL.h>
#include <pthread.h>

enum { MOST_LOOKS = 4000, LOOK_MILLISECONDS = 5 };

typedef struct Hand {
    char *probe, *recording;
    const char *missed; // what the window failed to show
} Hand;

static void wait_for(Hand *hand, const char *part) {
    bool seen = false;
    for (int i = 0; !seen && hand->missed == NULL && i < MOST_LOOKS; i++) {
        Text text = {0};
        Diagnostics ignored = {0};
        seen = file_read(hand->probe, &text, &ignored) && strstr(text_string(&text), part) != NULL;
        diagnostics_free(&ignored);
        text_free(&text);
        SDL_Delay(LOOK_MILLISECONDS);
    }
    hand->missed = hand->missed == NULL && !seen ? part : hand->missed;
}

static void drop(Hand *hand, const char *path, const char *result) {
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): whoever takes the event frees the name
    wait_for(hand, result);
}

static void *drop_files(void *argument) {
    Hand *hand = argument;
    wait_for(hand, "world/critters");
    drop(hand, "README.md", "mark problem");
    drop(hand, hand->recording, "pond.biotope - Biotope");
    drop(hand, "samples/cambrium/scout.xml", "add-tool on");
    drop(hand, "samples/boids/midge.xml", "mark problem");
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return NULL;
}

TEST(a_dropped_recording_opens_and_a_dropped_creature_arms_the_add_tool) {
    Screen *screen = screen_open();
    Scratch scratch = scratch_new();
    setenv("DISPLAY", screen->display, 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("XDG_DATA_HOME", scratch.folder, 1);
    setenv("XDG_CACHE_HOME", scratch.folder, 1);
    setenv("BIOTOPE_UI_PROBE", scratch_path(&scratch, "probe"), 1);
    Hand hand = {.probe = string_copy(scratch_path(&scratch, "probe." VIEWER_PROGRAM))};
    hand.recording = string_copy(record_pond(&scratch));
    pthread_t thread;
    REQUIRE(pthread_create(&thread, NULL, drop_files, &hand) == 0);
    Diagnostics diagnostics = {0};
    app_run(&(AppSetup){0}, (Opening){0}, &diagnostics);
    pthread_join(thread, NULL);
    assert_no_diagnostics(&diagnostics);
    assert_string_equal(hand.missed != NULL ? hand.missed : "", "");
    free(hand.probe);
    free(hand.recording);
    screen_close(screen);
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dropped_recording_opens_and_a_dropped_creature_arms_the_add_tool),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
