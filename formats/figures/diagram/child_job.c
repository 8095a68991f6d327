#include "formats/figures/diagram/child_job.h"

#include "core/base/clock.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdint.h>
#include <sys/wait.h>
#include <unistd.h>

static ChildResult read_to_end(int descriptor, int64_t deadline, Text *output) {
    for (;;) {
        const int64_t left = deadline - clock_milliseconds();
        struct pollfd waiting = {.fd = descriptor, .events = POLLIN};
        const int ready = left > 0 ? poll(&waiting, 1, (int)left) : 0;
        if (ready == 0) {
            return CHILD_TOO_SLOW;
        }
        char bytes[16384];
        const ssize_t count = ready > 0 ? read(descriptor, bytes, sizeof bytes) : -1;
        if (count > 0) {
            text_append_bytes(output, bytes, (size_t)count);
        } else if (count == 0) {
            return CHILD_DONE;
        } else if (errno != EINTR) {
            return CHILD_FAILED;
        }
    }
}

static bool ends_well(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR) {
            return false;
        }
    }
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

ChildResult child_job_run(const ChildJob *job, Text *output) {
    int ends[2];
    if (pipe(ends) != 0) {
        return CHILD_FAILED;
    }
    fflush(NULL); // or a library's exit() in the child would write our buffers again
    const pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        FILE *out = fdopen(ends[1], "wb");
        _exit(out != NULL && job->run(job, out) && fclose(out) == 0 ? 0 : 1);
    }
    close(ends[1]);
    ChildResult result = CHILD_FAILED;
    if (child > 0) {
        result = read_to_end(ends[0], clock_milliseconds() + job->deadline_ms, output);
        if (result != CHILD_DONE) {
            kill(child, SIGKILL);
        }
        if (!ends_well(child) && result == CHILD_DONE) {
            result = CHILD_FAILED;
        }
    }
    close(ends[0]);
    return result;
}
