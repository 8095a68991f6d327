#include "formats/creature_writing.h"

#include "formats/cam/cam.h"
#include "formats/framsticks/gen.h"
#include "formats/schema/reference.h"
#include "formats/xml/creature_xml.h"

bool genome_is_fit_to_save(const Genome *genome, Diagnostics *diagnostics) {
    Diagnostics found = {0};
    const bool is_fit = genome_check(genome, &found);
    diagnostics_free(&found);
    return is_fit || genome_check(genome, diagnostics);
}

bool path_names_cam(const char *path) {
    return string_equal_loosely(path_extension(path), ".cam");
}

bool path_names_gen(const char *path) {
    return string_equal_loosely(path_extension(path), ".gen");
}

bool creature_extension_is_known(const char *path) {
    const char *extension = path_extension(path);
    return extension[0] == '\0' || string_equal_loosely(extension, ".xml") ||
           path_names_cam(path) || path_names_gen(path);
}

bool creature_extension_check(const char *path, Diagnostics *diagnostics) {
    if (creature_extension_is_known(path)) {
        return true;
    }
    const char *extension = path_extension(path);
    diagnostic_hint(
        diagnose_file(diagnostics, path, "creatures cannot be written as \"%s\"", extension),
        "end the name with .xml, .cam or .gen");
    return false;
}

bool creature_write(const Creature *creature, const char *path, WriteMode mode,
                    Diagnostics *diagnostics) {
    const size_t first = diagnostics->count;
    Text bytes = {0};
    bool is_fine = creature_extension_check(path, diagnostics) &&
                   genome_is_fit_to_save(creature->genome, diagnostics);
    if (is_fine && path_names_cam(path)) {
        is_fine = cam_write(creature->genome, &bytes, diagnostics);
    } else if (is_fine && path_names_gen(path)) {
        is_fine = gen_write(creature, &bytes, diagnostics);
    } else if (is_fine) {
        creature_to_xml(creature, &bytes);
        schema_refer(&bytes, creature->genome->world);
    }
    is_fine = is_fine && file_write(path, bytes.bytes, bytes.length, mode, diagnostics);
    diagnostics_name_file(diagnostics, first, path);
    text_free(&bytes);
    return is_fine;
}

// NULL if there is none, or more than one.
static const WorldType *common_world(const Creatures *creatures) {
    const WorldType *world = creatures->count > 0 ? creatures->items[0].genome->world : NULL;
    for (size_t i = 1; i < creatures->count; i++) {
        world = creatures->items[i].genome->world == world ? world : NULL;
    }
    return world;
}

static void population_to_xml(const Creatures *creatures, Text *out) {
    Tags tags = {0};
    tags_add_root(&tags, "population");
    for (size_t i = 0; i < creatures->count; i++) {
        creature_xml_tags(&creatures->items[i], 1, &tags);
    }
    tags_finish(&tags, out);
}

static bool population_to_gen(const Creatures *creatures, Text *out, Diagnostics *diagnostics) {
    if (creatures->count == 0) {
        diagnose_error(diagnostics, "the population is empty, and a .gen file cannot be");
    }
    bool fits = creatures->count > 0;
    for (size_t i = 0; fits && i < creatures->count; i++) {
        fits = gen_write(&creatures->items[i], out, diagnostics);
    }
    return fits;
}

bool population_write(const Creatures *creatures, const char *path, WriteMode mode,
                      Diagnostics *diagnostics) {
    if (path_names_cam(path) && creatures->count == 1) {
        return creature_write(&creatures->items[0], path, mode, diagnostics);
    }
    if (path_names_cam(path)) {
        diagnostic_hint(diagnose_file(diagnostics, path,
                                      "a .cam file holds one creature, and not %zu",
                                      creatures->count),
                        "end the name with .xml, or choose one creature");
        return false;
    }
    const size_t first = diagnostics->count;
    Text bytes = {0};
    bool fits = creature_extension_check(path, diagnostics);
    if (path_names_gen(path)) {
        fits = population_to_gen(creatures, &bytes, diagnostics);
    } else {
        population_to_xml(creatures, &bytes);
        schema_refer(&bytes, common_world(creatures));
    }
    diagnostics_name_file(diagnostics, first, path);
    if (bytes.length > LARGEST_FILE) {
        diagnose_warning(diagnostics, "this population is over %d MB, too large to open again",
                         LARGEST_FILE >> 20);
    }
    const bool is_written = fits && file_write(path, bytes.bytes, bytes.length, mode, diagnostics);
    text_free(&bytes);
    return is_written;
}
