#include "formats/results/comparison_json.h"
#include "simulator/commands.h"
#include "simulator/diff/diff_runs.h"
#include "simulator/shared/inputs.h"

static const Option OPTIONS[] = {
    {.name = "index",
     .type = OPTION_INTEGER,
     .value = "N",
     .help = "pick this creature of both files, from 0"},
    {.name = "index-a", .type = OPTION_INTEGER, .value = "N", .help = "pick this creature of A"},
    {.name = "index-b", .type = OPTION_INTEGER, .value = "N", .help = "pick this creature of B"},
    JSON_OPTION,
};

typedef struct Side {
    const char *path;
    size_t index;
    Genome *genome; // NULL after an error
} Side;

static Side open_side(const Arguments *arguments, size_t operand, Diagnostics *diagnostics) {
    const char *option = operand == 0 ? "index-a" : "index-b";
    Side side = {.path = arguments->operands.items[operand], .index = input_index(arguments)};
    if (arguments_has(arguments, option)) {
        side.index = (size_t)arguments_integer(arguments, option, 0);
    }
    CreatureFile *file = input_creatures_at(side.path, side.index, diagnostics);
    if (file == NULL) {
        return side;
    }
    const size_t count = creature_file_record_count(file);
    if (side.index == NOT_FOUND && count > 1) {
        diagnostic_hint(
            diagnose_file(diagnostics, side.path, "the file holds %zu creatures", count),
            "choose one with --%s, from 0 to %zu", option, count - 1);
    } else {
        const size_t place = creature_file_pick(file, side.index, diagnostics);
        side.genome = place != NOT_FOUND ? genome_copy(file->creatures.items[place].genome) : NULL;
    }
    creature_file_free(file);
    return side;
}

static void write_side(Json *json, const char *key, const Side *side) {
    json_begin_object(json, key);
    json_string(json, "file", side->path);
    json_unsigned(json, "index", side->index != NOT_FOUND ? side->index : 0);
    json_string(json, "name", side->genome->name);
    json_end_object(json);
}

static void append_json(const Side *a, const Side *b, const Comparison *comparison, Text *out) {
    Json json = {.out = out};
    json_begin_object(&json, NULL);
    json_string(&json, "compared", "creatures");
    json_string(&json, "world", comparison->world->name);
    write_side(&json, "a", a);
    write_side(&json, "b", b);
    comparison_to_json(comparison, &json);
    json_end_object(&json);
}

static ExitStatus diff_creatures(const Arguments *arguments, Diagnostics *diagnostics) {
    const Side a = open_side(arguments, 0, diagnostics);
    const Side b = open_side(arguments, 1, diagnostics);
    const bool comparable = a.genome != NULL && b.genome != NULL &&
                            comparison_require(a.genome, a.path, b.genome, b.path, diagnostics);
    if (comparable) {
        Comparison comparison = comparison_new(a.genome, b.genome);
        comparison_find_behaviour(&comparison);
        Text text = {0};
        if (arguments_has(arguments, "json")) {
            append_json(&a, &b, &comparison, &text);
        } else {
            comparison_describe(&comparison, &text);
        }
        report_result(&text);
        comparison_free(&comparison);
    }
    genome_free(a.genome);
    genome_free(b.genome);
    return comparable ? STATUS_DONE : STATUS_FAILED;
}

static ExitStatus diff(const Arguments *arguments, Diagnostics *diagnostics) {
    const bool has_run = recording_recognise(arguments->operands.items[0]) ||
                         recording_recognise(arguments->operands.items[1]);
    return (has_run ? diff_runs : diff_creatures)(arguments, diagnostics);
}

const Subcommand DIFF_COMMAND = {
    {
        .name = "biotope diff",
        .usage = "A B [OPTION]...",
        .summary = "Compare two creatures, or two runs",
        .details =
            "Of creatures: their genes, and then their behaviour. Of runs: the tick at which\n"
            "they part, who first acted differently, and how the outcomes differ.\n"
            "Each change reads from A to B. The status is 0 whether they differ or not.",
        .examples = "biotope diff adam.xml best.xml\n"
                    "biotope diff pond.biotope what-if.biotope\n"
                    "biotope diff ADAM.cam everyone.xml --index-b 3\n"
                    "biotope diff walking.gen walking.gen --index-a 0 --index-b 1 --json",
        COMMAND_OPTIONS(OPTIONS),
        .operand = "a creature file or a recording",
        .least_operands = 2,
        .most_operands = 2,
    },
    diff,
};
