// How a file that we write tells an editor of its schema. It names a copy in the user's data
// folder by its whole path, so the file can be moved and needs nothing beside it.
#pragma once

#include "core/worlds/world.h"

// Brings the user's copy of a world's schema up to date. Returns its path, which the caller frees;
// or NULL with an error.
char *schema_install(const WorldType *world, Diagnostics *diagnostics);

// Ends the outermost start tag of XML that we have just made with a reference to the installed
// schema. Does nothing if `world` is NULL, if BIOTOPE_NO_SCHEMA is set, or if the schema cannot be
// installed: the file is as good without. Not for recordings, whose bytes must not depend on the
// machine.
void schema_refer(Text *xml, const WorldType *world);
