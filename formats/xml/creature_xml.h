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
