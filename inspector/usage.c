#include "inspector/usage.h"

#include "inspector/document.h"
#include "ui/window_options.h"

static const Option OPTIONS[] = {
    {.name = "index",
     .type = OPTION_INTEGER,
     .value = "N",
     .help = "which creature of a population file, from 0"},
    {.name = "tick",
     .type = OPTION_INTEGER,
     .value = "T",
     .help = "with --id: the tick of a recording to take inputs from"},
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
     .help = "mark in the window what differs from this creature"},
    {.name = "compare-index",
     .type = OPTION_INTEGER,
     .value = "N",
     .help = "which creature of that file, from 0"},
    {.name = "eval", .help = "print the value of every node"},
    {.name = "table", .help = "print CSV: the result of each combination of true/false inputs"},
    {.name = "rules", .help = "print that table as a few sentences"},
    {.name = "steps",
     .type = OPTION_INTEGER,
     .value = "N",
     .low = 1,
     .high = DOCUMENT_MOST_STEPS,
     .help = "steps to run with the inputs held (default 1)"},
    {.name = "json", .help = "with --eval, --table or --rules: print JSON"},
    {.name = "export",
     .type = OPTION_TEXT,
     .value = "FILE",
     .help = "write a diagram: .pdf, .svg, .png or .dot"},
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
        "[CREATURE] [OPTION]...\nRUN --tick T --id N [OPTION]...\nRUN --genotype G [OPTION]...",
    .summary = "Show a creature's network, try inputs on it, and edit its weights.",
    .details = "With --eval, --table, --rules, --export or --save, no window opens and no display\n"
               "is needed. With no file, the window offers the samples.\n"
               "NET: before the name of an input or a link picks one of several networks.\n"
               "Inputs that are not set are 0; with --tick, they are what the creature sensed in\n"
               "the step from T to T+1.",
    .examples = "biotope-inspect best.xml\n"
                "biotope-inspect best.xml --input LeftEye.green=2 --eval\n"
                "biotope-inspect best.xml --weight 'LeftEye.green->MidEngine=4' --save slower.xml\n"
                "biotope-inspect best.xml --compare adam.xml\n"
                "biotope-inspect hunter.xml --net sta --rules\n"
                "biotope-inspect pond.biotope --tick 500 --id 301 --export brain.pdf",
    COMMAND_OPTIONS(OPTIONS),
    .operand = "a creature file or a recording",
    .most_operands = 1,
};

typedef struct OptionPair {
    const char *given, *other;
} OptionPair;

static const OptionPair NEEDS[] = {{"tick", "id"}, {"id", "tick"}, {"compare-index", "compare"}};
static const OptionPair EXCLUDES[] = {
    {"genotype", "tick"},  {"genotype", "id"},   {"index", "tick"},    {"index", "id"},
    {"index", "genotype"}, {"table", "eval"},    {"rules", "eval"},    {"rules", "table"},
    {"compare", "eval"},   {"compare", "table"}, {"compare", "rules"}, {"compare", "export"},
    {"compare", "save"}};

static bool wants_text(const Arguments *arguments) {
    return arguments_has(arguments, "eval") || arguments_has(arguments, "table") ||
           arguments_has(arguments, "rules");
}

bool usage_wants_result(const Arguments *arguments) {
    return wants_text(arguments) || arguments_has(arguments, "export") ||
           arguments_has(arguments, "save");
}

const char *usage_option_on_creature(const Arguments *arguments) {
    static const char *const NAMES[] = {"index",  "id",   "genotype", "net",   "input",
                                        "weight", "eval", "table",    "rules", "steps",
                                        "export", "save", "compare"};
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

ExitStatus usage_check(const Arguments *arguments) {
    for (size_t i = 0; i < COUNT_OF(EXCLUDES); i++) {
        if (arguments_has(arguments, EXCLUDES[i].given) &&
            arguments_has(arguments, EXCLUDES[i].other)) {
            return command_misused(&INSPECT_COMMAND, "--%s does not go with --%s",
                                   EXCLUDES[i].given, EXCLUDES[i].other);
        }
    }
    for (size_t i = 0; i < COUNT_OF(NEEDS); i++) {
        if (arguments_has(arguments, NEEDS[i].given) && !arguments_has(arguments, NEEDS[i].other)) {
            return command_misused(&INSPECT_COMMAND, "--%s needs --%s", NEEDS[i].given,
                                   NEEDS[i].other);
        }
    }
    if (arguments_has(arguments, "json") && !wants_text(arguments)) {
        return command_misused(&INSPECT_COMMAND, "--json needs --eval, --table or --rules");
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
    return STATUS_DONE;
}
