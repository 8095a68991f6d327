// Saving an edit by changing only the text that it concerns.
#pragma once

#include "formats/xml/document.h"
#include "formats/xml/tags.h"

// Appends the document's bytes, changed wherever `after` differs from `before`. Both describe the
// element before->items[0].source, and every tag of `before` has a source.
void xml_splice(const XmlDocument *document, const Tags *before, const Tags *after, Text *out);
