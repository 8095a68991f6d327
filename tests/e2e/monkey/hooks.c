// Where the monkey meets the program. The linker's --wrap sends calls of NAME to __wrap_NAME, and
// those of __real_NAME to NAME, so the programs themselves know nothing of it.
#include "tests/e2e/monkey/monkey.h"

#include "formats/disk/folder.h"
#include "tests/e2e/monkey/fence.h"
#include "ui/peer.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { MOST_PEERS = 1, GUEST_EVENTS = 40, MOST_PARTING_TRIES = 300, FRAMES_TO_A_PAINTED = 12 };
enum { FROZEN_SECONDS = 90 }; // without a frame

// Declares the program's function as real_NAME, and begins ours.
#define HOOK(result, name, parameters)                                                             \
    result real_##name parameters __asm__("__real_" #name);                                        \
    result hook_##name parameters __asm__("__wrap_" #name);                                        \
    result hook_##name parameters

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a hook is passed no context
static Monkey monkey;

static void list_files(void) {
    FolderEntries entries = {0};
    Diagnostics ignored = {0};
    folder_list(".", &entries, &ignored);
    for (size_t i = 0; i < entries.count; i++) {
        LIST_PUSH(&monkey.files, string_copy(entries.items[i].name));
    }
    LIST_PUSH(&monkey.files, string_copy("missing.xml"));
    folder_entries_free(&entries);
    diagnostics_free(&ignored);
}

static void give_up(int signal_number) {
    (void)signal_number;
    static const char MESSAGE[] = "monkey: the window is frozen\n";
    const ssize_t written = write(STDERR_FILENO, MESSAGE, sizeof MESSAGE - 1);
    (void)written;
    abort();
}

HOOK(int, main, (int argc, char **argv)) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    const char *plan = getenv(MONKEY_VARIABLE);
    if (plan == NULL || !fence_in(argv[0])) {
        puts("no fence");
        return EXIT_FAILURE;
    }
    char *rest = NULL;
    const uint64_t seed = strtoull(plan, &rest, 10);
    monkey.is_guest = getenv("BIOTOPE_PEER") != NULL;
    monkey.wanted = monkey.is_guest ? GUEST_EVENTS : strtoull(rest, NULL, 10);
    monkey.random = random_stream(seed, 0, monkey.is_guest, 0);
    printf("seed %" PRIu64 "\n", seed);
    list_files();
    signal(SIGALRM, give_up);
    alarm(FROZEN_SECONDS);
    const int status = real_main(argc, argv);
    if (!monkey.is_guest) {
        printf("made %" PRIu64 " events\n", monkey.made);
    }
    return status;
}

// Called for each frame that is shown.
HOOK(void, probe_write, (Ui * ui)) {
    monkey.ui = ui;
    alarm(FROZEN_SECONDS);
    if (ui->events.queue.count > 0 || ui->quitting) {
        return;
    }
    monkey_look(&monkey);
    if (monkey.made < monkey.wanted) {
        monkey_act(&monkey);
    } else if (monkey.parting_tries < MOST_PARTING_TRIES) {
        monkey_part(&monkey);
    } else {
        fputs("monkey: the window does not close\n", stderr);
        abort();
    }
    ui_request_frame(ui);
}

// Most frames run all their code with nothing left to paint on, which is several times as quick.
HOOK(void, draw_begin_frame, (Ui * ui, int width, int height)) {
    real_draw_begin_frame(ui, width, height);
    monkey.paints = monkey.frames++ % FRAMES_TO_A_PAINTED == 0;
    if (!monkey.paints) {
        cairo_rectangle(ui->cairo, 0, 0, 0, 0);
        cairo_clip(ui->cairo);
    }
}

// Cairo draws nothing more after a mistake, such as a scale of 0, and tells nobody.
HOOK(void, draw_end_frame, (Ui * ui)) {
    const cairo_status_t status = cairo_status(ui->cairo);
    if (status != CAIRO_STATUS_SUCCESS) {
        fprintf(stderr, "monkey: the frame is spoilt: %s\n", cairo_status_to_string(status));
        abort();
    }
    real_draw_end_frame(ui);
}

HOOK(int, SDL_UpdateWindowSurface, (SDL_Window * window)) {
    return monkey.paints ? real_SDL_UpdateWindowSurface(window) : 0;
}

HOOK(const char *, ui_console,
     (Ui * ui, Rect rect, UiControl control, UiConsole *console, const UiCompleter *completer)) {
    if (monkey.wants_line && monkey.line == NULL) {
        monkey.line = monkey_line(&monkey, completer);
    }
    return real_ui_console(ui, rect, control, console, completer);
}

HOOK(bool, command_run, (CommandTable table, const char *line, CommandCall *call)) {
    if (table.count > monkey.commands.count) {
        monkey.commands.count = 0;
        command_list_add(&monkey.commands, table);
    }
    char *name = string_copy_bytes(line, strcspn(line, " "));
    const bool done = real_command_run(table, line, call);
    if (done) {
        monkey_note_reached(&monkey, "command", name);
    }
    free(name);
    return done;
}

// The other window has a monkey too, so without a limit they would multiply.
HOOK(Peer *, peer_start,
     (Ui * ui, const char *program, const char *const *arguments, Diagnostics *diagnostics)) {
    const bool may = !monkey.is_guest && monkey.peers++ < MOST_PEERS;
    return real_peer_start(ui, may ? program : "absent", arguments, diagnostics);
}
