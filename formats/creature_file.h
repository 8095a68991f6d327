// Files of creatures: our creature and population XML, `.cam` and `.gen`.
#pragma once

#include "core/run/creature.h"
#include "formats/disk/files.h"

// A `.gen` file counts as a creature if it has one record, and else as a population.
typedef enum CreatureFormat {
    FORMAT_CREATURE,
    FORMAT_POPULATION,
    FORMAT_CAM,
} CreatureFormat;

typedef struct CreatureSource CreatureSource;

// Read-only. To edit a genome, copy it, change the copy and pass that to creature_file_save().
typedef struct CreatureFile {
    char *path;
    CreatureFormat format;
    Creatures creatures;    // each has passed genome_check(); a population may be empty
    CreatureSource *source; // the bytes, and each value's place in them
} CreatureFile;

// The content tells the format. Returns NULL after an error. Warnings and notes may be added too.
CreatureFile *creature_file_open(const char *path, Diagnostics *diagnostics);
// The same, when only the creature at this --index is wanted, unless that is NOT_FOUND. A `.gen`
// file then says nothing of its other records.
CreatureFile *creature_file_open_for(const char *path, size_t index, Diagnostics *diagnostics);
// For bytes in memory; `path` is for messages, a `.cam` creature's name and a `.gen`'s #include.
CreatureFile *creature_file_parse(const char *path, const char *bytes, size_t length,
                                  Diagnostics *diagnostics);
void creature_file_free(CreatureFile *file);

// Checks an --index, where NOT_FOUND means that none was given, which will do for a file of one.
// Returns the creature's place in `creatures`, or NOT_FOUND after an error.
size_t creature_file_pick(const CreatureFile *file, size_t index, Diagnostics *diagnostics);
// An --index also counts the records of a `.gen` that could not be loaded. These two give the
// --index of a place in `creatures`, and how many there are to count.
size_t creature_file_index(const CreatureFile *file, size_t place);
size_t creature_file_record_count(const CreatureFile *file);

// Appends the file's bytes with `edited` in place of the creature at `place`, and all else kept.
// `edited` descends by copies and edits from that creature's genome.
bool creature_file_splice(const CreatureFile *file, size_t place, const Genome *edited, Text *out,
                          Diagnostics *diagnostics);
// Writes that to `path`; or, if its extension names another format, the edited creature alone in
// that format. Onto the opened file it needs no WRITE_REPLACE, but without it refuses if someone
// else has changed the file meanwhile. `file` keeps its creatures as opened, so it can save again,
// also after an undo.
bool creature_file_save(CreatureFile *file, size_t place, const Genome *edited, const char *path,
                        WriteMode mode, Diagnostics *diagnostics);

// Whether the file now holds other bytes than were opened, or last saved.
bool creature_file_changed_on_disk(const CreatureFile *file);
// The error for a save that would lose such a change.
void creature_file_report_change(const char *path, Diagnostics *diagnostics);
// The place of a creature that stood at `place` among `old_count` in an earlier version of the
// file, and may have been edited or moved since; or NOT_FOUND.
size_t creature_file_find_again(const CreatureFile *file, const Genome *genome, size_t place,
                                size_t old_count);
