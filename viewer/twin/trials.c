#include "viewer/twin/trials.h"

#include "core/base/numbers.h"
#include "core/run/trials/what_if.h"

#include <inttypes.h>

enum { WIDTH = 680, INTRODUCTION = 58, FOOTNOTE = 40, NUMBER_WIDTH = 88, INTERVAL_WIDTH = 170 };
enum { COUNT_WIDTH = 80, UNIT_WIDTH = 52, DIALOG_MARGIN = 110, WAITING_ROWS = 4 };
static const double POLL_SECONDS = 0.1;

struct Trials {
    ReplicateWatch watch;
    bool is_open;
    double wanted, wanted_ticks; // in the fields
    BackgroundJob *job;          // or NULL when there is a result
    atomic_bool settles;         // for the replicates that are done
    int64_t tick, ticks, branch_end;
    size_t replicates;
    // The job's while it runs:
    BackgroundJob *reporting;
    LIST(Intervention) changes;
    Id creature;
    WhatIfResult result;
};

void trials_free(Trials *trials) {
    if (trials == NULL) {
        return;
    }
    job_free(trials->job);
    for (size_t i = 0; i < trials->changes.count; i++) {
        intervention_free(&trials->changes.items[i]);
    }
    LIST_FREE(&trials->changes);
    what_if_result_free(&trials->result);
    free(trials);
}

static bool goes_on(ReplicateWatch *watch, size_t done, size_t count) {
    Trials *trials = (Trials *)watch;
    job_set_progress(trials->reporting, (double)done / (double)count);
    return !job_is_cancelled(trials->reporting) && !atomic_load(&trials->settles);
}

static void work(BackgroundJob *job, Recording *original, void *context, Diagnostics *diagnostics) {
    Trials *trials = context;
    Run *start = NULL;
    trials->reporting = job;
    if (recording_seek(original, trials->tick, &start, job_seek_options(job), diagnostics) ==
        SEEK_DONE) {
        trials->creature = what_if_subject(start, trials->changes.items, trials->changes.count);
        const WhatIf question = {.start = start,
                                 .changes = trials->changes.items,
                                 .change_count = trials->changes.count,
                                 .ticks = trials->ticks,
                                 .creature = trials->creature,
                                 .replicates = trials->replicates,
                                 .seed = start->experiment->seed};
        what_if_run(&question, (ReplicateOptions){.watch = &trials->watch}, &trials->result,
                    diagnostics);
    }
    run_free(start);
}

bool trials_start(Viewer *viewer, size_t replicates, int64_t ticks, Diagnostics *diagnostics) {
    Twin *twin = viewer->twin;
    const Pairing *pairing = &twin->pairing;
    if (pairing->change_count == 0) {
        diagnose_error(diagnostics, "replicates need a branch with a change, beside its original");
        return false;
    }
    player_pause(&viewer->player);
    player_wait(&viewer->player, diagnostics);
    if (ticks == 0 && viewer->player.last_tick <= pairing->tick) {
        diagnostic_hint(diagnose_error(diagnostics, "the branch has no ticks after its fork"),
                        "play it on, or give their ticks, as in \"replicates 20 1000\"");
        return false;
    }
    trials_free(twin->trials);
    Trials *trials = twin->trials = NEW(Trials);
    trials->watch.goes_on = goes_on;
    trials->is_open = true;
    trials->wanted = (double)replicates;
    trials->replicates = replicates;
    trials->tick = pairing->tick;
    trials->branch_end = viewer->player.last_tick;
    trials->ticks = ticks > 0 ? ticks : trials->branch_end - pairing->tick;
    trials->wanted_ticks = (double)trials->ticks;
    for (size_t i = 0; i < pairing->change_count; i++) {
        LIST_PUSH(
            &trials->changes,
            intervention_copy(&pairing->branch->interventions.items[pairing->first_change + i]));
    }
    trials->job = job_start(twin_source(viewer), work, trials);
    return true;
}

bool trials_reopen(Viewer *viewer) {
    Trials *trials = viewer->twin->trials;
    if (trials == NULL || trials->branch_end != viewer->player.last_tick) {
        return false;
    }
    trials->is_open = true;
    return true;
}

void trials_update(Viewer *viewer, Diagnostics *diagnostics) {
    Trials *trials = viewer->twin->trials;
    if (trials == NULL || trials->job == NULL) {
        return;
    }
    if (!job_is_done(trials->job)) {
        ui_request_frame_at(viewer->ui, viewer->time + POLL_SECONDS);
        return;
    }
    const bool is_done = job_finish(trials->job, diagnostics);
    trials->job = NULL;
    if (!is_done || trials->result.replicates == 0) {
        trials_free(trials);
        viewer->twin->trials = NULL;
    }
}

static NumberText shown(double value) {
    return isfinite(value) ? number_brief(value) : (NumberText){"–"};
}

enum { CELLS = 5 };

static void show_cells(Ui *ui, Rect row, const char *const cells[CELLS], UiStyle style) {
    UiStyle right = style;
    right.align = UI_ALIGN_RIGHT;
    for (size_t i = CELLS - 1; i > 0; i--) {
        ui_label(ui, rect_cut_right(&row, i == CELLS - 1 ? INTERVAL_WIDTH : NUMBER_WIDTH), cells[i],
                 right);
    }
    ui_label(ui, row, cells[0], style);
}

static void show_effect(Ui *ui, Rect row, const Trials *trials, const Effect *effect) {
    const Estimate *difference = &effect->difference;
    char *name = effect->of_creature
                     ? string_printf("%s of creature %" PRId64, effect->name, trials->creature)
                     : string_copy(effect->name);
    char *interval =
        isfinite(difference->low)
            ? string_printf("%s to %s", shown(difference->low).text, shown(difference->high).text)
            : string_copy("–");
    const NumberText numbers[] = {shown(effect->means[ARM_ORIGINAL]),
                                  shown(effect->means[ARM_BRANCH]), shown(difference->mean)};
    const char *const cells[] = {name, numbers[0].text, numbers[1].text, numbers[2].text, interval};
    show_cells(ui, row, cells,
               (UiStyle){.font = effect_is_clear(effect) ? UI_FONT_BOLD : UI_FONT_REGULAR});
    char *mark = string_printf("effect:%s", effect->name);
    ui_mark(ui, mark, row, numbers[2].text);
    free(mark);
    free(interval);
    free(name);
}

static void show_result(Ui *ui, Rect area, const Trials *trials) {
    static const char *const HEADINGS[] = {"Measure", "Original", "Branch", "Difference",
                                           "95% interval"};
    const UiStyle muted = {.size = UI_TEXT_SMALL, .color = ui_theme(ui)->muted};
    Rect foot = rect_cut_bottom(&area, FOOTNOTE);
    rect_cut_top(&foot, UI_GAP);
    ui_paragraph(
        ui, &foot,
        trials->result.futures_differ
            ? "Bold differences are more than chance, allowing for the number of measures."
            : "Chance played no part here, so the replicates tell no more than one branch.",
        muted);
    Rect heading = rect_cut_top(&area, UI_ROW_HEIGHT);
    heading.width -= UI_PADDING;
    show_cells(ui, heading, HEADINGS, muted);
    Rect content = ui_scroll_begin(ui, area, "effects");
    for (size_t i = 0; i < trials->result.effects.count; i++) {
        if (trials->result.effects.items[i].difference.count == 0) {
            continue; // such as fitness, in a world that has none
        }
        Rect row = rect_cut_top(&content, UI_ROW_HEIGHT);
        row.width = heading.width;
        show_effect(ui, row, trials, &trials->result.effects.items[i]);
    }
    ui_scroll_end(ui, content);
}

static void show_introduction(Viewer *viewer, Rect rect, const Trials *trials) {
    const size_t count = trials->job != NULL ? trials->replicates : trials->result.replicates;
    Text text = {0};
    text_printf(&text, "At tick %s: ", number_grouped(trials->tick).text);
    pairing_describe_changes(&viewer->twin->pairing, &text);
    text_printf(&text, ".\nBoth arms run to tick %s, under %s.",
                number_grouped(trials->tick + trials->ticks).text,
                number_counted((int64_t)count, "random future").text);
    ui_mark(viewer->ui, "replicates-futures", rect, number_exact((double)count).text);
    ui_clip_begin(viewer->ui, rect);
    ui_paragraph(viewer->ui, &rect, text_string(&text), (UiStyle){0});
    ui_clip_end(viewer->ui);
    text_free(&text);
}

static void show_progress(Ui *ui, Rect area, const Trials *trials) {
    const double share = job_progress(trials->job);
    const Rect bar = rect_centred(area, area.width, UI_GAP);
    ui_fill(ui, bar, UI_GAP / 2.0, ui_theme(ui)->border);
    ui_fill(ui, (Rect){bar.x, bar.y, bar.width * share, bar.height}, UI_GAP / 2.0,
            ui_theme(ui)->accent);
    const NumberText done = number_grouped((int64_t)(share * (double)trials->replicates));
    const Rect line = {bar.x, bar.y + bar.height, bar.width, UI_ROW_HEIGHT};
    char *words = string_printf("%s done", done.text);
    ui_label(ui, line, words, (UiStyle){.size = UI_TEXT_SMALL, .color = ui_theme(ui)->muted});
    ui_mark(ui, "replicates-done", line, done.text);
    free(words);
}

void trials_dialog(Viewer *viewer) {
    Trials *trials = twin_shown(viewer) != NULL ? viewer->twin->trials : NULL;
    if (trials == NULL || !trials->is_open) {
        return;
    }
    Ui *ui = viewer->ui;
    const size_t rows = trials->job != NULL ? WAITING_ROWS : trials->result.effects.count + 1;
    const double height =
        INTRODUCTION + FOOTNOTE + UI_CONTROL_HEIGHT + (double)rows * UI_ROW_HEIGHT;
    Rect area = ui_dialog_begin(ui, "Replicates", WIDTH,
                                maths_min(height, ui_bounds(ui).height - DIALOG_MARGIN));
    Rect buttons = rect_cut_bottom(&area, UI_CONTROL_HEIGHT);
    show_introduction(viewer, rect_cut_top(&area, INTRODUCTION), trials);
    bool closes = ui_button_right(
        ui, &buttons,
        (UiControl){.name = "replicates-close", .label = "Close", .tip = "Back to the runs"});
    bool repeats = false;
    if (trials->job != NULL) {
        show_progress(ui, area, trials);
        if (ui_button_left(ui, &buttons,
                           (UiControl){.name = "replicates-stop",
                                       .label = "Stop",
                                       .tip = "Make do with those that are done"})) {
            atomic_store(&trials->settles, true);
        }
    } else {
        show_result(ui, area, trials);
        ui_number_field(ui, rect_cut_left(&buttons, COUNT_WIDTH),
                        (UiControl){.name = "replicates-count", .tip = "How many random futures"},
                        (UiRange){2, MOST_REPLICATES, 1}, &trials->wanted);
        const UiStyle between = {.align = UI_ALIGN_CENTRE};
        ui_label(ui, rect_cut_left(&buttons, COUNT_WIDTH), "futures of", between);
        ui_number_field(
            ui, rect_cut_left(&buttons, COUNT_WIDTH),
            (UiControl){.name = "replicates-ticks", .tip = "How long each runs from the fork"},
            (UiRange){1, MOST_REPLICATE_TICKS, 1}, &trials->wanted_ticks);
        ui_label(ui, rect_cut_left(&buttons, UNIT_WIDTH), "ticks", between);
        repeats = ui_button_left(ui, &buttons,
                                 (UiControl){.name = "replicates-again",
                                             .label = "Run again",
                                             .tip = "Run the replicates again"});
    }
    closes |= ui_dialog_end(ui);
    trials->is_open = !closes;
    if (closes && trials->job != NULL) {
        trials_free(trials);
        viewer->twin->trials = NULL;
    } else if (repeats) {
        char *line = string_printf("replicates %.0f %.0f", trials->wanted, trials->wanted_ticks);
        viewer_do(viewer, line);
        free(line);
    }
}
