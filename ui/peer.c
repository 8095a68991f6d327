#include "ui/peer.h"

#include "core/base/numbers.h"
#include "formats/disk/files.h"
#include "ui/command.h"

#include <SDL.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

// Holds the number of the child's end of the link.
#define LINK_VARIABLE "BIOTOPE_PEER"

enum { MOST_UNSENT_BYTES = 64 << 20, PARTING_MILLISECONDS = 200 };

extern char **environ; // NOLINT: POSIX has the program declare it

// The link is a socket pair: a pipe that goes both ways, and can be written without SIGPIPE.
// A thread does the reading and writing, so that the window never waits.
struct Peer {
    Ui *ui;
    int link;
    int bell[2]; // a pipe that rouses the thread
    pthread_t thread;
    pthread_mutex_t lock; // over all below
    Text received, unsent;
    bool gone, closing;
};

// Call these two with the lock held.
static void send_some(Peer *peer) {
    const ssize_t sent =
        send(peer->link, text_string(&peer->unsent), peer->unsent.length, MSG_NOSIGNAL);
    if (sent > 0) {
        text_splice(&peer->unsent, 0, (size_t)sent, "");
    } else if (errno != EAGAIN && errno != EINTR) {
        text_clear(&peer->unsent);
    }
}

static void receive_some(Peer *peer) {
    char bytes[16384];
    const ssize_t count = read(peer->link, bytes, sizeof bytes);
    if (count > 0) {
        text_append_bytes(&peer->received, bytes, (size_t)count);
    } else if (count == 0 || (errno != EAGAIN && errno != EINTR)) {
        peer->gone = true;
    }
    if (peer->ui != NULL) {
        ui_wake(peer->ui);
    }
}

static void *serve(void *argument) {
    Peer *peer = argument;
    pthread_mutex_lock(&peer->lock);
    while (!peer->gone && !(peer->closing && peer->unsent.length == 0)) {
        struct pollfd watched[] = {
            {.fd = peer->link, .events = peer->unsent.length > 0 ? POLLIN | POLLOUT : POLLIN},
            {.fd = peer->bell[0], .events = POLLIN}};
        const int patience = peer->closing ? PARTING_MILLISECONDS : -1;
        pthread_mutex_unlock(&peer->lock);
        const int ready = poll(watched, COUNT_OF(watched), patience);
        pthread_mutex_lock(&peer->lock);
        char rings[64];
        if (ready == 0 ||
            (watched[1].revents != 0 && read(peer->bell[0], rings, sizeof rings) < 0)) {
            break;
        }
        if ((watched[0].revents & POLLOUT) != 0 && peer->unsent.length > 0) {
            send_some(peer);
        }
        if ((watched[0].revents & ~POLLOUT) != 0) {
            receive_some(peer);
        }
    }
    pthread_mutex_unlock(&peer->lock);
    return NULL;
}

static void ring(const Peer *peer) {
    // Only a full pipe refuses, and that has rung already.
    while (write(peer->bell[1], "", 1) < 0 && errno == EINTR) {
    }
}

static void keep_private(int descriptor) {
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
}

static void release(Peer *peer) {
    close(peer->link);
    close(peer->bell[0]);
    close(peer->bell[1]);
    pthread_mutex_destroy(&peer->lock);
    text_free(&peer->received);
    text_free(&peer->unsent);
    free(peer);
}

static Peer *peer_on(Ui *ui, int link) {
    Peer *peer = NEW(Peer);
    *peer = (Peer){.ui = ui, .link = link, .bell = {-1, -1}};
    pthread_mutex_init(&peer->lock, NULL);
    int error = pipe(peer->bell) == 0 ? 0 : errno;
    if (error == 0) {
        keep_private(link);
        keep_private(peer->bell[0]);
        keep_private(peer->bell[1]);
        // Signals must go to the window's thread, whose sleep they end.
        sigset_t all, before;
        sigfillset(&all);
        pthread_sigmask(SIG_SETMASK, &all, &before);
        error = pthread_create(&peer->thread, NULL, serve, peer);
        pthread_sigmask(SIG_SETMASK, &before, NULL);
    }
    if (error != 0) {
        release(peer);
        errno = error;
        return NULL;
    }
    return peer;
}

// Forks twice, so that the program is nobody's zombie, whichever of the two ends first.
static bool launch(char *const *arguments, char *const *environment) {
    const pid_t middle = fork();
    if (middle == 0) {
        const pid_t program = fork();
        if (program == 0) {
            setpgid(0, 0); // Ctrl-C in our terminal is not meant for it
            execve(arguments[0], arguments, environment);
        }
        _exit(program > 0 ? 0 : 1);
    }
    int status = 1;
    while (middle > 0 && waitpid(middle, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
}

static Peer *start_linked(Ui *ui, const char *path, const char *const *arguments) {
    int ends[2];
    if (access(path, X_OK) != 0 || socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        return NULL;
    }
    keep_private(ends[0]);
    Words words = {0}, environment = {0};
    LIST_PUSH(&words, string_copy(path));
    for (; arguments != NULL && *arguments != NULL; arguments++) {
        LIST_PUSH(&words, string_copy(*arguments));
    }
    LIST_PUSH(&words, NULL);
    LIST_PUSH(&environment, string_printf(LINK_VARIABLE "=%d", ends[1]));
    for (char **entry = environ; *entry != NULL; entry++) {
        if (!string_starts_with(*entry, LINK_VARIABLE "=")) {
            LIST_PUSH(&environment, string_copy(*entry));
        }
    }
    LIST_PUSH(&environment, NULL);
    const bool launched = launch(words.items, environment.items);
    words_free(&words);
    words_free(&environment);
    close(ends[1]);
    if (!launched) {
        close(ends[0]);
        errno = EAGAIN;
        return NULL;
    }
    return peer_on(ui, ends[0]);
}

Peer *peer_start(Ui *ui, const char *program, const char *const *arguments,
                 Diagnostics *diagnostics) {
    char *folder = SDL_GetBasePath();
    char *path = path_join(folder != NULL ? folder : ".", program);
    Peer *peer = start_linked(ui, path, arguments);
    if (peer == NULL) {
        diagnostic_hint(diagnose_file(diagnostics, path, "cannot start it: %s", strerror(errno)),
                        "Biotope's programs must lie in one folder");
    }
    free(path);
    SDL_free(folder);
    return peer;
}

Peer *peer_of_parent(Ui *ui) {
    const char *number = getenv(LINK_VARIABLE);
    uint64_t link = 0;
    struct stat status;
    const bool linked = number != NULL && number_parse_unsigned(number, &link) &&
                        link < INT32_MAX && fstat((int)link, &status) == 0 &&
                        S_ISSOCK(status.st_mode);
    unsetenv(LINK_VARIABLE);
    return linked ? peer_on(ui, (int)link) : NULL;
}

void peer_close(Peer *peer) {
    if (peer == NULL) {
        return;
    }
    pthread_mutex_lock(&peer->lock);
    peer->closing = true;
    pthread_mutex_unlock(&peer->lock);
    ring(peer);
    pthread_join(peer->thread, NULL);
    shutdown(peer->link, SHUT_RDWR); // a forked worker may hold a copy
    release(peer);
}

bool peer_send(Peer *peer, const char *line) {
    pthread_mutex_lock(&peer->lock);
    const bool open = !peer->gone && peer->unsent.length < MOST_UNSENT_BYTES;
    if (open) {
        text_printf(&peer->unsent, "%s\n", line);
        ring(peer);
    }
    pthread_mutex_unlock(&peer->lock);
    return open;
}

static const char *end_of_line(const Peer *peer) {
    return memchr(text_string(&peer->received), '\n', peer->received.length);
}

char *peer_receive(Peer *peer) {
    pthread_mutex_lock(&peer->lock);
    const char *end = end_of_line(peer);
    char *line = NULL;
    if (end != NULL) {
        const size_t length = (size_t)(end - peer->received.bytes);
        line = string_copy_bytes(peer->received.bytes, length);
        text_splice(&peer->received, 0, length + 1, "");
    }
    pthread_mutex_unlock(&peer->lock);
    return line;
}

bool peer_is_open(Peer *peer) {
    if (peer == NULL) {
        return false;
    }
    pthread_mutex_lock(&peer->lock);
    const bool open = !peer->gone || end_of_line(peer) != NULL;
    pthread_mutex_unlock(&peer->lock);
    return open;
}
