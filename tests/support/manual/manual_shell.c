#include "tests/support/manual/manual_shell.h"

#include "formats/disk/files.h"
#include "tests/support/program.h"
#include "tests/support/screen_internal.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>

enum { DEADLINE_SECONDS = 600, CLOSING_SECONDS = 3, BY_SIGNAL = 128 };

// $1 is the scratch folder, and $2 the command. /usr/bin comes early for its Python, which has the
// distribution's modules.
static const char START[] =
    "set -e; mkdir -p \"$1/home\" \"$1/work/build\"; cp -R samples \"$1/work\"\n"
    "ln -s \"$(cd \"${BIOTOPE_BIN:-build/bin}\" && pwd)\" \"$1/work/build/bin\"\n"
    "printf %s \"$1/work\" > \"$1/folder\"\n"
    "export HOME=$1/home TMPDIR=$1/home PATH=$1/work/build/bin:/usr/bin:$PATH\n"
    "export BIOTOPE_UI_PROBE=$1/probe DBUS_SESSION_BUS_ADDRESS=disabled:\n"
    "export -p > \"$1/variables\"";
static const char RUN[] =
    "manual_scratch=$1 manual_command=$2; set --; exec 2>&1\n"
    ". \"$manual_scratch/variables\"; cd \"$(cat \"$manual_scratch/folder\")\" || exit\n"
    "trap 'export -p > \"$manual_scratch/variables\"\n"
    "      printf %s \"$PWD\" > \"$manual_scratch/folder\"' EXIT\n"
    "set -ae -o pipefail; eval \"$manual_command\"";

static const char *const WINDOWS[] = {"probe.biotope-view", "probe.biotope-inspect"};

static Program start_bash(ManualShell *shell, const char *script, const char *command) {
    char *display = shell->screen != NULL ? string_printf("DISPLAY=%s", shell->screen->display)
                                          : string_copy("DISPLAY");
    const Program bash = program_start((Launch){
        .words =
            WORDS("/usr/bin/env", "bash", "-c", script, "bash", shell->scratch.folder, command),
        .environment = WORDS(display, "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_DATA_HOME",
                             "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "MAKEFLAGS", "MAKELEVEL"),
        .output_file = scratch_path(&shell->scratch, "printed")});
    free(display);
    return bash;
}

ManualShell manual_shell_open(Screen *screen) {
    ManualShell shell = {.scratch = scratch_new(), .screen = screen};
    Program bash = start_bash(&shell, START, "");
    program_wait(&bash);
    assert_status(&bash, 0);
    program_free(&bash);
    return shell;
}

void manual_shell_close(ManualShell *shell) {
    scratch_free(&shell->scratch);
}

// The process whose window has drawn, or 0.
static pid_t drawn_window(const ManualShell *shell) {
    static const char KEY[] = "window window/process ";
    pid_t pid = 0;
    for (size_t i = 0; i < COUNT_OF(WINDOWS); i++) {
        char *path = path_join(shell->scratch.folder, WINDOWS[i]);
        Text probe = {0};
        Diagnostics diagnostics = {0};
        if (file_read(path, &probe, &diagnostics) && strstr(text_string(&probe), KEY) != NULL) {
            pid = (pid_t)strtol(strstr(probe.bytes, KEY) + strlen(KEY), NULL, 10);
        }
        diagnostics_free(&diagnostics);
        text_free(&probe);
        free(path);
    }
    return pid;
}

static bool has_ended(const Program *program) {
    siginfo_t end = {0};
    REQUIRE(waitid(P_PID, (id_t)program->pid, &end, WEXITED | WNOHANG | WNOWAIT) == 0);
    return end.si_pid != 0;
}

// Returns whether a window had to be killed, as one is that asks whether to keep a live run.
static bool await_end(ManualShell *shell, const Program *bash, const char *command) {
    const time_t started = time(NULL);
    time_t asked = 0;
    pid_t window = 0;
    while (!has_ended(bash)) {
        if (window == 0 && (window = drawn_window(shell)) > 0) {
            shell->saw_window = true;
            asked = time(NULL);
            kill(window, SIGTERM);
        } else if (window > 0 && time(NULL) - asked > CLOSING_SECONDS) {
            kill(window, SIGKILL);
            return true;
        } else if (time(NULL) - started > DEADLINE_SECONDS) {
            program_signal(bash, SIGKILL);
            check_fail(__FILE__, __LINE__, "this took too long: %s", command);
        }
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    }
    return false;
}

int manual_shell_run(ManualShell *shell, const char *command, Text *printed) {
    for (size_t i = 0; i < COUNT_OF(WINDOWS); i++) {
        remove(scratch_path(&shell->scratch, WINDOWS[i]));
    }
    shell->saw_window = false;
    char *awaited = string_printf("%s\n[ -z \"$!\" ] || wait $!", command);
    Program bash = start_bash(shell, RUN, awaited);
    const bool was_killed = await_end(shell, &bash, command);
    program_wait(&bash);
    text_append(printed, scratch_read(&shell->scratch, "printed"));
    // `head` ends the command before it by SIGPIPE.
    const bool is_harmless =
        bash.status == BY_SIGNAL + SIGPIPE || (was_killed && bash.status == BY_SIGNAL + SIGKILL);
    const int status = is_harmless ? 0 : bash.status;
    program_free(&bash);
    free(awaited);
    return status;
}

bool manual_shell_is_complete(const char *command) {
    Program bash = RUN_IN(NULL, "/usr/bin/env", "bash", "-n", "-c", command);
    const bool is_complete =
        bash.status == 0 && bash.err.length == 0 && !string_ends_with(command, "\\\n");
    program_free(&bash);
    return is_complete;
}

const char *manual_shell_path(ManualShell *shell, const char *name) {
    char *path = path_join(scratch_read(&shell->scratch, "folder"), name);
    const char *kept = scratch_path(&shell->scratch, path);
    free(path);
    return kept;
}
