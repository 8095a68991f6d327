// For readers that have parsed a file before they know that it holds creatures.
#pragma once

#include "formats/creature_file.h"
#include "formats/framsticks/container.h"
#include "formats/xml/document.h"

// A file in either syntax. At most one of the two is set, and neither if it is unreadable.
typedef struct ParsedFile {
    XmlDocument *document;
    Container *container;
    // How many messages the parsing added. A document may have errors among them that could be
    // passed, so it must be read next, into the same diagnostics.
    size_t told;
} ParsedFile;

ParsedFile parsed_file_open(const char *path, Diagnostics *diagnostics);
ParsedFile parsed_file_from_bytes(const char *path, const char *bytes, size_t length,
                                  Diagnostics *diagnostics);
void parsed_file_free(ParsedFile parsed);

// Takes `parsed`. `wanted` is as for creature_file_open_for(). Returns NULL after an error.
CreatureFile *creature_file_from_parsed(ParsedFile parsed, size_t wanted, Diagnostics *diagnostics);
