#include "simulator/sweep/sweep_crew.h"

#include "formats/sweep/run_file.h"
#include "formats/terminal/interrupt.h"
#include "simulator/shared/progress.h"
#include "simulator/sweep/sweep_worker.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { POLL_MILLISECONDS = 100, MOST_WARNINGS = 10, LONGEST_LINE = 1000 };

typedef struct Worker {
    pid_t pid;
    int pipe; // its standard error; it closes when the worker ends
    size_t run;
    int percent;
    bool percent_follows;
    Text line, last_line;
} Worker;

typedef struct Crew {
    SweepFolder *folder;
    const SweepWork *work;
    Diagnostics *diagnostics;
    LIST(Worker) workers;
    size_t started, ended;
    size_t first_message; // among the diagnostics
    bool has_failed;
} Crew;

// Returns 0 or an errno.
static int start_worker(Crew *crew) {
    int ends[2];
    if (pipe(ends) != 0) {
        return errno;
    }
    const size_t run = crew->work->runs.items[crew->started];
    const pid_t parent = getpid();
    fflush(NULL);
    const pid_t pid = fork();
    if (pid == 0) {
        dup2(ends[1], STDERR_FILENO);
        close(ends[0]);
        _exit((int)sweep_worker_run(crew->folder, run, crew->work->threads, parent));
    }
    const int error = pid < 0 ? errno : 0;
    close(ends[1]);
    if (pid < 0) {
        close(ends[0]);
        return error;
    }
    LIST_PUSH(&crew->workers, (Worker){.pid = pid, .pipe = ends[0], .run = run});
    crew->started++;
    return 0;
}

// Where the system allows fewer processes than were asked for, those do the work.
static void fill_up(Crew *crew) {
    int error = 0;
    while (error == 0 && crew->workers.count < crew->work->at_once &&
           crew->started < crew->work->runs.count) {
        error = start_worker(crew);
    }
    if (error != 0 && crew->workers.count == 0) {
        diagnose_error(crew->diagnostics, "cannot start a process: %s", strerror(error));
        crew->has_failed = true;
    }
}

// Many runs have the same to say, and it is told of the first.
static void warn_of_last_line(Crew *crew, Worker *worker) {
    Diagnostics *diagnostics = crew->diagnostics;
    bool is_new =
        worker->last_line.length > 0 && diagnostics->count < crew->first_message + MOST_WARNINGS;
    for (size_t i = crew->first_message; is_new && i < diagnostics->count; i++) {
        is_new = !string_starts_with(diagnostics->items[i].message, worker->last_line.bytes);
    }
    if (is_new) {
        text_append(&worker->last_line, ", first in ");
        sweep_describe_run(crew->folder->sweep, worker->run, &worker->last_line);
        diagnose_warning(diagnostics, "%s", worker->last_line.bytes);
    }
    text_clear(&worker->last_line);
}

// False once the worker has ended.
static bool hear(Crew *crew, Worker *worker) {
    char bytes[1024];
    const ssize_t count = read(worker->pipe, bytes, sizeof bytes);
    const bool goes_on = count > 0 || (count < 0 && errno == EINTR);
    for (ssize_t i = 0; i < count; i++) {
        if (worker->percent_follows) {
            worker->percent = bytes[i] - 1;
            worker->percent_follows = false;
        } else if (bytes[i] == WORKER_PROGRESS_MARK) {
            worker->percent_follows = true;
            warn_of_last_line(crew, worker); // it lives on, so that was not its last word
        } else if (bytes[i] == '\n') {
            warn_of_last_line(crew, worker);
            text_append(&worker->last_line, text_string(&worker->line));
            text_clear(&worker->line);
        } else if (worker->line.length < LONGEST_LINE) {
            text_append_char(&worker->line, bytes[i]);
        }
    }
    return goes_on;
}

static void note_failure(Crew *crew, const Worker *worker, int status) {
    Text cause = {0};
    if (WIFSIGNALED(status)) {
        text_printf(&cause, "its process ended with signal %d (%s)%s", WTERMSIG(status),
                    WTERMSIG(status) == SIGKILL ? "killed, perhaps for lack of memory"
                                                : strsignal(WTERMSIG(status)),
                    worker->last_line.length > 0 ? ": " : "");
    } else if (worker->last_line.length == 0) {
        text_printf(&cause, "its process ended with status %d", WEXITSTATUS(status));
    }
    text_append(&cause, text_string(&worker->last_line));
    crew->has_failed |=
        !run_file_write_failure(crew->folder, worker->run, text_string(&cause), crew->diagnostics);
    text_free(&cause);
}

static int wait_for(const Worker *worker) {
    int status = 0;
    close(worker->pipe);
    while (waitpid(worker->pid, &status, 0) < 0 && errno == EINTR) {
    }
    return status;
}

static void judge(Crew *crew, Worker *worker, int status) {
    const int code = WIFEXITED(status) ? WEXITSTATUS(status) : WORKER_FAILED;
    if (code == WORKER_DONE) {
        warn_of_last_line(crew, worker);
    } else if (code == WORKER_CANNOT_WRITE) {
        char *path = run_file_path(crew->folder, worker->run);
        diagnose_file(crew->diagnostics, path, "%s", text_string(&worker->last_line));
        free(path);
        crew->has_failed = true;
    } else if (code != WORKER_STOPPED) {
        note_failure(crew, worker, status);
    }
}

static void dismiss(Crew *crew, size_t index) {
    Worker *worker = &crew->workers.items[index];
    crew->has_failed =
        crew->has_failed || !sweep_folder_read(crew->folder, worker->run, crew->diagnostics);
    text_free(&worker->line);
    text_free(&worker->last_line);
    LIST_REMOVE(&crew->workers, index);
    crew->ended++;
}

static void attend(Crew *crew) {
    struct pollfd pipes[POOL_MOST_THREADS];
    const size_t count = crew->workers.count;
    for (size_t i = 0; i < count; i++) {
        pipes[i] = (struct pollfd){.fd = crew->workers.items[i].pipe, .events = POLLIN};
    }
    if (poll(pipes, (nfds_t)count, POLL_MILLISECONDS) <= 0) {
        return;
    }
    for (size_t i = count; i-- > 0 && !crew->has_failed;) {
        Worker *worker = &crew->workers.items[i];
        if (pipes[i].revents != 0 && !hear(crew, worker)) {
            judge(crew, worker, wait_for(worker));
            dismiss(crew, i);
        }
    }
}

static void show(const Crew *crew, Progress *progress) {
    const SweepWork *work = crew->work;
    double done = (double)crew->ended;
    for (size_t i = 0; i < crew->workers.count; i++) {
        done += crew->workers.items[i].percent / 100.0;
    }
    progress_update_parts(progress, (double)work->done_before, (double)work->done_before + done,
                          work->done_before + crew->ended, work->done_before + work->runs.count,
                          "runs");
}

bool sweep_crew_work(SweepFolder *folder, const SweepWork *work, Diagnostics *diagnostics) {
    signal(SIGCHLD, SIG_DFL); // if a launcher ignores it, no worker's status could be had
    Crew crew = {folder, work, diagnostics, .first_message = diagnostics->count};
    Progress progress = progress_start(0, 0);
    while (crew.ended < work->runs.count && !crew.has_failed && !interrupt_is_asked()) {
        fill_up(&crew);
        attend(&crew);
        show(&crew, &progress);
    }
    progress_hide(&progress);
    while (crew.workers.count > 0) {
        kill(crew.workers.items[0].pid, SIGKILL);
        wait_for(&crew.workers.items[0]);
        dismiss(&crew, 0);
    }
    LIST_FREE(&crew.workers);
    return !crew.has_failed;
}
