// <creature> and <population>, read and written by the worlds' field tables.
#pragma once

#include "core/run/creature.h"
#include "formats/xml/reader.h"
#include "formats/xml/tags.h"

// `outer` is the world of the enclosing element, or NULL, and `name` serves if it states none.
// Appends the creature unless it has errors. Each record's source is its element's index.
void creature_xml_read(XmlReader *reader, size_t element, const WorldType *outer, const char *name,
                       Creatures *out);
// The same for an element inside another, which must be a <creature>.
void inner_creature_xml_read(XmlReader *reader, size_t element, const WorldType *outer,
                             Creatures *out);
// Of such an element only the genome. NULL after an error.
Genome *genome_xml_read(XmlReader *reader, size_t element, const WorldType *outer);
void population_xml_read(XmlReader *reader, size_t element, Creatures *out);
GeneLocator creature_xml_locate;

// The outermost element of a file, with its version.
Tag *tags_add_root(Tags *tags, const char *name);
void genome_xml_tags(const Genome *genome, size_t depth, Tags *tags);
void creature_xml_tags(const Creature *creature, size_t depth, Tags *tags);

// XML in memory. The text depends on the values alone, has one record to a line, and reads back
// bit for bit.
void genome_to_xml(const Genome *genome, Text *out);
void creature_to_xml(const Creature *creature, Text *out);
// Returns a checked genome and adds no warnings; or NULL, with errors that name `label` as file.
Genome *genome_from_xml(const char *label, const char *bytes, size_t length,
                        Diagnostics *diagnostics);
