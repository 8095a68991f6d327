// A changed value, spelt as much like the old one as it can be.
#pragma once

#include "formats/xml/places.h"

// Appends what must stand in place of `old.span` for the value to read as `wanted`. Line breaks,
// references and comments within it stay. `quote` is that of the attribute, or 0 between tags.
void xml_respell(const XmlDocument *document, XmlValue old, const char *wanted, char quote,
                 Text *out);
