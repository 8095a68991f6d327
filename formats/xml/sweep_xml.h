// <sweep>, inside an <experiment>.
#pragma once

#include "core/run/trials/sweep.h"
#include "formats/xml/reader.h"
#include "formats/xml/tags.h"

extern const RecordKind SWEEP_ELEMENT, VARY_ELEMENT, MEASURE_ELEMENT;

// Adds what the root's <sweep> says, if it has one.
void sweep_xml_read(XmlReader *reader, Sweep *sweep);
// The whole <experiment> of a finished sweep, without its measures unless `with_measures`.
void sweep_xml_tags(const Sweep *sweep, bool with_measures, Tags *tags);
