#include "formats/figures/diagram.h"
#include "formats/recording/recording.h"
#include "inspector/assignments.h"
#include "inspector/evaluation_text.h"
#include "inspector/usage.h"
#include "inspector/window/window.h"
#include "ui/window_options.h"

static bool open_subject(const Arguments *arguments, Subject *subject, Diagnostics *diagnostics) {
    const char *path = arguments->operands.items[0];
    if (arguments_has(arguments, "id")) {
        return subject_from_tick(path, arguments_integer(arguments, "tick", 0),
                                 arguments_integer(arguments, "id", 0), subject, diagnostics);
    }
    if (arguments_has(arguments, "genotype")) {
        return subject_from_genotype(path, arguments_integer(arguments, "genotype", 0), subject,
                                     diagnostics);
    }
    const int64_t index = arguments_integer(arguments, "index", -1);
    return subject_from_file(path, index < 0 ? NOT_FOUND : (size_t)index, subject, diagnostics);
}

// Sets `*network` to the one that the options are about, or to NOT_FOUND if they need none.
static bool choose_network(const Arguments *arguments, const Document *document, size_t *network,
                           Diagnostics *diagnostics) {
    const Networks *networks = &document->networks;
    const char *name = arguments_text(arguments, "net");
    if (name != NULL) {
        *network = networks_require(networks, name, diagnostics);
        return *network != NOT_FOUND;
    }
    *network = networks->count == 1 ? 0 : NOT_FOUND;
    const bool needed = arguments_has(arguments, "eval") || arguments_has(arguments, "input") ||
                        arguments_has(arguments, "weight");
    if (!needed || *network != NOT_FOUND) {
        return true;
    }
    if (document_require_network(document, diagnostics)) {
        diagnostic_hint(diagnose_file(diagnostics, document->subject.path,
                                      "this creature has %zu networks", networks->count),
                        "choose one, as in --net %s", networks->items[0].name);
    }
    return false;
}

typedef bool Assign(Document *document, size_t network, const char *name, const char *value,
                    Diagnostics *diagnostics);

static bool assign_all(const Arguments *arguments, const char *option, Assign *assign,
                       Document *document, size_t network, Diagnostics *diagnostics) {
    bool assigned = true;
    const char *text;
    for (size_t at = 0; (text = arguments_next(arguments, option, &at)) != NULL;) {
        const char *equals = strrchr(text, '=');
        char *name = string_copy_bytes(text, (size_t)(equals - text));
        char *place = string_printf("--%s %s", option, text);
        const size_t first = diagnostics->count;
        if (!assign(document, network, name, equals + 1, diagnostics)) {
            diagnostics_name_file(diagnostics, first, place);
            assigned = false;
        }
        free(name);
        free(place);
    }
    return assigned;
}

static void give_results(const Arguments *arguments, Document *document, size_t network,
                         Diagnostics *diagnostics) {
    const WriteMode mode = arguments_has(arguments, "force") ? WRITE_REPLACE : WRITE_NEW;
    const char *figure = arguments_text(arguments, "export");
    const char *save = arguments_text(arguments, "save");
    // The figure is checked first, so that a mistake in either leaves both unwritten.
    if ((figure != NULL && !(document_require_network(document, diagnostics) &&
                             diagram_check_path(figure, mode, diagnostics))) ||
        (save != NULL && !document_save(document, save, mode, diagnostics)) ||
        (figure != NULL && !document_export(document, network, figure, mode, diagnostics))) {
        return;
    }
    if (arguments_has(arguments, "eval")) {
        Text text = {0};
        if (arguments_has(arguments, "json")) {
            evaluation_as_json(document, network, &text);
        } else {
            evaluation_as_text(document, network, &text);
        }
        report_result(&text);
    }
}

static void inspect(const Arguments *arguments, WindowOptions window, Diagnostics *diagnostics) {
    Subject subject;
    if (!open_subject(arguments, &subject, diagnostics)) {
        return;
    }
    Document *document = document_new(subject);
    size_t network = NOT_FOUND;
    if (choose_network(arguments, document, &network, diagnostics) &&
        assign_all(arguments, "weight", assign_weight, document, network, diagnostics) &&
        assign_all(arguments, "input", assign_input, document, network, diagnostics)) {
        document_set_steps(document, arguments_integer(arguments, "steps", 1));
        if (!usage_wants_result(arguments)) {
            window.network = network != NOT_FOUND ? network : 0;
            window_run(document, window, diagnostics);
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
    const char *path = arguments->operands.items[0];
    if (!arguments_has(arguments, "id") && !arguments_has(arguments, "genotype") &&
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
