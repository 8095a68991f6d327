#include "formats/terminal/interrupt.h"

#include <signal.h>
#include <stddef.h>

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): all that a handler can reach
static volatile sig_atomic_t asked;

static void note_signal(int signal_number) {
    asked = signal_number;
}

void interrupt_catch(void) {
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    // A run under nohup is meant to outlast its terminal.
    struct sigaction hangup;
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) {
        sigaction(SIGHUP, &action, NULL);
    }
}

bool interrupt_is_asked(void) {
    return asked != 0;
}

void interrupt_pass_on(void) {
    if (asked != 0) {
        signal(asked, SIG_DFL);
        raise(asked);
    }
}
