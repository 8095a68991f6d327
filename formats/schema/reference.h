// How a file that we write tells an editor of its schema. It names WORLD.xsd in its own folder, so
// that it says nothing of this machine and is the same on all.
#pragma once

#include "core/worlds/world.h"

// Ends the outermost start tag of XML that we have just made with the reference. Does nothing if
// `world` is NULL or BIOTOPE_NO_SCHEMA is set. Not for recordings, whose bytes must not depend on
// the environment.
void schema_refer(Text *xml, const WorldType *world);

// Writes the schema that a file refers to, unless that name is taken or the file is a device.
// Returns its path, which the caller frees; or NULL if none was written: the file is as good
// without.
char *schema_write_beside(const char *file, const WorldType *world);
