// For readers that have parsed a file before they know that it holds creatures.
#pragma once

#include "formats/creature_file.h"
#include "formats/framsticks/container.h"
#include "formats/xml/document.h"

// A file in either syntax. At most one of the two is set, and after an error neither.
typedef struct ParsedFile {
    XmlDocument *document;
    Container *container;
} ParsedFile;

ParsedFile parsed_file_open(const char *path, Diagnostics *diagnostics);
ParsedFile parsed_file_from_bytes(const char *path, const char *bytes, size_t length,
                                  Diagnostics *diagnostics);
void parsed_file_free(ParsedFile parsed);

// Takes `parsed`. `wanted` is as for creature_file_open_for(). Returns NULL after an error.
CreatureFile *creature_file_from_parsed(ParsedFile parsed, size_t wanted, Diagnostics *diagnostics);
