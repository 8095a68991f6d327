// <experiment>, read and written.
#pragma once

#include "core/run/experiment.h"
#include "formats/disk/path_list.h"
#include "formats/xml/reader.h"
#include "formats/xml/tags.h"

// Appends the creatures of a file: all, or only the one at `index` unless that is NOT_FOUND. One
// that is picked so loses its instances, as it is wanted as a body.
typedef bool CreatureLoader(const char *path, size_t index, Creatures *out,
                            Diagnostics *diagnostics);

// Reads the root. Without `load`, naming another file is an error. The result is NULL, or whatever
// could be read: xml_finish_reading() tells whether it is whole.
Experiment *experiment_xml_read(XmlReader *reader, CreatureLoader *load);
// Where each creature="FILE" leads.
Paths experiment_xml_creature_files(const XmlDocument *document);
void experiment_xml_tags(const Experiment *experiment, Tags *tags);
// The same, without the parameters that nobody has given.
void experiment_xml_given_tags(const Experiment *experiment, Tags *tags);

// The elements that hold interventions, by InterventionKind; it ends with NULL.
extern const char *const INTERVENTION_ELEMENTS[];

// The attributes of <add>.
typedef enum AddField {
    ADD_CREATURE,
    ADD_INDEX,
    ADD_KIND,
    ADD_COUNT,
    ADD_X,
    ADD_Y,
    ADD_HEADING,
    ADD_ENERGY,
    ADD_RADIUS,
    ADD_FIELD_COUNT,
} AddField;

extern const Field ADD_FIELDS[ADD_FIELD_COUNT];
