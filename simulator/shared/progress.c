#include "simulator/shared/progress.h"

#include "core/base/clock.h"
#include "core/base/numbers.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

static const double REDRAW_SECONDS = 0.2;
static const double RATE_SMOOTHING = 0.15;
enum { USUAL_COLUMNS = 80, NARROWEST_BAR = 8, WIDEST_BAR = 30 };

Progress progress_start(int64_t first_tick, int64_t last_tick) {
    const double started = clock_seconds();
    return (Progress){
        .first_tick = first_tick,
        .last_tick = last_tick,
        .started = started,
        .drawn = started,
        .drawn_tick = first_tick,
        .enabled = isatty(STDERR_FILENO) != 0,
    };
}

double progress_seconds(const Progress *progress) {
    return clock_seconds() - progress->started;
}

void progress_format_duration(double seconds, Text *out) {
    const int64_t whole = (int64_t)(fmin(seconds, 1e15) + 0.5);
    if (seconds > 0 && seconds < 0.001) {
        text_append(out, "under 1 ms");
    } else if (whole < 60) {
        text_printf(out, "%s s", number_rounded(seconds, seconds < 1 ? 1 : 2).text);
    } else if (whole < 3600) {
        text_printf(out, "%" PRId64 " min %02" PRId64 " s", whole / 60, whole % 60);
    } else {
        text_printf(out, "%s h %02" PRId64 " min", number_grouped(whole / 3600).text,
                    whole / 60 % 60);
    }
}

static void append_with_bar(double share, const Text *figures, size_t columns, Text *out) {
    // The bar keeps its width while the figures change theirs, as long as they fit.
    size_t width = columns / 6 < WIDEST_BAR ? columns / 6 : WIDEST_BAR;
    while (width >= NARROWEST_BAR && width + 3 + figures->length >= columns) {
        width--;
    }
    if (width >= NARROWEST_BAR) {
        text_append_char(out, '[');
        for (size_t i = 0; i < width; i++) {
            text_append_char(out, (double)i + 0.5 < share * (double)width ? '#' : '-');
        }
        text_append(out, "] ");
    }
    text_printf(out, "%.*s", (int)columns - 1, text_string(figures));
}

void progress_format(const Progress *progress, int64_t tick, int64_t alive, size_t columns,
                     Text *out) {
    const double share = (double)(tick - progress->first_tick) /
                         (double)(progress->last_tick - progress->first_tick);
    const double rate = number_round(progress->rate, 3);
    Text figures = {0};
    text_printf(&figures, "%3d%%  tick %s  %s alive  %s ticks/s  ", (int)(100 * share),
                number_grouped(tick).text, number_grouped(alive).text,
                rate >= 100 ? number_grouped((int64_t)rate).text : number_rounded(rate, 2).text);
    progress_format_duration(ceil((double)(progress->last_tick - tick) / progress->rate), &figures);
    text_append(&figures, " left");
    append_with_bar(share, &figures, columns, out);
    text_free(&figures);
}

static size_t terminal_columns(void) {
    struct winsize size;
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col
                                                                           : USUAL_COLUMNS;
}

void progress_update(Progress *progress, const World *world) {
    const double time = progress->enabled ? clock_seconds() : progress->drawn;
    if (time - progress->drawn < REDRAW_SECONDS || world->tick == progress->drawn_tick) {
        return;
    }
    const double rate = (double)(world->tick - progress->drawn_tick) / (time - progress->drawn);
    progress->rate += (rate - progress->rate) * (progress->rate > 0 ? RATE_SMOOTHING : 1);
    progress->drawn = time;
    progress->drawn_tick = world->tick;

    Text line = {0};
    progress_format(progress, world->tick, (int64_t)world->type->alive_count(world),
                    terminal_columns(), &line);
    fprintf(stderr, "\r%s\033[K", text_string(&line));
    text_free(&line);
    progress->visible = true;
}

void progress_update_count(Progress *progress, size_t done, size_t count, const char *unit) {
    progress_update_parts(progress, 0, (double)done, done, count, unit);
}

void progress_update_parts(Progress *progress, double first, double reached, size_t done,
                           size_t count, const char *unit) {
    const double time = progress->enabled ? clock_seconds() : progress->drawn;
    if (done == count) {
        progress_hide(progress);
        return;
    }
    if (time - progress->drawn < REDRAW_SECONDS) {
        return;
    }
    progress->drawn = time;
    const double share = reached / (double)count;
    Text figures = {0}, line = {0};
    text_printf(&figures, "%3d%%  %s of %s %s", (int)(100 * share),
                number_grouped((int64_t)done).text, number_grouped((int64_t)count).text, unit);
    if (reached > first) {
        text_append(&figures, "  ");
        progress_format_duration(
            ceil((time - progress->started) * ((double)count - reached) / (reached - first)),
            &figures);
        text_append(&figures, " left");
    }
    append_with_bar(share, &figures, terminal_columns(), &line);
    fprintf(stderr, "\r%s\033[K", text_string(&line));
    text_free(&line);
    text_free(&figures);
    progress->visible = true;
}

void progress_hide(Progress *progress) {
    if (progress->visible) {
        fputs("\r\033[K", stderr);
    }
    progress->visible = false;
}
