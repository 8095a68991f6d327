// Times --why on recordings, beside the seek alone: bench_why RUN...
// The ticks are those just before keyframes, which are the dearest to reach.
#include "core/base/numbers.h"
#include "formats/terminal/report.h"
#include "inspector/why/why.h"

#include <stdio.h>
#include <time.h>

enum { MOST_TICKS = 8 };

static double cpu_milliseconds(void) {
    return 1e3 * (double)clock() / CLOCKS_PER_SEC;
}

static void explain(const char *path, int64_t tick, Id id, Diagnostics *diagnostics) {
    Subject subject;
    if (subject_from_tick(path, tick, id, &subject, diagnostics)) {
        Document *document = document_new(subject);
        Explanation explanation = why_explain(document);
        WhyLines lines = why_lines(document, &explanation, NOT_FOUND);
        why_lines_free(&lines);
        explanation_free(&explanation);
        document_free(document);
    }
}

static void time_recording(const char *path, Diagnostics *diagnostics) {
    Recording *recording = recording_open(path, diagnostics);
    if (recording == NULL) {
        return;
    }
    const Keyframes *keyframes = recording_keyframes(recording);
    double worst_seek = 0;
    double worst_why = 0;
    for (size_t i = 1; i < keyframes->count; i += 1 + keyframes->count / MOST_TICKS) {
        const int64_t tick = keyframes->items[i].tick - 1;
        double start = cpu_milliseconds();
        Run *run = recording_run_at(recording, tick, diagnostics);
        worst_seek = maths_max(worst_seek, cpu_milliseconds() - start);
        if (run == NULL) {
            break;
        }
        const size_t best = world_best_body(run->world);
        const Id id = best != NOT_FOUND ? run->world->type->body(run->world, best).id : 0;
        run_free(run);
        start = cpu_milliseconds();
        if (id != 0) {
            explain(path, tick, id, diagnostics);
        }
        worst_why = maths_max(worst_why, cpu_milliseconds() - start);
    }
    printf("%-24s worst CPU time: seek alone %5s ms, --why %5s ms\n", path,
           number_rounded(worst_seek, 3).text, number_rounded(worst_why, 3).text);
    recording_close(recording);
}

int main(int argc, char **argv) {
    if (argc < 2) {
        puts("bench_why: name recordings to time, such as those of \"biotope run WORLD\"");
    }
    Diagnostics diagnostics = {0};
    for (int i = 1; i < argc; i++) {
        time_recording(argv[i], &diagnostics);
    }
    return (int)report_diagnostics("bench_why", &diagnostics);
}
