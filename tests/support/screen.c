// The X server and the programs on it.
#include "tests/support/screen_internal.h"

#include "formats/disk/files.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { DEADLINE_SECONDS = 60, CANNOT_RUN = 127 };

// Leads the process group of all that a screen starts, and ends them if the test program ends
// first. A program in another group ends when it loses its X server.
static const char GUARDIAN[] =
    "trap '' TERM; read -r line; kill -TERM 0; sleep 1; rm -rf \"$0\"; kill -KILL 0";

static void nap(void) {
    nanosleep(&(struct timespec){.tv_nsec = 4000000}, NULL);
}

// `input` becomes its standard input, unless it is -1.
static pid_t spawn(Screen *screen, const char *folder, const char *const *arguments, int input) {
    const pid_t pid = fork();
    REQUIRE(pid >= 0);
    setpgid(pid, screen->guardian); // on both sides, as either may run first
    if (pid > 0) {
        return pid;
    }
    Words words = {0};
    for (; *arguments != NULL; arguments++) {
        LIST_PUSH(&words, string_copy(*arguments));
    }
    LIST_PUSH(&words, NULL);
    dup2(input >= 0 ? input : open("/dev/null", O_RDONLY), STDIN_FILENO);
    if (string_equal(words.items[0], "xdotool")) { // it complains of windows that we have closed
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    }
    setenv("DISPLAY", screen->display, 1);
    setenv("BIOTOPE_UI_PROBE", scratch_path(&screen->scratch, "probe"), 1);
    setenv("XDG_DATA_HOME", scratch_path(&screen->scratch, "data"), 1);
    setenv("XDG_CACHE_HOME", scratch_path(&screen->scratch, "cache"), 1);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1); // to stay off the desktop's bus
    static const char *const OF_THE_DESKTOP[] = {"WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "GDK_SCALE",
                                                 "XMODIFIERS"};
    for (size_t i = 0; i < COUNT_OF(OF_THE_DESKTOP); i++) {
        unsetenv(OF_THE_DESKTOP[i]);
    }
    if (words.items[0] != NULL && (folder == NULL || chdir(folder) == 0)) {
        execvp(words.items[0], words.items);
    }
    _exit(CANNOT_RUN);
}

static bool succeeds(Screen *screen, const char *const *arguments) {
    int status = 1;
    waitpid(spawn(screen, NULL, arguments, -1), &status, 0);
    return status == 0;
}

static void end_child(pid_t pid, int signal_number) {
    if (pid > 0) {
        kill(pid, signal_number);
        waitpid(pid, NULL, 0);
    }
}

static void start_server(Screen *screen) {
    int ends[2];
    REQUIRE(pipe(ends) == 0);
    char descriptor[16];
    snprintf(descriptor, sizeof descriptor, "%d", ends[1]);
    // -r: a key that a busy machine holds down for long must not repeat.
    screen->server = spawn(screen, NULL,
                           (const char *const[]){"Xvfb", "-displayfd", descriptor, "-screen", "0",
                                                 "2560x1600x24", "-nolisten", "tcp", "-noreset",
                                                 "-nocursor", "-r", "-extension", "GLX", "-fbdir",
                                                 screen->scratch.folder, NULL},
                           -1);
    close(ends[1]);
    FILE *answer = fdopen(ends[0], "r");
    char number[8] = "";
    const bool started = answer != NULL && fgets(number, sizeof number, answer) != NULL;
    REQUIRE(answer != NULL && fclose(answer) == 0 && started);
    snprintf(screen->display, sizeof screen->display, ":%.*s", (int)strcspn(number, "\n"), number);
}

Screen *screen_open(void) {
    Screen *screen = NEW(Screen);
    screen->scratch = scratch_new();
    int ends[2];
    REQUIRE(pipe(ends) == 0);
    screen->lifeline = ends[1];
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    screen->guardian =
        spawn(screen, NULL,
              (const char *const[]){"sh", "-c", GUARDIAN, screen->scratch.folder, NULL}, ends[0]);
    close(ends[0]);
    static const char FIND_TOOLS[] =
        "command -v Xvfb > /dev/null && command -v xdotool > /dev/null";
    if (!succeeds(screen, (const char *const[]){"sh", "-c", FIND_TOOLS, NULL})) {
        screen_close(screen);
        skip_because("Xvfb and xdotool are needed to drive a window");
    }
    start_server(screen);
    return screen;
}

void screen_close(Screen *screen) {
    for (size_t i = 0; i < screen->windows.count; i++) {
        ScreenWindow *window = screen->windows.items[i];
        if (!screen_has_ended(window)) {
            end_child(window->pid, SIGKILL);
        }
        free(window->probe_file);
        free(window->value);
        text_free(&window->probe);
        words_free(&window->words);
        LIST_FREE(&window->sightings);
        free(window);
    }
    LIST_FREE(&screen->windows);
    end_child(screen->server, SIGTERM);
    end_child(screen->guardian, SIGKILL);
    close(screen->lifeline);
    scratch_free(&screen->scratch);
    free(screen);
}

bool screen_xdotool(Screen *screen, const char *script) {
    Words words = {0};
    Diagnostics diagnostics = {0};
    LIST_PUSH(&words, string_copy("xdotool"));
    REQUIRE(words_split(script, &words, &diagnostics));
    LIST_PUSH(&words, NULL);
    const bool done = succeeds(screen, (const char *const *)words.items);
    words_free(&words);
    return done;
}

// An orphan stays a zombie where nothing reaps it, as in many containers.
static bool is_zombie(pid_t pid) {
    char path[40], state = 0;
    snprintf(path, sizeof path, "/proc/%ld/stat", (long)pid);
    FILE *file = fopen(path, "r");
    if (file != NULL) {
        state = fscanf(file, "%*d (%*[^)]) %c", &state) == 1 && state == 'Z' ? 'Z' : 0;
        fclose(file);
    }
    return state == 'Z';
}

bool screen_has_ended(ScreenWindow *window) {
    int status = 0;
    if (window->ended || window->pid == 0) {
        return window->ended;
    }
    window->ended = window->is_child ? waitpid(window->pid, &status, WNOHANG) == window->pid
                                     : kill(window->pid, 0) != 0 || is_zombie(window->pid);
    window->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return window->ended;
}

void screen_keep_waiting(ScreenWindow *window, time_t started, const char *what, const char *name) {
    if (window->ended || time(NULL) - started > DEADLINE_SECONDS) {
        check_fail(__FILE__, __LINE__, "%s while waiting for %s \"%s\"; the window showed:\n%s",
                   window->ended ? "the program ended" : "time ran out", what, name,
                   text_string(&window->probe));
    }
    if (!screen_has_ended(window)) {
        nap();
    }
}

static ScreenWindow *add_window(Screen *screen, const char *program) {
    ScreenWindow *window = NEW(ScreenWindow);
    window->screen = screen;
    window->probe_file = string_printf("%s/probe.%s", screen->scratch.folder, path_name(program));
    LIST_PUSH(&screen->windows, window);
    return window;
}

static bool is_known(const Screen *screen, pid_t pid) {
    for (size_t i = 0; i < screen->windows.count; i++) {
        if (screen->windows.items[i]->pid == pid && screen->windows.items[i]->ended) {
            return true;
        }
    }
    return false;
}

// The probe may still be that of an earlier run of the program.
static ScreenWindow *await_first_frame(ScreenWindow *window) {
    const time_t started = time(NULL);
    while (is_known(window->screen, (pid_t)screen_number(window, "window/process"))) {
        screen_keep_waiting(window, started, "a new", "window");
    }
    window->pid = (pid_t)screen_number(window, "window/process");
    snprintf(window->x11, sizeof window->x11, "%s", screen_value(window, "window/x11"));
    return window;
}

// Two runs of one program would share a probe.
static void end_earlier_runs(Screen *screen, const ScreenWindow *newest) {
    for (ScreenWindow **run = screen->windows.items; *run != newest; run++) {
        if (string_equal((*run)->probe_file, newest->probe_file) && !screen_has_ended(*run)) {
            end_child((*run)->pid, SIGKILL);
            (*run)->ended = true;
        }
    }
}

ScreenWindow *screen_start(Screen *screen, const char *folder, const char *const *arguments) {
    const char *bin = getenv("BIOTOPE_BIN");
    char *given = strchr(arguments[0], '/') != NULL
                      ? string_copy(arguments[0])
                      : path_join(bin != NULL ? bin : "build/bin", arguments[0]);
    char *path = realpath(given, NULL);
    if (path == NULL) {
        check_fail(__FILE__, __LINE__, "%s is not built", given);
    }
    LIST(const char *) words = {0};
    LIST_PUSH(&words, path);
    while (*arguments++ != NULL) {
        LIST_PUSH(&words, *arguments);
    }
    ScreenWindow *window = add_window(screen, path);
    end_earlier_runs(screen, window);
    remove(window->probe_file);
    window->is_child = true;
    window->pid = spawn(screen, folder, words.items, -1);
    LIST_FREE(&words);
    free(path);
    free(given);
    return await_first_frame(window);
}

ScreenWindow *screen_attach(Screen *screen, const char *program) {
    return await_first_frame(add_window(screen, program));
}

int screen_wait_exit(ScreenWindow *window) {
    for (const time_t started = time(NULL); !screen_has_ended(window);) {
        screen_look(window);
        screen_keep_waiting(window, started, "the end of", "the program");
    }
    return window->status;
}

int screen_quit(ScreenWindow *window) {
    screen_keys(window, "ctrl+q");
    return screen_wait_exit(window);
}
