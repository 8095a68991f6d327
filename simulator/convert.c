#include "formats/creature_writing.h"
#include "simulator/commands.h"
#include "simulator/shared/inputs.h"

static const Option OPTIONS[] = {OUTPUT_OPTION, INDEX_OPTION, FORCE_OPTION};

static bool write_converted(const CreatureFile *file, const Arguments *arguments,
                            Diagnostics *diagnostics) {
    const char *path = arguments_text(arguments, "output");
    const WriteMode mode = input_write_mode(arguments);
    if (file->creatures.count < creature_file_record_count(file) &&
        file_is_same(path, file->path)) {
        diagnose_file(diagnostics, path, "writing over it would lose the records that do not load");
        return false;
    }
    if (file->format == FORMAT_POPULATION && !arguments_has(arguments, "index") &&
        !string_ends_with(path, ".cam")) {
        return population_write(&file->creatures, path, mode, diagnostics);
    }
    const size_t index = creature_file_pick(file, input_index(arguments), diagnostics);
    return index != NOT_FOUND &&
           creature_write(&file->creatures.items[index], path, mode, diagnostics);
}

static ExitStatus convert(const Arguments *arguments, Diagnostics *diagnostics) {
    CreatureFile *file = input_creature_file(arguments, diagnostics);
    if (file == NULL) {
        return STATUS_FAILED;
    }
    const bool written = write_converted(file, arguments, diagnostics);
    creature_file_free(file);
    return written ? STATUS_DONE : STATUS_FAILED;
}

const Subcommand CONVERT_COMMAND = {
    {
        .name = "biotope convert",
        .usage = "CREATURE -o FILE [OPTION]...",
        .summary = "Write a creature in another format",
        .details = "The format follows the extension of FILE.",
        .examples = "biotope convert ADAM.cam -o adam.xml\n"
                    "biotope convert walking.gen -o walking.xml\n"
                    "biotope convert everyone.xml --index 3 -o fourth.cam",
        COMMAND_OPTIONS(OPTIONS),
        ONE_OPERAND("a creature file"),
    },
    convert,
};
