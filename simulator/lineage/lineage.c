#include "core/run/lineage/lineage_pedigree.h"
#include "formats/recording/ancestry.h"
#include "formats/results/phylogeny.h"
#include "simulator/commands.h"
#include "simulator/lineage/lineage_report.h"
#include "simulator/shared/inputs.h"

#include <inttypes.h>

static const Option OPTIONS[] = {
    {.name = "id", .type = OPTION_INTEGER, .value = "N", .help = "the line of this creature"},
    {.name = "tick",
     .type = OPTION_INTEGER,
     .value = "T",
     .help = "with --id: as it was at this tick (default: its last)"},
    {.name = "genotype", .type = OPTION_INTEGER, .value = "G", .help = "the line of this genotype"},
    {.name = "format",
     .type = OPTION_TEXT,
     .value = "NAME",
     .help = "csv, newick, text or json (default: by -o, else text)"},
    {.name = "json", .help = "the same as --format json"},
    {.name = "link",
     .type = OPTION_TEXT,
     .value = "'FROM->TO'",
     .help = "tell when this link's weight arose"},
    {.name = "net",
     .type = OPTION_TEXT,
     .value = "NAME",
     .help = "with --link: its network, where several have it"},
    {.name = "output",
     .letter = 'o',
     .type = OPTION_TEXT,
     .value = "FILE",
     .help = "write this file, and not standard output"},
    FORCE_OPTION,
};

typedef enum Format { FORMAT_CSV, FORMAT_NEWICK, FORMAT_TEXT, FORMAT_JSON, FORMAT_UNKNOWN } Format;

// As names of formats, and as extensions.
static const struct {
    const char *name;
    Format format;
} FORMAT_NAMES[] = {
    {"csv", FORMAT_CSV},    {"newick", FORMAT_NEWICK}, {"nwk", FORMAT_NEWICK},
    {"tre", FORMAT_NEWICK}, {"tree", FORMAT_NEWICK},   {"text", FORMAT_TEXT},
    {"txt", FORMAT_TEXT},   {"json", FORMAT_JSON},
};

static Format format_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(FORMAT_NAMES); i++) {
        if (string_equal_loosely(name, FORMAT_NAMES[i].name)) {
            return FORMAT_NAMES[i].format;
        }
    }
    return FORMAT_UNKNOWN;
}

static Format format_of(const Arguments *arguments) {
    if (arguments_has(arguments, "format")) {
        return format_named(arguments_text(arguments, "format"));
    }
    if (arguments_has(arguments, "json")) {
        return FORMAT_JSON;
    }
    const char *path = arguments_text(arguments, "output");
    const char *extension = path != NULL ? path_extension(path) : "";
    return extension[0] != '\0' ? format_named(extension + 1) : FORMAT_TEXT;
}

static bool is_tree(Format format) {
    return format == FORMAT_CSV || format == FORMAT_NEWICK;
}

static bool names_a_line(const Arguments *arguments) {
    return arguments_has(arguments, "id") || arguments_has(arguments, "genotype");
}

static bool read_commonest(Recording *recording, Descent *descent, Diagnostics *diagnostics) {
    Lineage lineage = {0};
    if (!recording_lineage(recording, &lineage, diagnostics)) {
        return false;
    }
    const size_t commonest = lineage_commonest(&lineage);
    const Id genotype = commonest != NOT_FOUND ? lineage.taxa.items[commonest].ancestry.id : 0;
    const bool lives_at_end = genotype != 0 && lineage_gone_by(&lineage, commonest) < 0;
    lineage_free(&lineage);
    if (genotype == 0) {
        diagnose_file(diagnostics, recording_summary(recording)->path,
                      "no sample of this run has a living creature, so there is no line to follow");
        return false;
    }
    Text note = {0};
    text_printf(&note,
                "Following genotype %" PRId64 ", the commonest %s; --id or "
                "--genotype picks another.\n",
                genotype, lives_at_end ? "at the end" : "before all died out");
    report_message(&note);
    return recording_descent(recording, genotype, descent, diagnostics);
}

static bool read_line(Recording *recording, const Arguments *arguments, DescentReport *report,
                      Diagnostics *diagnostics) {
    if (arguments_has(arguments, "id")) {
        report->creature = arguments_integer(arguments, "id", 0);
        return recording_creature_descent(recording, report->creature,
                                          arguments_integer(arguments, "tick", -1),
                                          (SeekOptions){0}, &report->descent, diagnostics);
    }
    if (arguments_has(arguments, "genotype")) {
        return recording_descent(recording, arguments_integer(arguments, "genotype", 0),
                                 &report->descent, diagnostics);
    }
    return read_commonest(recording, &report->descent, diagnostics);
}

// With an empty `line`, of the whole run.
static bool append_tree(Recording *recording, const Descent *line, Format format, Text *out,
                        Diagnostics *diagnostics) {
    Lineage lineage = {0};
    if (!recording_lineage(recording, &lineage, diagnostics)) {
        return false;
    }
    if (line->steps.count > 0) {
        Lineage whole = lineage;
        lineage =
            lineage_pedigree(&whole, line->steps.items[line->steps.count - 1],
                             format == FORMAT_CSV ? PEDIGREE_BOTH_PARENTS : PEDIGREE_FIRST_PARENTS);
        lineage_free(&whole);
    }
    (format == FORMAT_CSV ? phylogeny_to_csv : phylogeny_to_newick)(&lineage, out);
    lineage_free(&lineage);
    return true;
}

static bool append_result(Recording *recording, const Arguments *arguments, Text *out,
                          Diagnostics *diagnostics) {
    const Format format = format_of(arguments);
    const char *link = arguments_text(arguments, "link");
    DescentReport report = {0};
    bool is_done = (is_tree(format) && !names_a_line(arguments)) ||
                   read_line(recording, arguments, &report, diagnostics);
    if (is_done && link != NULL) {
        is_done =
            descent_report_trace(&report, arguments_text(arguments, "net"), link, diagnostics) &&
            recording_weight_source(recording, &report.descent, &report.history, &report.source,
                                    diagnostics);
    }
    if (is_done && is_tree(format)) {
        is_done = append_tree(recording, &report.descent, format, out, diagnostics);
    } else if (is_done) {
        (format == FORMAT_JSON ? descent_report_json : descent_report_text)(&report, out);
    }
    descent_report_free(&report);
    return is_done;
}

static bool write_lineage(Recording *recording, const Arguments *arguments,
                          Diagnostics *diagnostics) {
    const char *path = arguments_text(arguments, "output");
    const WriteMode mode = input_write_mode(arguments);
    if (path != NULL && file_is_same(path, recording_summary(recording)->path)) {
        diagnose_file(diagnostics, path, "this is the recording itself; give -o another name");
        return false;
    }
    Text text = {0};
    bool is_done = (path == NULL || file_check_writable(path, mode, diagnostics)) &&
                   append_result(recording, arguments, &text, diagnostics);
    if (is_done && path != NULL) {
        is_done = file_write(path, text_string(&text), text.length, mode, diagnostics);
    } else if (is_done) {
        report_result(&text);
    }
    text_free(&text);
    return is_done;
}

static ExitStatus trace_lineage(const Arguments *arguments, Diagnostics *diagnostics) {
    const Command *command = arguments->command;
    const Format format = format_of(arguments);
    if (format == FORMAT_UNKNOWN && arguments_has(arguments, "format")) {
        return command_misused(command, "--format is csv, newick, text or json, and not \"%s\"",
                               arguments_text(arguments, "format"));
    }
    if (format == FORMAT_UNKNOWN) {
        return command_misused(command,
                               "\"%s\" does not end in .csv, .nwk, .txt or .json: give --format; "
                               "or for a figure, use biotope-view RUN --lineage tree --export FILE",
                               arguments_text(arguments, "output"));
    }
    if (arguments_has(arguments, "json") && format != FORMAT_JSON) {
        return command_misused(command, "--json and --format ask for different formats");
    }
    if (arguments_has(arguments, "id") && arguments_has(arguments, "genotype")) {
        return command_misused(command, "give --id or --genotype, and not both");
    }
    if (arguments_has(arguments, "tick") && !arguments_has(arguments, "id")) {
        return command_misused(command, "--tick needs --id");
    }
    if (arguments_has(arguments, "net") && !arguments_has(arguments, "link")) {
        return command_misused(command, "--net needs --link");
    }
    if (arguments_has(arguments, "link") && is_tree(format)) {
        return command_misused(command, "--link answers as text or json, and not as a tree");
    }
    return input_with_recording(arguments, write_lineage, diagnostics);
}

const Subcommand LINEAGE_COMMAND = {
    {
        .name = "biotope lineage",
        .usage = "RUN [--id N | --genotype G] [--format NAME] [OPTION]...",
        .summary = "Write the family tree, or a line of descent with each mutation",
        .details = "csv (the ALife Data Standard) and newick hold the tree of all genotypes, or\n"
                   "the ancestors of one. text and json follow one line from its founder: without\n"
                   "--id or --genotype, that of the commonest genotype at the end.",
        .examples = "biotope lineage pond.biotope --format csv -o phylogeny.csv\n"
                    "biotope lineage pond.biotope --format newick\n"
                    "biotope lineage pond.biotope --id 1289\n"
                    "biotope lineage pond.biotope --id 1289 --link 'LeftEye.green->MidEngine'",
        COMMAND_OPTIONS(OPTIONS),
        ONE_OPERAND("a recording"),
    },
    trace_lineage,
};
