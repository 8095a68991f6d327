#include "formats/video/ffmpeg.h"

#include "formats/disk/files.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

// NOLINTNEXTLINE(readability-redundant-declaration,*-avoid-non-const-global-variables): from POSIX
extern char **environ;

enum { POLL_MS = 10, LONGEST_QUOTE = 300 };
static const char PROGRAM[] = "ffmpeg";

typedef LIST(char *) ArgumentList;

bool ffmpeg_is_installed(void) {
    char *program = path_of_program(PROGRAM);
    const bool found = program != NULL;
    free(program);
    return found;
}

bool ffmpeg_require(const char *path, Diagnostics *diagnostics) {
    if (ffmpeg_is_installed()) {
        return true;
    }
    diagnostic_hint(diagnose_file(diagnostics, path, "a video needs ffmpeg, which was not found"),
                    "install the package ffmpeg, or export numbered .png frames");
    return false;
}

// After "file:", no name is taken for an option or a protocol.
static void add_arguments(ArgumentList *list, const char *options, const char *const *files) {
    for (const char *at = options; *at != '\0'; at += strspn(at, " ")) {
        const size_t length = strcspn(at, " ");
        LIST_PUSH(list,
                  *at == '@' ? string_printf("file:%s", *files++) : string_copy_bytes(at, length));
        at += length;
    }
}

// Returns 0 or an errno. In a group of its own, it is spared the Ctrl+C that is meant for us.
static int spawn(Ffmpeg *ffmpeg, char *const *arguments, int input) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(ffmpeg->log), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(ffmpeg->log), STDERR_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t process = 0;
    const int error = posix_spawnp(&process, PROGRAM, &actions, &attributes, arguments, environ);
    ffmpeg->process = error == 0 ? process : 0;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

// Returns 0 or an errno. Unlike a pipe, a socket can be written to without risk of SIGPIPE.
static int connect_and_spawn(Ffmpeg *ffmpeg, char *const *arguments) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        return errno;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    const int error = spawn(ffmpeg, arguments, ends[1]);
    close(ends[1]);
    if (error != 0) {
        close(ends[0]);
    }
    ffmpeg->input = ends[0];
    return error;
}

bool ffmpeg_start(Ffmpeg *ffmpeg, const char *options, const char *const *files,
                  Diagnostics *diagnostics) {
    ffmpeg_stop(ffmpeg);
    ArgumentList arguments = {0};
    add_arguments(&arguments, "ffmpeg -nostdin -loglevel error -y", files);
    add_arguments(&arguments, options, files);
    LIST_PUSH(&arguments, NULL);
    ffmpeg->log = tmpfile();
    const int error = ffmpeg->log == NULL ? errno : connect_and_spawn(ffmpeg, arguments.items);
    for (size_t i = 0; i < arguments.count; i++) {
        free(arguments.items[i]);
    }
    LIST_FREE(&arguments);
    if (error != 0) {
        diagnose_file(diagnostics, ffmpeg->path, "cannot start ffmpeg: %s", strerror(error));
    }
    return error == 0;
}

static bool is_cancelled(const Ffmpeg *ffmpeg) {
    return ffmpeg->cancel != NULL && atomic_load(ffmpeg->cancel);
}

bool ffmpeg_send(Ffmpeg *ffmpeg, const unsigned char *bytes, size_t length,
                 Diagnostics *diagnostics) {
    for (size_t done = 0; done < length;) {
        if (is_cancelled(ffmpeg)) {
            return false;
        }
        const ssize_t count = send(ffmpeg->input, bytes + done, length - done, MSG_NOSIGNAL);
        if (count >= 0) {
            done += (size_t)count;
        } else if (errno == EAGAIN || errno == EINTR) {
            poll(&(struct pollfd){.fd = ffmpeg->input, .events = POLLOUT}, 1, POLL_MS);
        } else {
            if (ffmpeg_finish(ffmpeg, diagnostics)) {
                diagnose_file(diagnostics, ffmpeg->path, "ffmpeg ended before the last frame");
            }
            return false;
        }
    }
    return true;
}

// Its first line gives the cause, and the later ones what followed from it.
static void report_failure(const Ffmpeg *ffmpeg, int status, Diagnostics *diagnostics) {
    char line[LONGEST_QUOTE] = "";
    Text cause = {0};
    if (fseek(ffmpeg->log, 0, SEEK_SET) == 0 && fgets(line, sizeof line, ffmpeg->log) != NULL) {
        line[strcspn(line, "\r\n")] = '\0';
        text_append_printable(&cause, line);
    } else if (WIFSIGNALED(status)) {
        text_printf(&cause, "it was ended by signal %d", WTERMSIG(status));
    } else {
        text_printf(&cause, "it ended with status %d", WEXITSTATUS(status));
    }
    diagnose_file(diagnostics, ffmpeg->path, "ffmpeg failed: %s", text_string(&cause));
    text_free(&cause);
}

bool ffmpeg_finish(Ffmpeg *ffmpeg, Diagnostics *diagnostics) {
    shutdown(ffmpeg->input, SHUT_WR);
    int status = 0;
    while (waitpid(ffmpeg->process, &status, WNOHANG) == 0) {
        if (is_cancelled(ffmpeg)) {
            return false;
        }
        poll(NULL, 0, POLL_MS);
    }
    close(ffmpeg->input);
    ffmpeg->process = 0;
    if (status != 0) {
        report_failure(ffmpeg, status, diagnostics);
    }
    return status == 0;
}

void ffmpeg_stop(Ffmpeg *ffmpeg) {
    if (ffmpeg->process != 0) {
        kill(-ffmpeg->process, SIGKILL);
        while (waitpid(ffmpeg->process, NULL, 0) < 0 && errno == EINTR) {
        }
        close(ffmpeg->input);
        ffmpeg->process = 0;
    }
    if (ffmpeg->log != NULL) {
        fclose(ffmpeg->log);
        ffmpeg->log = NULL;
    }
}
