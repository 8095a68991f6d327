#include "tests/support/program.h"

#include "formats/disk/files.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { DEADLINE_SECONDS = 120, CANNOT_RUN = 127 };

static void open_channel(int ends[2], bool terminal) {
    if (terminal) {
        ends[0] = posix_openpt(O_RDWR | O_NOCTTY);
        REQUIRE(ends[0] >= 0 && grantpt(ends[0]) == 0 && unlockpt(ends[0]) == 0);
        const char *name = ptsname(ends[0]);
        REQUIRE(name != NULL);
        ends[1] = open(name, O_RDWR | O_NOCTTY);
        REQUIRE(ioctl(ends[1], TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 80}) == 0);
    } else {
        REQUIRE(pipe(ends) == 0);
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

_Noreturn static void become(const char *path, Launch launch, int out, int err) {
    if (launch.folder != NULL && chdir(launch.folder) != 0) {
        _exit(CANNOT_RUN);
    }
    if (launch.output_file != NULL) {
        out = open(launch.output_file, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    }
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(out, STDOUT_FILENO);
    dup2(err, STDERR_FILENO);
    signal(SIGINT, SIG_DFL); // a shell's background jobs ignore it
    for (const char *const *at = launch.environment; at != NULL && *at != NULL; at++) {
        if (strchr(*at, '=') != NULL) {
            putenv(string_copy(*at));
        } else {
            unsetenv(*at);
        }
    }
    LIST(char *) words = {0};
    LIST_PUSH(&words, string_copy(path));
    for (size_t i = 1; launch.words[i - 1] != NULL; i++) {
        LIST_PUSH(&words, string_copy(launch.words[i]));
    }
    execv(path, words.items);
    _exit(CANNOT_RUN);
}

Program program_start(Launch launch) {
    const char *folder = getenv("BIOTOPE_BIN");
    char *given = path_join(folder != NULL ? folder : "build/bin", launch.words[0]);
    char *path = realpath(given, NULL);
    if (path == NULL) {
        check_fail(__FILE__, __LINE__, "%s is not built", given);
    }
    free(given);
    int out[2];
    int err[2];
    open_channel(out, false);
    open_channel(err, launch.on_terminal);
    const pid_t pid = fork();
    REQUIRE(pid >= 0);
    if (pid == 0) {
        become(path, launch, out[1], err[1]);
    }
    free(path);
    close(out[1]);
    close(err[1]);
    Program program = {.pid = pid, .pipes = {out[0], err[0]}};
    text_clear(&program.out);
    text_clear(&program.err);
    return program;
}

// Takes in what there is to read. Returns false once both streams have ended.
static bool gather(Program *program, time_t started) {
    if (time(NULL) - started > DEADLINE_SECONDS) {
        kill(program->pid, SIGKILL);
        check_fail(__FILE__, __LINE__, "the program took too long; it wrote:\n%s%s",
                   program->out.bytes, program->err.bytes);
    }
    if (program->pipes[0] < 0 && program->pipes[1] < 0) {
        return false;
    }
    struct pollfd streams[2] = {{.fd = program->pipes[0], .events = POLLIN},
                                {.fd = program->pipes[1], .events = POLLIN}};
    poll(streams, 2, 1000);
    for (size_t i = 0; i < 2; i++) {
        if (streams[i].revents == 0) {
            continue;
        }
        char bytes[4096];
        const ssize_t length = read(streams[i].fd, bytes, sizeof bytes);
        if (length > 0) {
            text_append_bytes(i == 0 ? &program->out : &program->err, bytes, (size_t)length);
        } else {
            close(streams[i].fd);
            program->pipes[i] = -1;
        }
    }
    return true;
}

void program_await_text(Program *program, const char *text) {
    const time_t started = time(NULL);
    while (strstr(program->out.bytes, text) == NULL && strstr(program->err.bytes, text) == NULL) {
        if (!gather(program, started)) {
            check_fail(__FILE__, __LINE__, "the program ended without \"%s\"; it wrote:\n%s%s",
                       text, program->out.bytes, program->err.bytes);
        }
    }
}

void program_signal(const Program *program, int signal_number) {
    REQUIRE(program->pid > 0 && kill(program->pid, signal_number) == 0);
}

void program_wait(Program *program) {
    REQUIRE(program->pid > 0);
    const time_t started = time(NULL);
    while (gather(program, started)) {
    }
    int status = 0;
    REQUIRE(waitpid(program->pid, &status, 0) == program->pid);
    program->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    program->pid = 0;
}

Program program_run(Launch launch) {
    Program program = program_start(launch);
    program_wait(&program);
    return program;
}

void program_free(Program *program) {
    if (program->pid > 0) {
        program_signal(program, SIGKILL);
        program_wait(program);
    }
    text_free(&program->out);
    text_free(&program->err);
}

void check_status(const Program *program, int expected, const char *file, int line) {
    if (program->status != expected) {
        check_fail(file, line, "the status is %d, not %d; the program wrote:\n%s%s",
                   program->status, expected, program->out.bytes, program->err.bytes);
    }
}

void program_expect(Program done, int status, const char *part) {
    assert_status(&done, status);
    assert_contains(text_string(status == 0 ? &done.out : &done.err), part);
    program_free(&done);
}

void expect_in(const Scratch *scratch, const char *const *words, int status, const char *part) {
    program_expect(program_run((Launch){.folder = scratch->folder, .words = words}), status, part);
}

void succeed_in(const Scratch *scratch, const char *const *words) {
    expect_in(scratch, words, 0, "");
}
