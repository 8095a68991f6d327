#include "viewer/export/figure_parts.h"

#include "formats/figures/chart/chart_page.h"
#include "formats/figures/scene/page_panels.h"
#include "viewer/charts/chart_export.h"
#include "viewer/export/export.h"
#include "viewer/twin/pairing.h"

#include <inttypes.h>

void figure_describe_run(const Recording *recording, Text *out) {
    const Experiment *experiment = recording_experiment(recording);
    const Origin *origin = recording_origin(recording);
    text_printf(out, "A run of the %s world (seed %" PRIu64, experiment->world->name,
                experiment->seed);
    if (origin->file != NULL) {
        text_printf(out, ", branched from %s at tick %s", origin->file,
                    number_grouped(origin->tick).text);
    }
    text_append_char(out, ')');
}

static void describe_runs(const Recording *left, const Recording *right, Text *out) {
    const Experiment *experiment = recording_experiment(left);
    const Pairing pairing = pairing_of(left, right);
    if (!pairing.is_branch) {
        text_printf(out,
                    "Two runs of the %s world, %s (seed %" PRIu64 ") and %s (seed %" PRIu64 "),",
                    experiment->world->name, pairing.names[SIDE_LEFT], experiment->seed,
                    pairing.names[SIDE_RIGHT], recording_experiment(right)->seed);
        return;
    }
    figure_describe_run(left, out);
    text_printf(out, " and its branch (from tick %s%s", number_grouped(pairing.tick).text,
                pairing.change_count > 0 ? ": " : "");
    pairing_describe_changes(&pairing, out);
    text_append_char(out, ')');
}

static void describe_lines(const Chart *chart, Text *out) {
    text_append(out, chart->rows.count > 1 ? " The lines show" : " The line shows");
    for (size_t i = 0; i < chart->rows.count; i++) {
        const ChartRow *row = &chart->rows.items[i];
        text_printf(out, "%s \"%s\"", i > 0 ? ";" : "", row->name);
        if (row->unit != NULL) {
            text_printf(out, " in %s", row->unit);
        }
        text_append(out, row->on_right ? " on the right axis" : "");
        if (row->help != NULL) {
            text_printf(out, " (%s)", row->help);
        }
    }
}

static void describe_charts(const ChartList *charts, Text *out) {
    for (size_t i = 0; i < charts->count; i++) {
        const Chart *chart = &charts->items[i];
        if (charts->count > 1) {
            text_printf(out, " (%s)", panel_letter(i).text);
        }
        if (chart->kind == CHART_LINES) {
            describe_lines(chart, out);
        } else if (chart->kind == CHART_SHARES) {
            text_printf(out,
                        " The %s with each value of the gene %s, stacked from the bottom in the "
                        "key's order",
                        chart->scale, chart->title);
        } else {
            text_printf(out, " %s: %s at each census", chart->title, chart->scale);
        }
        text_append_char(out, '.');
    }
}

static bool have_values(const Recording *recording, const ChartList *charts,
                        Diagnostics *diagnostics) {
    for (size_t chart_index = 0; chart_index < charts->count; chart_index++) {
        const Chart *chart = &charts->items[chart_index];
        if (chart->note != NULL) {
            diagnose_file(diagnostics, recording_summary(recording)->path,
                          "the chart \"%s\" would be empty: no sample has a value for it",
                          chart->rows.items[0].name);
            return false;
        }
    }
    return true;
}

static bool paint_charts(FigureTask *task, Recording *recording, Recording *beside,
                         Diagnostics *diagnostics) {
    const FigureRequest *request = &task->request;
    const int64_t end = recording_summary(recording)->last_tick;
    const int64_t first = request->has_range ? request->first : 0;
    const int64_t last = request->has_range ? request->last : end;
    ChartFile range = {0};
    ChartList charts = {0};
    const size_t most_rows = chart_page_most_rows(
        &request->style, request->chart_count * (beside != NULL ? SIDE_COUNT : 1));
    const bool painted =
        export_chart_range(first, last, end, &range, diagnostics) &&
        chart_gather(recording, request->charts, request->chart_count,
                     (ChartDetail){range.ticks, most_rows, beside}, &charts, diagnostics) &&
        have_values(recording, &charts, diagnostics) &&
        chart_page_paint(task->page, charts.items, charts.count, range.ticks, diagnostics);
    if (painted) {
        text_printf(&task->caption, " from tick %s to %s.", number_grouped(first).text,
                    number_grouped(last).text);
        describe_charts(&charts, &task->caption);
    }
    charts_free(&charts);
    return painted;
}

static void work(BackgroundJob *job, Recording *recording, void *context,
                 Diagnostics *diagnostics) {
    FigureTask *task = context;
    if (task->path != NULL && !file_check_writable(task->path, task->mode, diagnostics)) {
        return;
    }
    Recording *beside = NULL;
    if (!export_open_beside(task->request.beside, &beside, diagnostics)) {
        return;
    }
    task->page = page_new(&task->request.style, diagnostics);
    if (beside != NULL) {
        describe_runs(beside, recording, &task->caption);
    } else {
        figure_describe_run(recording, &task->caption);
    }
    const bool made =
        task->page != NULL &&
        (task->request.chart_count > 0
             ? paint_charts(task, recording, beside, diagnostics)
             : figure_paint_scenes(task, job, recording, beside, diagnostics)) &&
        !job_is_cancelled(job) &&
        (task->path == NULL || page_write(task->page, task->path, task->mode, diagnostics));
    recording_close(beside);
    if (!made) {
        figure_task_free(task);
    }
}

BackgroundJob *figure_start(FigureTask *task, JobSource source) {
    return job_start(source, work, task);
}

void figure_task_free(FigureTask *task) {
    if (task->page != NULL) {
        page_free(task->page);
    }
    task->page = NULL;
    text_free(&task->caption);
}
