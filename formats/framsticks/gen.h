// Framsticks' .gen files, whose "org" objects are sticks creatures.
#pragma once

#include "core/run/creature.h"
#include "formats/framsticks/container.h"

// Which of a container's "org" objects could be read.
typedef struct GenIndex {
    size_t record_count;
    LIST(size_t) records; // for each creature, its place among them
} GenIndex;

// Appends the creatures of all records that can be read. The others are left out with a warning.
// Unless `wanted` is NOT_FOUND, only that record gets messages. Returns false, with errors, if the
// wanted record or every record is left out.
bool gen_read(const Container *container, size_t wanted, Creatures *out, GenIndex *index,
              Diagnostics *diagnostics);
// Places a diagnostic that has a ValuePlace in the genome read from this record.
void gen_locate(const Container *container, size_t record, const Genome *genome,
                Diagnostic *diagnostic);

// Whether the genome is of the world that .gen files are for.
bool gen_holds(const Genome *genome);
// Appends one "org", or says why the creature cannot be one.
bool gen_write(const Creature *creature, Text *out, Diagnostics *diagnostics);
// Appends the file's bytes, with a record changed from the genome `opened` to `edited`.
bool gen_splice(const Container *container, size_t record, const Genome *opened,
                const Genome *edited, Text *out, Diagnostics *diagnostics);
