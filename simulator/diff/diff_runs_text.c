#include "core/base/numbers.h"
#include "simulator/diff/diff_runs_report.h"
#include "simulator/shared/table.h"

#include <inttypes.h>

enum { MOST_LISTED = 5, USUAL_DIGITS = 4, ALL_DIGITS = 17 };

static void append_runs(const RunDifference *difference, Text *out) {
    Table table = {0};
    for (size_t side = 0; side < 2; side++) {
        const Recording *recording = difference->recordings[side];
        const Origin *origin = recording_origin(recording);
        Text about = {0};
        text_printf(&about, "%s, %s", recording_experiment(recording)->world->name,
                    number_counted(recording_summary(recording)->last_tick, "tick").text);
        if (origin->file != NULL) {
            text_printf(&about, ", branch of %s at tick %s", origin->file,
                        number_grouped(origin->tick).text);
        }
        table_add(&table, side == 0 ? "A" : "B", recording_summary(recording)->path,
                  text_string(&about));
        text_free(&about);
    }
    table_flush(&table, NULL, out);
}

static void append_setup(const SetupDifferences *setup, Text *out) {
    Table table = {0};
    for (size_t i = 0; i < setup->count && i < MOST_LISTED; i++) {
        const SetupDifference *item = &setup->items[i];
        char *when = string_printf("tick %s", number_grouped(item->tick).text);
        if (item->a != NULL) {
            table_add(&table, when, "A", item->a);
        }
        if (item->b != NULL) {
            table_add(&table, item->a != NULL ? "" : when, "B", item->b);
        }
        free(when);
    }
    if (setup->count > MOST_LISTED) {
        table_add_printf(&table, "...", "and %zu more", setup->count - MOST_LISTED);
    }
    table_flush(&table, "What was set up differently", out);
}

// The first difference is often far down the digits.
static int digits_to_tell_apart(double a, double b) {
    int digits = USUAL_DIGITS;
    while (a != b && digits < ALL_DIGITS && number_round(a, digits) == number_round(b, digits)) {
        digits++;
    }
    return digits;
}

static NumberText shown(double value, int digits) {
    if (isnan(value)) {
        return (NumberText){"none"};
    }
    const bool is_whole = fabs(value) < 1e15 && value == floor(value);
    // Zeros that stand for dropped digits would pass for exact ones.
    const int least_digits = fabs(value) >= 1e4 ? 7 : fabs(value) >= 1e3 ? 4 : 0;
    return is_whole ? number_grouped((int64_t)value)
                    : number_rounded(value, digits < least_digits ? least_digits : digits);
}

static void append_body(const BodyDifference *body, Text *out) {
    text_printf(out, "  %s %" PRId64 ":", body->kind, body->id);
    if (body->presence != PRESENT_IN_BOTH) {
        text_printf(out, " only in %s", body->presence == PRESENT_IN_A ? "A" : "B");
    }
    text_append(out, body->genes_differ ? " other genes" : "");
    for (size_t i = 0; i < body->values.count; i++) {
        const Discrepancy *value = &body->values.items[i];
        const int digits = digits_to_tell_apart(value->a, value->b);
        text_printf(out, "%s %s %s -> %s", i > 0 || body->genes_differ ? "," : "", value->name,
                    shown(value->a, digits).text, shown(value->b, digits).text);
    }
    for (size_t side = 0; side < 2 && body->decisions[side] != NULL; side++) {
        text_append(out, side == 0 ? "\n    A  " : "\n    B  ");
        text_append_printable(out, body->decisions[side]);
    }
    text_append_char(out, '\n');
}

static void append_bodies(const BodyDifferences *bodies, Text *out) {
    for (size_t i = 0; i < bodies->count && i < MOST_LISTED; i++) {
        append_body(&bodies->items[i], out);
    }
    if (bodies->count > MOST_LISTED) {
        text_printf(out, "  ... and %s more\n",
                    number_grouped((int64_t)bodies->count - MOST_LISTED).text);
    }
}

static void append_parting(const Parting *parting, Text *out) {
    const bool is_told_below = parting->acting_tick >= 0 && parting->acting_tick < parting->tick;
    text_printf(out, "\nThe runs part at tick %s%s\n", number_grouped(parting->tick).text,
                is_told_below               ? "."
                : parting->bodies.count > 0 ? ":"
                                            : ", in no body's place, energy or genes.");
    if (!is_told_below) {
        append_bodies(&parting->bodies, out);
    }
    if (parting->acting_tick < 0) {
        text_append(out, "\nNo creature that lived in both acted differently.\n");
        return;
    }
    text_printf(out, "\nFirst to act or fare differently, in the step from tick %s:\n",
                number_grouped(parting->acting_tick).text);
    append_bodies(&parting->actors, out);
}

static void append_outcomes(const RunDifference *difference, Text *out) {
    char *title = string_printf("At tick %s", number_grouped(difference->outcomes[0].tick).text);
    size_t width = strlen(title);
    OutcomePair pair;
    for (size_t i = 0; (pair = run_difference_outcome(difference, i)).name != NULL; i++) {
        width = strlen(pair.name) > width ? strlen(pair.name) : width;
    }
    text_printf(out, "\n%-*s  %11s  %11s  %11s\n", (int)width + 2, title, "A", "B", "B - A");
    free(title);
    for (size_t i = 0; (pair = run_difference_outcome(difference, i)).name != NULL; i++) {
        if (!isnan(pair.a) || !isnan(pair.b)) {
            char *change = string_printf("%s%s", pair.b > pair.a ? "+" : "",
                                         shown(pair.b - pair.a, USUAL_DIGITS - 1).text);
            text_printf(out, "  %-*s  %11s  %11s  %11s\n", (int)width, pair.name,
                        shown(pair.a, USUAL_DIGITS).text, shown(pair.b, USUAL_DIGITS).text, change);
            free(change);
        }
    }
}

void run_difference_to_text(const RunDifference *difference, Text *out) {
    const Parting *parting = &difference->parting;
    const NumberText last = number_grouped(parting->last_shared_tick);
    append_runs(difference, out);
    append_setup(&parting->setup, out);
    if (parting->tick < 0) {
        text_printf(out, "\nThe runs are the same at every tick from 0 to %s.\n", last.text);
        return;
    }
    append_parting(parting, out);
    if (difference->hashes[0] == difference->hashes[1]) {
        text_printf(out, "\nThey meet again: at tick %s they are the same.\n", last.text);
    } else {
        append_outcomes(difference, out);
    }
}
