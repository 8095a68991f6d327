#include "formats/recording/recording.h"
#include "inspector/compare/compare.h"
#include "inspector/export/population.h"
#include "inspector/usage.h"
#include "inspector/why/biography.h"
#include "inspector/window/window.h"
#include "ui/window_options.h"

#include <signal.h>

static bool open_subject(const Arguments *arguments, Subject *subject, Diagnostics *diagnostics) {
    const char *path = arguments->operands.items[0];
    if (arguments_has(arguments, "id") && !arguments_has(arguments, "tick")) {
        return subject_from_last_tick(path, arguments_integer(arguments, "id", 0), subject,
                                      diagnostics);
    }
    if (arguments_has(arguments, "id")) {
        return (arguments_has(arguments, "linked") ? subject_from_live_tick : subject_from_tick)(
            path, arguments_integer(arguments, "tick", 0), arguments_integer(arguments, "id", 0),
            subject, diagnostics);
    }
    if (arguments_has(arguments, "genotype")) {
        return subject_from_genotype(path, arguments_integer(arguments, "genotype", 0), subject,
                                     diagnostics);
    }
    const int64_t index = arguments_integer(arguments, "index", -1);
    return subject_from_file(path, index < 0 ? NOT_FOUND : (size_t)index, subject, diagnostics);
}

// A file that cannot be read is left for open_subject() to report.
static bool is_population(const char *path) {
    Diagnostics ignored = {0};
    CreatureFile *file = creature_file_open(path, &ignored);
    const bool has_several = file != NULL && creature_file_record_count(file) > 1;
    if (file != NULL) {
        creature_file_free(file);
    }
    diagnostics_free(&ignored);
    return has_several;
}

// Takes the document.
static void open_window(const Arguments *arguments, Document *document, WindowOptions window,
                        Diagnostics *diagnostics) {
    const char *path = arguments_text(arguments, "compare");
    const int64_t index = arguments_integer(arguments, "compare-index", -1);
    char *label = NULL;
    Genome *other = path != NULL
                        ? compare_read(document, path, index < 0 ? NOT_FOUND : (size_t)index,
                                       &label, diagnostics)
                        : NULL;
    if (path != NULL && other == NULL) {
        document_free(document);
        return;
    }
    window.other = other;
    window.other_label = label;
    window.other_path = path;
    window.other_index = index < 0 ? NOT_FOUND : (size_t)index;
    window_run(document, window, diagnostics);
    genome_free(other);
    free(label);
}

static void inspect(const Results *results, WindowOptions window, Diagnostics *diagnostics) {
    const Arguments *arguments = results->arguments;
    if (arguments_has(arguments, "all")) {
        population_export(results, arguments->operands.items[0], diagnostics);
        return;
    }
    window.population = arguments->operands.count > 0 ? arguments->operands.items[0] : NULL;
    if (window.population == NULL ||
        (usage_option_on_creature(arguments) == NULL && is_population(window.population))) {
        window_run(NULL, window, diagnostics);
        return;
    }
    window.population = NULL;
    Subject subject;
    if (!open_subject(arguments, &subject, diagnostics)) {
        return;
    }
    Document *document = document_new(subject);
    size_t network = NOT_FOUND;
    if (results_prepare(results, document, &network, diagnostics)) {
        if (!usage_wants_result(arguments)) {
            window.network = network;
            open_window(arguments, document, window, diagnostics);
            return;
        }
        results_give(results, document, network, arguments_text(arguments, "export"), diagnostics);
    }
    document_free(document);
}

static ExitStatus run(const Arguments *arguments) {
    const ExitStatus usage = usage_check(arguments);
    if (usage != STATUS_DONE) {
        return usage;
    }
    const char *path = arguments->operands.count > 0 ? arguments->operands.items[0] : NULL;
    if (arguments_has(arguments, "life")) {
        Diagnostics diagnostics = {0};
        biography_print(path, arguments_integer(arguments, "id", 0),
                        arguments_text(arguments, "net"), arguments_has(arguments, "json"),
                        &diagnostics);
        return report_diagnostics(INSPECT_COMMAND.name, &diagnostics);
    }
    if (path != NULL && !arguments_has(arguments, "tick") &&
        !arguments_has(arguments, "genotype") && !arguments_has(arguments, "id") &&
        file_exists(path) && recording_recognise(path)) {
        if (arguments_has(arguments, "all")) {
            return command_misused(&INSPECT_COMMAND, "%s is a recording: --all needs --tick T",
                                   path);
        }
        return command_misused(&INSPECT_COMMAND,
                               "%s is a recording: choose a creature with --tick T --id N, or "
                               "with --genotype G",
                               path);
    }
    Diagnostics diagnostics = {0};
    WindowOptions window = {.shows_descent = arguments_has(arguments, "descent"),
                            .linked = arguments_has(arguments, "linked")};
    Results results;
    if (!ui_options_read(arguments, &window.ui, &diagnostics) ||
        !results_read(arguments, &results, &diagnostics)) {
        report_diagnostics(INSPECT_COMMAND.name, &diagnostics);
        return STATUS_USAGE;
    }
    inspect(&results, window, &diagnostics);
    return report_diagnostics(INSPECT_COMMAND.name, &diagnostics);
}

int main(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN); // a save that is too large then fails, and the window stays
    Arguments arguments;
    ExitStatus status = STATUS_DONE;
    if (arguments_parse(&INSPECT_COMMAND, argc, argv, &arguments, &status)) {
        status = run(&arguments);
        arguments_free(&arguments);
    }
    return (int)report_finish(INSPECT_COMMAND.name, status);
}
