#include "core/base/version.h"
#include "formats/terminal/interrupt.h"
#include "simulator/commands.h"

#include <signal.h>

static const Subcommand *const SUBCOMMANDS[] = {
    &WORLDS_COMMAND,  &RUN_COMMAND,    &RESUME_COMMAND,   &FORK_COMMAND,    &INFO_COMMAND,
    &VERIFY_COMMAND,  &REPAIR_COMMAND, &STATE_COMMAND,    &STATS_COMMAND,   &EXTRACT_COMMAND,
    &LINEAGE_COMMAND, &NEW_COMMAND,    &SCHEMA_COMMAND,   &CHECK_COMMAND,   &DESCRIBE_COMMAND,
    &CONVERT_COMMAND, &DIFF_COMMAND,   &KNOCKOUT_COMMAND, &COMPETE_COMMAND, &SWEEP_COMMAND,
};

static const char *word_of(const Subcommand *subcommand) {
    return subcommand->command.name + strlen(PROGRAM " ");
}

static void append_overview(Text *out) {
    text_append(out, "Usage: biotope COMMAND [ARGUMENT]...\n\n"
                     "Evolve artificial creatures, record their world, and ask what happened.\n\n"
                     "Commands:\n");
    for (size_t i = 0; i < COUNT_OF(SUBCOMMANDS); i++) {
        text_printf(out, "  %-10s%s\n", word_of(SUBCOMMANDS[i]), SUBCOMMANDS[i]->command.summary);
    }
    text_append(out, "\n\"biotope COMMAND --help\" explains one, and \"biotope --version\" gives "
                     "the version.\n\n"
                     "Examples:\n"
                     "  biotope worlds\n"
                     "  biotope run WORLD --ticks 20000 -o pond.biotope\n"
                     "  biotope-view pond.biotope\n"
                     "  biotope extract pond.biotope --best -o best.xml\n"
                     "  biotope-inspect best.xml\n");
}

static const Subcommand *require_subcommand(const char *word) {
    NearestName nearest = {.wanted = word};
    for (size_t i = 0; i < COUNT_OF(SUBCOMMANDS); i++) {
        if (string_equal(word, word_of(SUBCOMMANDS[i]))) {
            return SUBCOMMANDS[i];
        }
        nearest_name_offer(&nearest, word_of(SUBCOMMANDS[i]));
    }
    Diagnostics errors = {0};
    Diagnostic *error = diagnose_error(&errors, "there is no command \"%s\"", word);
    diagnostic_suggest(diagnostic_hint(error, "try \"biotope --help\""), &nearest);
    report_diagnostics(PROGRAM, &errors);
    return NULL;
}

static ExitStatus run_subcommand(const Subcommand *subcommand, int argc, char **argv) {
    Arguments arguments;
    ExitStatus status = STATUS_DONE;
    if (!arguments_parse(&subcommand->command, argc, argv, &arguments, &status)) {
        return status;
    }
    Diagnostics diagnostics = {0};
    status = subcommand->run(&arguments, &diagnostics);
    arguments_free(&arguments);
    const ExitStatus reported = report_diagnostics(PROGRAM, &diagnostics);
    return status != STATUS_DONE ? status : reported;
}

static ExitStatus dispatch(int argc, char **argv) {
    Text text = {0};
    if (argc < 2) {
        append_overview(&text);
        report_message(&text);
        return STATUS_USAGE;
    }
    const bool wants_help = string_equal(argv[1], "help") || string_equal(argv[1], "--help") ||
                            string_equal(argv[1], "-h");
    if (string_equal(argv[1], "--version")) {
        text_append(&text, PROGRAM " " BIOTOPE_VERSION "\n");
    } else if (wants_help && argc == 2) {
        append_overview(&text);
    } else {
        const Subcommand *subcommand = require_subcommand(argv[wants_help ? 2 : 1]);
        if (subcommand == NULL) {
            return STATUS_USAGE;
        }
        if (!wants_help) {
            return run_subcommand(subcommand, argc - 1, argv + 1);
        }
        command_help(&subcommand->command, &text);
    }
    report_result(&text);
    return STATUS_DONE;
}

int main(int argc, char **argv) {
    // A limit on file size then gives a write error to report, and not a sudden end.
    signal(SIGXFSZ, SIG_IGN);
    const ExitStatus status = report_finish(PROGRAM, dispatch(argc, argv));
    interrupt_pass_on();
    return (int)status;
}
