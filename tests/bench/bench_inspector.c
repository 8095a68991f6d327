// Times the inspector's window on a creature of 300 nodes and 3,000 links. It needs a display.
#include "core/base/numbers.h"
#include "core/base/random.h"
#include "inspector/window/network_painter.h"
#include "inspector/window/window.h"
#include "tests/formats/figures/sample_networks.h"
#include "tests/support/scratch.h"
#include "tests/support/timing.h"

#include <stdio.h>
#include <time.h>

enum { EYES = 20, CHANNELS = 3, CELLS = 200, TAILS = 40, LINKS = 3000, REPEATS = 21 };

static double milliseconds(clockid_t clock) {
    return 1e3 * seconds_on(clock);
}

static void write_creature(Text *xml) {
    const char *const channels[CHANNELS] = {"red", "green", "blue"};
    Random random = random_stream(1, 0, 0, 0);
    text_append(xml, "<creature world='cambrium' name='Large'>\n");
    for (int i = 0; i < EYES; i++) {
        text_printf(xml, "<eye id='E%d' at='%ddeg'/>\n", i, 9 * i);
    }
    for (int i = 0; i < CELLS + TAILS; i++) {
        text_printf(xml, i < CELLS ? "<brain id='B%d' constant='1'" : "<tail id='T%d' at='180deg'",
                    i);
        text_append(xml, " formula='E0.green*0.1");
        for (int link = i + CELLS + TAILS; link < LINKS; link += CELLS + TAILS) {
            const uint32_t from = random_below(&random, EYES * CHANNELS + CELLS);
            if (from < CELLS) {
                text_printf(xml, " + B%u", from);
            } else {
                text_printf(xml, " + E%u.%s", (from - CELLS) / CHANNELS, channels[from % CHANNELS]);
            }
            text_printf(xml, "*%s", number_rounded(random_between(&random, -0.3, 0.3), 2).text);
        }
        text_append(xml, "'/>\n");
    }
    text_append(xml, "</creature>\n");
}

static int compare_times(const void *first, const void *second) {
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

static void report(const char *what, double *times, size_t count) {
    qsort(times, count, sizeof *times, compare_times);
    printf("%-48s median %6s ms, worst %6s ms\n", what, number_rounded(times[count / 2], 3).text,
           number_rounded(times[count - 1], 3).text);
}

// Draws a frame, puts it on the screen, and begins the next.
static void show(Inspector *inspector) {
    window_show_frame(inspector);
    ui_request_frame(inspector->ui);
    ui_next_frame(inspector->ui);
}

// As after a click, two frames are drawn. Waiting for the screen's pace is part of the time.
static bool time_commands(Inspector *inspector, const char *what, const char *line,
                          const char *other_line) {
    double times[REPEATS];
    const double cpu = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    for (size_t i = 0; i < REPEATS; i++) {
        const double start = milliseconds(CLOCK_MONOTONIC);
        if (!inspector_run_command(inspector, i % 2 == 0 ? line : other_line)) {
            printf("%s: the command failed\n", what);
            return false;
        }
        window_show_frame(inspector);
        show(inspector);
        times[i] = milliseconds(CLOCK_MONOTONIC) - start;
    }
    report(what, times, REPEATS);
    printf("    of which CPU, in the mean: %s ms\n",
           number_rounded((milliseconds(CLOCK_PROCESS_CPUTIME_ID) - cpu) / REPEATS, 3).text);
    return true;
}

static void time_plain_strokes(const Inspector *inspector) {
    const Canvas *canvas = &inspector->canvas;
    cairo_t *cairo = ui_cairo(inspector->ui);
    double times[5];
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        const double start = milliseconds(CLOCK_MONOTONIC);
        cairo_set_line_width(cairo, 1);
        for (size_t link = 0; link < canvas->layout.link_count; link++) {
            painter_trace_link(cairo, canvas, link);
            cairo_stroke(cairo);
        }
        times[i] = milliseconds(CLOCK_MONOTONIC) - start;
    }
    report("baseline: cairo strokes the links, and no more", times, COUNT_OF(times));
}

static void time_routing(void) {
    Networks networks = {0};
    const Network *network = sample_tangle(&networks, 60, LAYOUT_MOST_ROUTED_LINKS, 1);
    double times[REPEATS];
    for (size_t i = 0; i < REPEATS; i++) {
        const double start = milliseconds(CLOCK_MONOTONIC);
        NetworkLayout layout = network_layout_new(network, PAINTER_METRICS);
        times[i] = milliseconds(CLOCK_MONOTONIC) - start;
        network_layout_free(&layout);
    }
    report("lay out 160 links, the most that are routed", times, REPEATS);
    networks_free(&networks);
}

static void time_idling(Inspector *inspector) {
    const double start = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    const double end = ui_time(inspector->ui) + 2;
    int frames = 0;
    for (; ui_time(inspector->ui) < end; frames++) {
        window_show_frame(inspector);
        ui_request_frame_at(inspector->ui, end);
        ui_next_frame(inspector->ui);
    }
    printf("idle for 2 s: %d frames, counting the one that begins it, and %s ms of CPU\n", frames,
           number_rounded(milliseconds(CLOCK_PROCESS_CPUTIME_ID) - start, 3).text);
}

static bool measure(const char *path, Diagnostics *diagnostics) {
    const double start = milliseconds(CLOCK_MONOTONIC);
    Subject subject;
    Inspector *inspector = subject_from_file(path, NOT_FOUND, &subject, diagnostics)
                               ? window_open(document_new(subject), (WindowOptions){0}, diagnostics)
                               : NULL;
    if (inspector == NULL) {
        return false;
    }
    ui_next_frame(inspector->ui);
    show(inspector);
    printf("%zu nodes and %zu links open in %s ms\n", inspector_network(inspector)->nodes.count,
           inspector_network(inspector)->links.count,
           number_rounded(milliseconds(CLOCK_MONOTONIC) - start, 3).text);
    const bool done =
        time_commands(inspector, "set an input", "input E0.green 1", "input E0.green 2") &&
        time_commands(inspector, "change a weight", "w E0.green B0 2", "w E0.green B0 3") &&
        time_commands(inspector, "add a link or undo it, with a new layout", "link B1 B2 1",
                      "undo");
    time_plain_strokes(inspector);
    time_routing();
    time_idling(inspector);
    window_close(inspector);
    return done;
}

int main(void) {
    Scratch scratch = scratch_new();
    Text text = {0};
    Diagnostics diagnostics = {0};
    write_creature(&text);
    const bool done = measure(scratch_write(&scratch, "large.xml", text.bytes), &diagnostics);
    text_clear(&text);
    if (!done) {
        diagnostics_format(&diagnostics, "bench_inspector", &text);
        printf("%s", text_string(&text));
    }
    diagnostics_free(&diagnostics);
    text_free(&text);
    scratch_free(&scratch);
    return done ? 0 : 1;
}
