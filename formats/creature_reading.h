// For readers that have parsed a file before they know that it holds creatures.
#pragma once

#include "formats/creature_file.h"
#include "formats/xml/document.h"

// Takes the document, which may be NULL. Returns NULL after an error.
CreatureFile *creature_file_from_document(XmlDocument *document, Diagnostics *diagnostics);
