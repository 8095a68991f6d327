#include "formats/creature_file.h"

#include "formats/cam/cam.h"
#include "formats/creature_reading.h"
#include "formats/creature_writing.h"
#include "formats/framsticks/gen.h"
#include "formats/framsticks/sim.h"
#include "formats/xml/creature_xml.h"
#include "formats/xml/splice.h"

struct CreatureSource {
    ParsedFile parsed;
    GenIndex gen;
    Text on_disk; // as last saved; empty until it is needed
};

static void refuse_experiment(const char *path, Diagnostics *diagnostics) {
    diagnostic_hint(diagnose_file(diagnostics, path, "this is an experiment, and not a creature"),
                    "`biotope run %s` runs it", path);
}

static void read_creatures(XmlReader *reader, CreatureFile *file) {
    static const char *const ROOTS[] = {[FORMAT_CREATURE] = "creature",
                                        [FORMAT_POPULATION] = "population",
                                        [FORMAT_CAM] = "cambrium",
                                        NULL};
    if (xml_is(reader->document, 0, "experiment")) {
        refuse_experiment(file->path, reader->diagnostics);
        return;
    }
    const size_t format = xml_choose_element(reader, 0, ROOTS);
    char *name = path_stem(file->path);
    if (format == FORMAT_CREATURE) {
        creature_xml_read(reader, 0, NULL, name, &file->creatures);
    } else if (format == FORMAT_POPULATION) {
        population_xml_read(reader, 0, &file->creatures);
    } else if (format == FORMAT_CAM) {
        cam_read(reader, name, &file->creatures);
    }
    file->format = format != NOT_FOUND ? (CreatureFormat)format : FORMAT_CREATURE;
    free(name);
}

static bool read_xml(CreatureFile *file, Diagnostics *diagnostics) {
    const XmlDocument *document = file->source->parsed.document;
    file->path = string_copy(document->path);
    XmlReader reader = xml_reader(document, diagnostics);
    reader.first -= file->source->parsed.told;
    read_creatures(&reader, file);
    return xml_finish_reading(&reader);
}

static bool read_gen(CreatureFile *file, size_t wanted, Diagnostics *diagnostics) {
    const Container *container = file->source->parsed.container;
    file->path = string_copy(container_path(container, 0));
    if (sim_recognise(container) && container_object(container, "org") == NULL) {
        refuse_experiment(file->path, diagnostics);
        return false;
    }
    const bool is_read =
        gen_read(container, wanted, &file->creatures, &file->source->gen, diagnostics);
    file->format = file->source->gen.record_count > 1 ? FORMAT_POPULATION : FORMAT_CREATURE;
    return is_read;
}

static bool is_gen(const CreatureFile *file) {
    return file->source->parsed.container != NULL;
}

CreatureFile *creature_file_from_parsed(ParsedFile parsed, size_t wanted,
                                        Diagnostics *diagnostics) {
    if (parsed.document == NULL && parsed.container == NULL) {
        return NULL;
    }
    CreatureFile *file = NEW(CreatureFile);
    file->source = NEW(CreatureSource);
    file->source->parsed = parsed;
    if (!(is_gen(file) ? read_gen(file, wanted, diagnostics) : read_xml(file, diagnostics))) {
        creature_file_free(file);
        return NULL;
    }
    return file;
}

CreatureFile *creature_file_parse(const char *path, const char *bytes, size_t length,
                                  Diagnostics *diagnostics) {
    return creature_file_from_parsed(parsed_file_from_bytes(path, bytes, length, diagnostics),
                                     NOT_FOUND, diagnostics);
}

CreatureFile *creature_file_open_for(const char *path, size_t index, Diagnostics *diagnostics) {
    return creature_file_from_parsed(parsed_file_open(path, diagnostics), index, diagnostics);
}

CreatureFile *creature_file_open(const char *path, Diagnostics *diagnostics) {
    return creature_file_open_for(path, NOT_FOUND, diagnostics);
}

void creature_file_free(CreatureFile *file) {
    if (file == NULL) {
        return;
    }
    creatures_free(&file->creatures);
    parsed_file_free(file->source->parsed);
    LIST_FREE(&file->source->gen.records);
    text_free(&file->source->on_disk);
    free(file->source);
    free(file->path);
    free(file);
}

size_t creature_file_index(const CreatureFile *file, size_t place) {
    return is_gen(file) ? file->source->gen.records.items[place] : place;
}

size_t creature_file_record_count(const CreatureFile *file) {
    return is_gen(file) ? file->source->gen.record_count : file->creatures.count;
}

size_t creature_file_pick(const CreatureFile *file, size_t index, Diagnostics *diagnostics) {
    const size_t count = creature_file_record_count(file);
    for (size_t place = 0; place < file->creatures.count; place++) {
        if (creature_file_index(file, place) == index || (index == NOT_FOUND && count == 1)) {
            return place;
        }
    }
    if (index < count) {
        diagnose_file(diagnostics, file->path, "record %zu could not be loaded", index);
    } else if (count == 0) {
        diagnose_file(diagnostics, file->path, "the population is empty");
    } else if (index == NOT_FOUND) {
        diagnostic_hint(
            diagnose_file(diagnostics, file->path, "the file holds %zu creatures", count),
            "choose one with --index, from 0 to %zu", count - 1);
    } else {
        diagnostic_hint(diagnose_file(diagnostics, file->path,
                                      "there is no creature at index %zu: the file holds %zu",
                                      index, count),
                        "an index counts from 0, so the last is %zu", count - 1);
    }
    return NOT_FOUND;
}

bool creature_file_splice(const CreatureFile *file, size_t place, const Genome *edited, Text *out,
                          Diagnostics *diagnostics) {
    const Genome *opened = file->creatures.items[place].genome;
    const ParsedFile parsed = file->source->parsed;
    if (!genome_is_fit_to_save(edited, diagnostics)) {
        return false;
    }
    if (is_gen(file)) {
        return gen_splice(parsed.container, creature_file_index(file, place), opened, edited, out,
                          diagnostics);
    }
    if (file->format == FORMAT_CAM) {
        return cam_splice(parsed.document, opened, edited, out, diagnostics);
    }
    Tags before = {0};
    Tags after = {0};
    genome_xml_tags(opened, 0, &before);
    genome_xml_tags(edited, 0, &after);
    xml_splice(parsed.document, &before, &after, out);
    tags_free(&before);
    tags_free(&after);
    return true;
}

bool creature_file_changed_on_disk(const CreatureFile *file) {
    const ParsedFile parsed = file->source->parsed;
    if (file->source->on_disk.length > 0) {
        return file_differs(file->path, &file->source->on_disk);
    }
    Text opened = {0};
    if (is_gen(file)) {
        container_encode(parsed.container, container_text(parsed.container, 0), &opened);
    } else {
        encoding_encode(parsed.document->encoding, parsed.document->text.bytes, &opened);
    }
    const bool differs = file_differs(file->path, &opened);
    text_free(&opened);
    return differs;
}

void creature_file_report_change(const char *path, Diagnostics *diagnostics) {
    diagnostic_hint(
        diagnose_file(diagnostics, path, "not saved: the file has changed since it was opened"),
        "save under another name to keep both edits; --force would drop the other one");
}

size_t creature_file_find_again(const CreatureFile *file, const Genome *genome, size_t place,
                                size_t old_count) {
    const Creatures *all = &file->creatures;
    size_t equal = NOT_FOUND;
    size_t namesake = NOT_FOUND;
    size_t namesakes = 0;
    for (size_t i = 0; i < all->count; i++) {
        if ((equal == NOT_FOUND || i == place) && genome_equal(all->items[i].genome, genome)) {
            equal = i;
        }
        if (string_equal(all->items[i].genome->name, genome->name)) {
            namesake = i;
            namesakes++;
        }
    }
    // A twin elsewhere must not stand in for a creature that was edited where it is.
    const bool is_in_place = all->count == old_count && place < all->count;
    if (is_in_place && string_equal(all->items[place].genome->name, genome->name)) {
        return place;
    }
    if (equal != NOT_FOUND || namesakes == 1) {
        return equal != NOT_FOUND ? equal : namesake;
    }
    return is_in_place ? place : NOT_FOUND;
}

// The last guard of the person's file: a text that would be misread never replaces it.
static bool reads_back(const CreatureFile *file, size_t place, const Genome *edited,
                       const Text *bytes, Diagnostics *diagnostics) {
    Diagnostics ignored = {0};
    CreatureFile *again = creature_file_parse(file->path, bytes->bytes, bytes->length, &ignored);
    const bool is_same = again != NULL && again->creatures.count == file->creatures.count &&
                         genome_hash(again->creatures.items[place].genome) == genome_hash(edited);
    if (!is_same) {
        diagnostic_hint(
            diagnose_error(
                diagnostics,
                "not saved: in this file's text, the edit would not read back as it was made"),
            "save it in another format, which writes a fresh file");
    }
    creature_file_free(again);
    diagnostics_free(&ignored);
    return is_same;
}

bool creature_file_save(CreatureFile *file, size_t place, const Genome *edited, const char *path,
                        WriteMode mode, Diagnostics *diagnostics) {
    const bool is_own = string_equal(path, file->path) || file_is_same(path, file->path);
    if (!is_own && !creature_extension_check(path, diagnostics)) {
        return false;
    }
    if (!is_own && (path_names_cam(path) != (file->format == FORMAT_CAM) ||
                    path_names_gen(path) != is_gen(file))) {
        Creature converted = creature_copy(&file->creatures.items[place]);
        genome_free(converted.genome);
        converted.genome = genome_copy(edited);
        const bool is_written = creature_write(&converted, path, mode, diagnostics);
        creature_free(&converted);
        return is_written;
    }
    const size_t first = diagnostics->count;
    Text bytes = {0};
    bool is_saved = creature_file_splice(file, place, edited, &bytes, diagnostics) &&
                    reads_back(file, place, edited, &bytes, diagnostics);
    // As late as can be, to leave another program the least time to write in between.
    if (is_saved && is_own && mode == WRITE_NEW && creature_file_changed_on_disk(file)) {
        creature_file_report_change(path, diagnostics);
        is_saved = false;
    }
    is_saved = is_saved && file_write(path, bytes.bytes, bytes.length,
                                      is_own ? WRITE_REPLACE : mode, diagnostics);
    if (is_saved && is_own) {
        text_clear(&file->source->on_disk);
        text_append_bytes(&file->source->on_disk, bytes.bytes, bytes.length);
    }
    diagnostics_name_file(diagnostics, first, path);
    text_free(&bytes);
    return is_saved;
}
