#include "core/worlds/registry.h"
#include "formats/schema/reference.h"
#include "formats/schema/starter.h"
#include "simulator/commands.h"
#include "simulator/shared/inputs.h"

static const Option OPTIONS[] = {
    {.name = "output",
     .letter = 'o',
     .type = OPTION_TEXT,
     .value = "FILE",
     .help = "the .xml file to write (default: standard output)"},
    {.name = "experiment", .help = "write an experiment, and not a creature"},
    FORCE_OPTION,
};

static bool check_output(const char *path, WriteMode mode, Diagnostics *diagnostics) {
    const char *extension = path_extension(path);
    if (extension[0] != '\0' && !string_equal_loosely(extension, ".xml")) {
        diagnostic_hint(
            diagnose_file(diagnostics, path, "a starter cannot be written as \"%s\"", extension),
            "end the name with .xml; `biotope convert` makes a .cam or .gen from that");
        return false;
    }
    return file_check_writable(path, mode, diagnostics);
}

static ExitStatus write_starter(const Arguments *arguments, Diagnostics *diagnostics) {
    const WorldType *world = world_type_require(arguments->operands.items[0], diagnostics);
    const char *path = arguments_text(arguments, "output");
    const WriteMode mode = input_write_mode(arguments);
    if (world == NULL || (path != NULL && !check_output(path, mode, diagnostics))) {
        return STATUS_FAILED;
    }
    Text xml = {0};
    if (arguments_has(arguments, "experiment")) {
        starter_experiment(world, path != NULL ? path : "experiment.xml", &xml);
    } else {
        starter_creature(world, path != NULL ? path : "creature.xml", &xml);
    }
    schema_refer(&xml, world);
    if (path == NULL) {
        report_result(&xml);
        return STATUS_DONE;
    }
    const bool is_written = file_write(path, xml.bytes, xml.length, mode, diagnostics);
    text_free(&xml);
    char *schema = is_written ? schema_write_beside(path, world) : NULL;
    if (schema != NULL) {
        diagnose_note(diagnostics, "also wrote %s, with which an editor completes and explains",
                      schema);
    }
    free(schema);
    return is_written ? STATUS_DONE : STATUS_FAILED;
}

const Subcommand NEW_COMMAND = {
    {
        .name = "biotope new",
        .usage = "WORLD [--experiment] [-o FILE]",
        .summary = "Write a commented creature or experiment to start from",
        .details = "The creature is named after FILE. WORLD.xsd, for editors, is put beside it.\n"
                   "\"biotope worlds\" lists the worlds.",
        .examples = "biotope new WORLD -o mine.xml\n"
                    "biotope new WORLD --experiment -o trial.xml",
        COMMAND_OPTIONS(OPTIONS),
        ONE_OPERAND("a world"),
    },
    write_starter,
};
