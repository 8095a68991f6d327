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
    {.name = "net", .type = OPTION_TEXT, .value = "NAME", .help = "one of several networks"},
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
    {.name = "eval", .help = "print the value of every node"},
    {.name = "steps",
     .type = OPTION_INTEGER,
     .value = "N",
     .low = 1,
     .high = DOCUMENT_MOST_STEPS,
     .help = "steps to run with the inputs held (default 1)"},
    {.name = "json", .help = "with --eval: print JSON"},
    {.name = "export",
     .type = OPTION_TEXT,
     .value = "FILE",
     .help = "write a diagram: .pdf, .svg, .png or .dot"},
    {.name = "save",
     .type = OPTION_TEXT,
     .value = "FILE",
     .help = "write the creature with its edits: .xml or .cam"},
    {.name = "force", .help = "replace files that exist"},
    UI_OPTIONS,
    {.name = "linked", .help = "take commands from biotope-view, which gives this option"},
};

const Command INSPECT_COMMAND = {
    .name = "biotope-inspect",
    .usage = "CREATURE [OPTION]...\nRUN --tick T --id N [OPTION]...\nRUN --genotype G [OPTION]...",
    .summary = "Show a creature's network, try inputs on it, and edit its weights.",
    .details = "With --eval, --export or --save, no window opens and no display is needed.\n"
               "Inputs that are not set are 0; with --tick, they are what the creature sensed in\n"
               "the step from T to T+1.",
    .examples = "biotope-inspect best.xml\n"
                "biotope-inspect best.xml --input LeftEye.green=2 --eval\n"
                "biotope-inspect best.xml --weight 'LeftEye.green->MidEngine=4' --save slower.xml\n"
                "biotope-inspect pond.biotope --tick 500 --id 301 --export brain.pdf",
    COMMAND_OPTIONS(OPTIONS),
    .operand = "a creature file or a recording",
    .least_operands = 1,
    .most_operands = 1,
};

typedef struct OptionPair {
    const char *given, *other;
} OptionPair;

static const OptionPair NEEDS[] = {{"tick", "id"}, {"id", "tick"}, {"json", "eval"}};
static const OptionPair EXCLUDES[] = {{"genotype", "tick"},
                                      {"genotype", "id"},
                                      {"index", "tick"},
                                      {"index", "id"},
                                      {"index", "genotype"}};

bool usage_wants_result(const Arguments *arguments) {
    return arguments_has(arguments, "eval") || arguments_has(arguments, "export") ||
           arguments_has(arguments, "save");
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
