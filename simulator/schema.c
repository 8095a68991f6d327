#include "core/worlds/registry.h"
#include "formats/disk/user_folders.h"
#include "formats/schema/xsd.h"
#include "simulator/commands.h"
#include "simulator/shared/inputs.h"

#include <sys/stat.h>

static const Option OPTIONS[] = {
    {.name = "output",
     .letter = 'o',
     .type = OPTION_TEXT,
     .value = "PATH",
     .help = "the file to write; without a WORLD, the folder for all of them"},
    FORCE_OPTION,
};

// To standard output if `path` is NULL.
static bool write_schema(const WorldType *world, const char *path, WriteMode mode,
                         Diagnostics *diagnostics) {
    Text schema = {0};
    xsd_write(world, &schema);
    if (path == NULL) {
        report_result(&schema);
        return true;
    }
    struct stat status;
    const bool is_there =
        stat(path, &status) == 0 && S_ISREG(status.st_mode) && !file_differs(path, &schema);
    const bool is_written =
        is_there || file_write(path, schema.bytes, schema.length, mode, diagnostics);
    text_free(&schema);
    return is_written;
}

// To the current folder if `folder` is NULL. Lists the files.
static bool write_all(const char *folder, WriteMode mode, Diagnostics *diagnostics) {
    if (folder != NULL && string_equal_loosely(path_extension(folder), ".xsd")) {
        diagnostic_hint(diagnose_file(diagnostics, folder, "each world has a schema of its own"),
                        "name one, as in `biotope schema %s -o %s`, or give a folder",
                        world_type_at(0)->name, folder);
        return false;
    }
    bool is_fine = folder == NULL || folder_make(folder, diagnostics);
    Text list = {0};
    for (size_t i = 0; is_fine && i < world_type_count(); i++) {
        const WorldType *world = world_type_at(i);
        char *path = folder != NULL ? string_printf("%s/%s.xsd", folder, world->name)
                                    : string_printf("%s.xsd", world->name);
        is_fine = write_schema(world, path, mode, diagnostics);
        if (is_fine) {
            text_printf(&list, "%s\n", path);
        }
        free(path);
    }
    report_result(&list);
    return is_fine;
}

static ExitStatus schema(const Arguments *arguments, Diagnostics *diagnostics) {
    const char *path = arguments_text(arguments, "output");
    const WriteMode mode = input_write_mode(arguments);
    if (arguments->operands.count == 0) {
        return write_all(path, mode, diagnostics) ? STATUS_DONE : STATUS_FAILED;
    }
    const WorldType *world = world_type_require(arguments->operands.items[0], diagnostics);
    return world != NULL && write_schema(world, path, mode, diagnostics) ? STATUS_DONE
                                                                         : STATUS_FAILED;
}

const Subcommand SCHEMA_COMMAND = {
    {
        .name = "biotope schema",
        .usage = "WORLD [-o FILE]\n[-o FOLDER]",
        .summary = "Write the XML Schema with which editors complete and explain files",
        .details = "Each world has one, for its creatures, populations and experiments.\n"
                   "The files that Biotope writes look for WORLD.xsd in their own folder.\n"
                   "With no WORLD and no FOLDER, all go to the current folder.",
        .examples = "biotope schema\n"
                    "biotope schema WORLD -o world.xsd",
        COMMAND_OPTIONS(OPTIONS),
        .most_operands = 1,
    },
    schema,
};
