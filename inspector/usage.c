#include "inspector/usage.h"

#include "formats/figures/page/options.h"
#include "inspector/document/document.h"
#include "inspector/printing/table_export.h"
#include "ui/window_options.h"

static const Option OPTIONS[] = {
    {.name = "index",
     .type = OPTION_INTEGER,
     .value = "N",
     .help = "which creature of a population file, from 0"},
    {.name = "tick",
     .type = OPTION_INTEGER,
     .value = "T",
     .help = "with --id or --all: the tick of a recording to take inputs from"},
    {.name = "id",
     .type = OPTION_INTEGER,
     .value = "N",
     .low = 1,
     .help = "the creature of a recording"},
    {.name = "genotype",
     .type = OPTION_INTEGER,
     .value = "G",
     .low = 1,
     .help = "a genotype stored in a recording"},
    {.name = "net",
     .type = OPTION_TEXT,
     .value = "NAME",
     .help = "one of several networks (default: all)"},
    {.name = "input",
     .type = OPTION_TEXT,
     .value = "NAME=VALUE",
     .repeats = true,
     .help = "set an input"},
    {.name = "weight",
     .type = OPTION_TEXT,
     .value = "'FROM->TO=W'",
     .repeats = true,
     .help = "set a weight; adds the link if there is none"},
    {.name = "compare",
     .type = OPTION_TEXT,
     .value = "CREATURE",
     .help = "mark what differs from this creature, in the window or a figure"},
    {.name = "compare-index",
     .type = OPTION_INTEGER,
     .value = "N",
     .help = "which creature of that file, from 0"},
    {.name = "descent", .help = "open the window on the line of descent of --id or --genotype"},
    {.name = "knockout",
     .type = OPTION_TEXT,
     .value = "RESULT.csv",
     .help = "mark what matters, from biotope knockout"},
    {.name = "prune", .help = "with --knockout: remove what was not shown to matter"},
    {.name = "eval", .help = "print the value of every node"},
    {.name = "table", .help = "print CSV: the result of each combination of true/false inputs"},
    {.name = "format",
     .type = OPTION_TEXT,
     .value = "NAME",
     .help = "of that table: csv, markdown or latex"},
    {.name = "rules", .help = "print that table as a few sentences"},
    {.name = "why", .help = "explain the decision, and give the least change that overturns it"},
    {.name = "life", .help = "with --id: the situations of a whole life, and links never used"},
    {.name = "steps",
     .type = OPTION_INTEGER,
     .value = "N",
     .low = 1,
     .high = DOCUMENT_MOST_STEPS,
     .help = "steps to run with the inputs held (default 1)"},
    {.name = "json", .help = "with --eval, --table, --rules, --why or --life: print JSON"},
    {.name = "export",
     .type = OPTION_TEXT,
     .value = "FILE",
     .help = "write a figure: .pdf, .svg, .eps, .png, .dot or .graphml"},
    FIGURE_OPTIONS,
    {.name = "show",
     .type = OPTION_TEXT,
     .value = "FORM",
     .help = "auto (the default), graph, matrix or both"},
    {.name = "strongest",
     .type = OPTION_INTEGER,
     .value = "N",
     .low = 1,
     .help = "draw only the N strongest links of each network"},
    {.name = "threshold",
     .type = OPTION_TEXT,
     .value = "W",
     .help = "draw only links with a weight of at least this size"},
    {.name = "reaching",
     .type = OPTION_TEXT,
     .value = "OUTPUT",
     .help = "draw only what leads to this node"},
    {.name = "activity", .help = "draw the values for the inputs, and mark the winning path"},
    {.name = "body", .help = "draw the body beside the network"},
    {.name = "names",
     .type = OPTION_TEXT,
     .value = "FILE",
     .help = "show other names, from lines such as: n3 = pacemaker"},
    {.name = "positions",
     .type = OPTION_TEXT,
     .value = "FILE",
     .help = "place nodes, from lines such as: n3 = 120 40"},
    {.name = "title",
     .type = OPTION_TEXT,
     .value = "TEXT",
     .help = "the figure's title; '' for none"},
    {.name = "all",
     .help = "export a whole population; put {index}, {name} or a run's {id} in FILE"},
    {.name = "save",
     .type = OPTION_TEXT,
     .value = "FILE",
     .help = "write the creature with its edits: .xml, .cam or .gen"},
    {.name = "force", .help = "replace files that exist"},
    UI_OPTIONS,
    {.name = "linked", .help = "take commands from biotope-view, which gives this option"},
};

const Command INSPECT_COMMAND = {
    .name = "biotope-inspect",
    .usage =
        "[CREATURE] [OPTION]...\nRUN --tick T --id N [OPTION]...\nRUN --genotype G [OPTION]...\n"
        "RUN --id N --life [--net NAME] [--json]",
    .summary = "Show a creature's network, try inputs on it, and edit its weights.",
    .details = "With --eval, --table, --rules, --why, --life, --export or --save, no window opens\n"
               "and no display is needed.\n"
               "With no file, the window offers the samples.\n"
               "NET: before the name of an input or a link picks one of several networks.\n"
               "Inputs that are not set are 0; with --tick, they are what the creature sensed in\n"
               "the step from T to T+1.\n"
               "With --table, --export also writes the table to a .csv, .md or .tex file.",
    .examples = "biotope-inspect best.xml\n"
                "biotope-inspect best.xml --input LeftEye.green=2 --eval\n"
                "biotope-inspect best.xml --weight 'LeftEye.green->MidEngine=4' --save slower.xml\n"
                "biotope-inspect best.xml --compare adam.xml\n"
                "biotope-inspect hunter.xml --net sta --rules\n"
                "biotope-inspect hunter.xml --export hunter.pdf --preset nature-2col --caption\n"
                "biotope-inspect hunter.xml --net sta --table --export sta.tex\n"
                "biotope-inspect pond.biotope --tick 500 --id 301 --why\n"
                "biotope-inspect pond.biotope --id 301 --life\n"
                "biotope-inspect pond.biotope --tick 500 --id 301 --activity --export brain.pdf\n"
                "biotope-inspect pond.biotope --id 301 --descent\n"
                "biotope-inspect pool.xml --all --strongest 12 --export 'brain-{index}.svg'\n"
                "biotope-inspect pond.biotope --tick 500 --all --export 'brain-{id}.pdf'",
    COMMAND_OPTIONS(OPTIONS),
    .operand = "a creature file or a recording",
    .most_operands = 1,
};

typedef struct OptionPair {
    const char *given, *other;
} OptionPair;

static const OptionPair NEEDS[] = {{"prune", "knockout"},
                                   {"id", "tick"},
                                   {"compare-index", "compare"},
                                   {"format", "table"},
                                   {"caption", "export"}};
static const OptionPair EXCLUDES[] = {
    {"knockout", "all"},     {"knockout", "compare"}, {"knockout", "activity"},
    {"genotype", "tick"},    {"genotype", "id"},      {"index", "tick"},
    {"index", "id"},         {"index", "genotype"},   {"table", "eval"},
    {"rules", "eval"},       {"rules", "table"},      {"compare", "eval"},
    {"compare", "table"},    {"compare", "rules"},    {"compare", "save"},
    {"compare", "activity"}, {"format", "json"},      {"names", "json"},
    {"caption", "json"},     {"all", "index"},        {"all", "id"},
    {"all", "genotype"},     {"all", "save"},         {"all", "eval"},
    {"all", "rules"},        {"all", "json"},         {"why", "eval"},
    {"why", "table"},        {"why", "rules"},        {"why", "compare"},
    {"why", "all"}};
static const char *const DRAWING_OPTIONS[] = {
    "show",   "strongest", "threshold", "reaching", "activity",  "body",     "positions",
    "height", "font",      "text-size", "dpi",      "greyscale", "grayscale"};
static const char *const FIGURE_AND_TABLE_OPTIONS[] = {"names", "title", "preset", "width"};

static bool wants_text(const Arguments *arguments) {
    return arguments_has(arguments, "eval") || arguments_has(arguments, "table") ||
           arguments_has(arguments, "rules") || arguments_has(arguments, "why") ||
           arguments_has(arguments, "life");
}

bool usage_wants_result(const Arguments *arguments) {
    return wants_text(arguments) || arguments_has(arguments, "export") ||
           arguments_has(arguments, "save");
}

const char *usage_option_on_creature(const Arguments *arguments) {
    static const char *const NAMES[] = {"knockout", "index",  "id",   "genotype", "net",
                                        "input",    "weight", "eval", "table",    "rules",
                                        "steps",    "export", "save", "compare",  "why"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (arguments_has(arguments, NAMES[i])) {
            return NAMES[i];
        }
    }
    return NULL;
}

static const char *first_without_value(const Arguments *arguments, const char *option) {
    const char *text;
    for (size_t at = 0; (text = arguments_next(arguments, option, &at)) != NULL;) {
        if (strchr(text, '=') == NULL) {
            return text;
        }
    }
    return NULL;
}

static const char *first_given(const Arguments *arguments, const char *const *names, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (arguments_has(arguments, names[i])) {
            return names[i];
        }
    }
    return NULL;
}

static bool names_table_file(const char *path) {
    TableFormat format;
    return path != NULL && table_format_of_path(path, &format, NULL);
}

bool usage_exports_table(const Arguments *arguments) {
    return arguments_has(arguments, "table") &&
           names_table_file(arguments_text(arguments, "export"));
}

// An option that would have no effect is refused.
static ExitStatus check_export(const Arguments *arguments) {
    const char *path = arguments_text(arguments, "export");
    const bool has_table = arguments_has(arguments, "table");
    if (names_table_file(path) && (!has_table || arguments_has(arguments, "json"))) {
        return command_misused(&INSPECT_COMMAND, "a %s file is a table, and %s",
                               path_extension(path),
                               has_table ? "does not go with --json" : "needs --table");
    }
    const char *drawing = first_given(arguments, DRAWING_OPTIONS, COUNT_OF(DRAWING_OPTIONS));
    if (drawing != NULL && names_table_file(path)) {
        return command_misused(&INSPECT_COMMAND, "--%s is for a figure, and not for a table",
                               drawing);
    }
    if (drawing == NULL && !has_table) {
        drawing =
            first_given(arguments, FIGURE_AND_TABLE_OPTIONS, COUNT_OF(FIGURE_AND_TABLE_OPTIONS));
    }
    if (path == NULL && (drawing != NULL || arguments_has(arguments, "all"))) {
        return command_misused(&INSPECT_COMMAND, "--%s needs --export",
                               drawing != NULL ? drawing : "all");
    }
    if (path != NULL && arguments_has(arguments, "all")) {
        const bool is_run = arguments_has(arguments, "tick");
        const char *number = is_run ? "{id}" : "{index}";
        if (strstr(path, is_run ? "{index}" : "{id}") != NULL) {
            return command_misused(
                &INSPECT_COMMAND, "%s",
                is_run ? "the creatures of a recording have an {id}, and no {index}"
                       : "{id} needs a recording and --tick T; a file's creatures have an {index}");
        }
        if (strstr(path, number) == NULL && strstr(path, "{name}") == NULL) {
            return command_misused(
                &INSPECT_COMMAND,
                "--all needs %s or {name} in the file's name, as in 'brain-%s.pdf'", number,
                number);
        }
        if (has_table && !names_table_file(path)) {
            return command_misused(&INSPECT_COMMAND,
                                   "--all with --table needs a .csv, .md or .tex file");
        }
    }
    return STATUS_DONE;
}

// A life is as it was recorded, so nothing can be set or picked but the creature and a network.
static ExitStatus check_life(const Arguments *arguments) {
    for (size_t i = 0; i < arguments->options.count; i++) {
        const char *name = arguments->options.items[i].option->name;
        if (!string_equal(name, "life") && !string_equal(name, "id") &&
            !string_equal(name, "net") && !string_equal(name, "json")) {
            return command_misused(&INSPECT_COMMAND, "--life does not go with --%s", name);
        }
    }
    if (arguments->operands.count == 0 || !arguments_has(arguments, "id")) {
        return command_misused(&INSPECT_COMMAND, "--life needs a recording and --id N");
    }
    return STATUS_DONE;
}

ExitStatus usage_check(const Arguments *arguments) {
    if (arguments_has(arguments, "life")) {
        return check_life(arguments);
    }
    for (size_t i = 0; i < COUNT_OF(EXCLUDES); i++) {
        if (arguments_has(arguments, EXCLUDES[i].given) &&
            arguments_has(arguments, EXCLUDES[i].other)) {
            return command_misused(&INSPECT_COMMAND, "--%s does not go with --%s",
                                   EXCLUDES[i].given, EXCLUDES[i].other);
        }
    }
    const bool descends = arguments_has(arguments, "descent");
    if (descends && !arguments_has(arguments, "id") && !arguments_has(arguments, "genotype")) {
        return command_misused(&INSPECT_COMMAND,
                               "--descent needs a recording, and --id or --genotype");
    }
    if (descends && usage_wants_result(arguments)) {
        return command_misused(&INSPECT_COMMAND,
                               "--descent opens a window; biotope lineage writes the line as text");
    }
    for (size_t i = 0; i < COUNT_OF(NEEDS); i++) {
        if (descends && string_equal(NEEDS[i].given, "id")) {
            continue;
        }
        if (arguments_has(arguments, NEEDS[i].given) && !arguments_has(arguments, NEEDS[i].other)) {
            return command_misused(&INSPECT_COMMAND, "--%s needs --%s", NEEDS[i].given,
                                   NEEDS[i].other);
        }
    }
    if (arguments_has(arguments, "tick") && !arguments_has(arguments, "id") &&
        !arguments_has(arguments, "all")) {
        return command_misused(&INSPECT_COMMAND, "--tick needs --id, or --all");
    }
    if (arguments_has(arguments, "json") && !wants_text(arguments)) {
        return command_misused(&INSPECT_COMMAND,
                               "--json needs --eval, --table, --rules, --why or --life");
    }
    if (arguments->operands.count == 0 && usage_option_on_creature(arguments) != NULL) {
        return command_misused(&INSPECT_COMMAND, "--%s needs %s",
                               usage_option_on_creature(arguments), INSPECT_COMMAND.operand);
    }
    const char *text = first_without_value(arguments, "input");
    if (text != NULL) {
        return command_misused(&INSPECT_COMMAND, "--input takes NAME=VALUE, not \"%s\"", text);
    }
    text = first_without_value(arguments, "weight");
    if (text != NULL) {
        return command_misused(&INSPECT_COMMAND,
                               "--weight takes 'FROM->TO=W', in quotes, not \"%s\"", text);
    }
    return check_export(arguments);
}
