#include "viewer/sweep/figure.h"

#include "formats/figures/chart/chart_page.h"
#include "formats/figures/page/options.h"

static void describe_counts(const Study *study, const SweepMeans *means, Text *out) {
    size_t least = study->sweep->seeds;
    size_t most = 0;
    for (size_t i = 0; i < means->points.count; i++) {
        const size_t count = means->points.items[i].estimate.count;
        least = count > 0 && count < least ? count : least;
        most = count > most ? count : most;
    }
    if (most == 1) {
        text_append(out, " Each value is of one run, so there are no intervals.");
        return;
    }
    text_append(out, " Means of ");
    if (least < most) {
        text_printf(out, "%zu to ", least);
    }
    text_printf(out, "%zu seeds, with 95%% confidence intervals (Student's t).", most);
    if (least < study->sweep->seeds) {
        text_append(out, " Runs that have no value, have failed or are still to do are left out.");
    }
}

static void describe(const Study *study, const SweepQuery *query, const SweepMeans *means,
                     Text *out) {
    text_printf(out, "The world %s: ", study->world->name);
    for (size_t i = 0; i < query->measure_count; i++) {
        text_printf(out, "%s%s", i > 0 ? ", " : "", study->measures.items[query->measures[i]].name);
    }
    if (query->reading == READING_COURSE) {
        text_append(out, " over time");
    } else if (query->reading == READING_MEAN) {
        text_printf(out, ", averaged in each run from tick %s",
                    number_grouped(query->mean_from).text);
    } else {
        text_append(out, " at the end of a run");
    }
    if (query->across != NOT_FOUND) {
        text_printf(out, ", against %s", study->axes.items[query->across].field->name);
    }
    if (query->lines != NOT_FOUND) {
        text_printf(out, ", for each value of %s", study->axes.items[query->lines].field->name);
    }
    for (size_t i = 0; i < study->axes.count; i++) {
        const StudyAxis *axis = &study->axes.items[i];
        if (query_holds(query, i)) {
            text_printf(out, ", with %s %s", axis->field->name, study_value(study, query->held, i));
        }
    }
    bool ends_early = false;
    for (size_t run = 0; run < sweep_run_count(study->sweep); run++) {
        ends_early |= study_final_value(study, run, SWEEP_TICK) < (double)study->sweep->base->ticks;
    }
    text_printf(out, ". A run lasts %s%s.", number_counted(study->sweep->base->ticks, "tick").text,
                ends_early ? "; one that ends sooner keeps its last values" : "");
    describe_counts(study, means, out);
    if (query->across != NOT_FOUND && means->charts.items[0].rows.count > 1) {
        text_append(out, " Dots at the same value are set side by side.");
    }
}

Page *sweep_figure(const Study *study, const SweepQuery *query, const SweepMeans *means,
                   const FigureStyle *style, Text *caption, Diagnostics *diagnostics) {
    for (size_t i = 0; i < means->charts.count; i++) {
        const Chart *chart = &means->charts.items[i];
        if (chart->note != NULL) {
            diagnose_file(diagnostics, study->folder->path,
                          "no finished run has a value of %s to chart",
                          chart->scale != NULL ? chart->scale : chart->rows.items[0].name);
            return NULL;
        }
    }
    Page *page = page_new(style, diagnostics);
    if (page != NULL && !chart_page_paint(page, means->charts.items, means->charts.count,
                                          chart_extent(means->charts.items), diagnostics)) {
        page_free(page);
        return NULL;
    }
    describe(study, query, means, caption);
    return page;
}

void sweep_figure_command(const Study *study, const SweepQuery *query, const FigureStyle *style,
                          const char *path, Text *out) {
    char *folder =
        string_printf("%s%s", study->folder->path[0] == '-' ? "./" : "", study->folder->path);
    text_append(out, "biotope-view");
    shell_word_append(out, folder);
    free(folder);
    query_append_options(study, query, out);
    figure_style_options(style, out);
    text_append(out, " --export");
    shell_word_append(out, path);
}
