#include "viewer/sweep/options.h"

#include "formats/figures/page/options.h"
#include "formats/recording/recorder.h"
#include "viewer/sweep/figure.h"
#include "viewer/sweep/rerun.h"

#include <inttypes.h>

const char *const SWEEP_VIEW_OPTION_NAMES[] = {"across",    "lines", "where",
                                               "mean-from", "run",   NULL};

static bool is_among(const char *name, const char *const *names) {
    for (; *names != NULL && !string_equal(*names, name); names++) {
    }
    return *names != NULL;
}

static bool is_figure_option(const GivenOption *given, const Arguments *arguments) {
    GivenOption copy = *given;
    const Arguments alone = {.command = arguments->command, .options = {&copy, 1, 1}};
    return figure_option_given(&alone) != NULL;
}

// What is wrong with it, to follow its name; or NULL.
static const char *fault_of(const GivenOption *given, const Arguments *arguments) {
    static const char *const FOR_WINDOW[] = {"theme", "scale", "size", NULL};
    const char *name = given->option->name;
    const char *path = arguments_text(arguments, "export");
    if (string_equal(name, "export") || string_equal(name, "run")) {
        return NULL;
    }
    if (string_equal(name, "force")) {
        return path == NULL ? "needs --export FILE" : NULL;
    }
    if (is_among(name, FOR_WINDOW)) {
        return path != NULL ? "applies to a sweep's window, and not to its export" : NULL;
    }
    if (is_figure_option(given, arguments)) {
        return path == NULL || !page_has_format(path) ? "needs --export to .pdf, .svg, .eps or .png"
                                                      : NULL;
    }
    if (string_equal(name, "chart") || is_among(name, SWEEP_VIEW_OPTION_NAMES)) {
        return path != NULL && arguments_has(arguments, "run")
                   ? "does not apply to the recording of one run"
                   : NULL;
    }
    return "does not apply to a sweep";
}

bool sweep_options_agree(const Arguments *arguments, Diagnostics *diagnostics) {
    const char *path = arguments_text(arguments, "export");
    if (path != NULL &&
        arguments_has(arguments, "run") != string_ends_with(path, RECORDING_EXTENSION)) {
        diagnose_error(
            diagnostics, "%s",
            arguments_has(arguments, "run")
                ? "--run exports a recording, whose name must end with " RECORDING_EXTENSION
                : "a recording is of one run, so it needs --run N");
        return false;
    }
    if (path != NULL && !arguments_has(arguments, "run") && !page_has_format(path) &&
        !string_ends_with(path, ".csv")) {
        diagnose_error(diagnostics, "a sweep's chart needs a name that ends with .pdf, .svg, .eps, "
                                    ".png or .csv");
        return false;
    }
    for (size_t i = 0; i < arguments->options.count; i++) {
        const char *fault = fault_of(&arguments->options.items[i], arguments);
        if (fault != NULL) {
            diagnose_error(diagnostics, "--%s %s", arguments->options.items[i].option->name, fault);
            return false;
        }
    }
    FigureStyle style;
    return figure_style_read(arguments, &style, diagnostics);
}

static void export_figure(const Arguments *arguments, const Study *study, const SweepQuery *query,
                          const SweepMeans *means, WriteMode mode, Diagnostics *diagnostics) {
    FigureStyle style;
    Text caption = {0};
    Page *page = figure_style_read(arguments, &style, diagnostics)
                     ? sweep_figure(study, query, means, &style, &caption, diagnostics)
                     : NULL;
    if (page != NULL) {
        if (page_write(page, arguments_text(arguments, "export"), mode, diagnostics) &&
            arguments_has(arguments, "caption")) {
            caption_print(text_string(&caption), arguments);
        }
        page_free(page);
    }
    text_free(&caption);
}

static void export_means(const Arguments *arguments, Study *study, const SweepQuery *query,
                         Diagnostics *diagnostics) {
    const char *path = arguments_text(arguments, "export");
    const WriteMode mode = arguments_has(arguments, "force") ? WRITE_REPLACE : WRITE_NEW;
    SweepMeans means = {0};
    Text text = {0};
    if (!study_is_complete(study)) {
        study_describe_progress(study, &text);
        diagnose_warning(diagnostics, "the sweep is not complete: %s", text_string(&text));
        text_clear(&text);
    }
    if (file_check_writable(path, mode, diagnostics) &&
        means_gather(study, query, &means, diagnostics)) {
        if (page_has_format(path)) {
            export_figure(arguments, study, query, &means, mode, diagnostics);
        } else {
            means_table(study, query, &means, &text);
            file_write(path, text.bytes, text.length, mode, diagnostics);
        }
    }
    text_free(&text);
    means_free(&means);
}

static void export_run(const Arguments *arguments, const Study *study, size_t run,
                       Diagnostics *diagnostics) {
    Rerun *rerun = rerun_start(study, run, arguments_text(arguments, "export"),
                               arguments_has(arguments, "force"), diagnostics);
    if (rerun != NULL && rerun_finish(rerun, diagnostics) == RERUN_UNKNOWN) {
        diagnose_warning(diagnostics, "the sweep has no hash of run %zu to check it by", run + 1);
    }
}

static bool read_run(const Arguments *arguments, const Study *study, size_t *run,
                     Diagnostics *diagnostics) {
    const int64_t number = arguments_integer(arguments, "run", 0);
    const size_t count = sweep_run_count(study->sweep);
    if ((uint64_t)number > count) {
        diagnose_file(diagnostics, study->folder->path,
                      "there is no run %" PRId64 ": the runs are 1 to %zu", number, count);
        return false;
    }
    *run = number > 0 ? (size_t)number - 1 : NOT_FOUND;
    return true;
}

SweepScreen *sweep_options_follow(const Arguments *arguments, Diagnostics *diagnostics) {
    Study *study = study_open(arguments->operands.items[0], diagnostics);
    SweepQuery query;
    size_t run = NOT_FOUND;
    if (study != NULL && read_run(arguments, study, &run, diagnostics) &&
        query_read(study, arguments, &query, diagnostics)) {
        if (!arguments_has(arguments, "export")) {
            return sweep_screen_new(study, query, run);
        }
        if (run != NOT_FOUND) {
            export_run(arguments, study, run, diagnostics);
        } else {
            export_means(arguments, study, &query, diagnostics);
        }
    }
    study_free(study);
    return NULL;
}
