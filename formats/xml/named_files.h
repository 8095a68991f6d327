// The creature files that an experiment names. It may come from a stranger, and name anything.
#pragma once

#include "formats/xml/reader.h"

// Whether they are within the limits together. It opens none of them.
bool named_files_fit(XmlReader *reader);
// False, with an error, for what a read could wait on for ever: a pipe, a device, or a file of no
// size, as those under /proc are. A missing file passes.
bool named_file_may_be_opened(const char *path, Diagnostics *diagnostics);
