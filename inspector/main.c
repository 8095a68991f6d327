#include "formats/figures/diagram/diagram.h"
#include "formats/recording/recording.h"
#include "inspector/compare/compare.h"
#include "inspector/evaluation_text.h"
#include "inspector/settings.h"
#include "inspector/table_text.h"
#include "inspector/usage.h"
#include "inspector/window/window.h"
#include "ui/window_options.h"

static bool open_subject(const Arguments *arguments, Subject *subject, Diagnostics *diagnostics) {
    const char *path = arguments->operands.items[0];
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

// Sets `*network` to the one that the options are about, or to NOT_FOUND for all.
static bool choose_network(const Arguments *arguments, const Document *document, size_t *network,
                           Diagnostics *diagnostics) {
    const char *name = arguments_text(arguments, "net");
    if (name != NULL) {
        *network = networks_require(&document->networks, name, diagnostics);
        return *network != NOT_FOUND;
    }
    *network = document->networks.count == 1 ? 0 : NOT_FOUND;
    return !arguments_has(arguments, "eval") || document_require_network(document, diagnostics);
}

static void give_results(const Arguments *arguments, Document *document, size_t network,
                         Diagnostics *diagnostics) {
    const WriteMode mode = arguments_has(arguments, "force") ? WRITE_REPLACE : WRITE_NEW;
    const char *figure = arguments_text(arguments, "export");
    const char *save = arguments_text(arguments, "save");
    const bool wants_table = arguments_has(arguments, "table");
    const bool wants_rules = arguments_has(arguments, "rules");
    // The checks come first, so that a mistake in any result leaves all unwritten.
    if (((wants_table || wants_rules) &&
         !table_check(document, network, wants_rules, diagnostics)) ||
        (figure != NULL && !(document_require_network(document, diagnostics) &&
                             diagram_check_path(figure, mode, diagnostics))) ||
        (save != NULL && !document_save(document, save, mode, diagnostics)) ||
        (figure != NULL && !document_export(document, network, figure, mode, diagnostics))) {
        return;
    }
    const bool as_json = arguments_has(arguments, "json");
    if (arguments_has(arguments, "eval")) {
        evaluation_print(document, network, as_json);
    } else if (wants_table) {
        table_print(document, network, as_json);
    } else if (wants_rules) {
        rules_print(document, network, as_json);
    }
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
    window_run(document, window, diagnostics);
    genome_free(other);
    free(label);
}

static void inspect(const Arguments *arguments, WindowOptions window, Diagnostics *diagnostics) {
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
    if (choose_network(arguments, document, &network, diagnostics) &&
        settings_apply(arguments, document, network, diagnostics)) {
        document_set_steps(document, arguments_integer(arguments, "steps", 1));
        if (!usage_wants_result(arguments)) {
            window.network = network;
            open_window(arguments, document, window, diagnostics);
            return;
        }
        give_results(arguments, document, network, diagnostics);
    }
    document_free(document);
}

static ExitStatus run(const Arguments *arguments) {
    const ExitStatus usage = usage_check(arguments);
    if (usage != STATUS_DONE) {
        return usage;
    }
    const char *path = arguments->operands.count > 0 ? arguments->operands.items[0] : NULL;
    if (path != NULL && !arguments_has(arguments, "id") && !arguments_has(arguments, "genotype") &&
        file_exists(path) && recording_recognise(path)) {
        return command_misused(&INSPECT_COMMAND,
                               "%s is a recording: choose a creature with --tick T --id N, or "
                               "with --genotype G",
                               path);
    }
    Diagnostics diagnostics = {0};
    WindowOptions window = {.linked = arguments_has(arguments, "linked")};
    if (!ui_options_read(arguments, &window.ui, &diagnostics)) {
        report_diagnostics(INSPECT_COMMAND.name, &diagnostics);
        return STATUS_USAGE;
    }
    inspect(arguments, window, &diagnostics);
    return report_diagnostics(INSPECT_COMMAND.name, &diagnostics);
}

int main(int argc, char **argv) {
    Arguments arguments;
    ExitStatus status = STATUS_DONE;
    if (arguments_parse(&INSPECT_COMMAND, argc, argv, &arguments, &status)) {
        status = run(&arguments);
        arguments_free(&arguments);
    }
    return (int)report_finish(INSPECT_COMMAND.name, status);
}
