// Exporting a figure of the creature: the dialog, and the choices that it keeps.
#pragma once

#include "formats/disk/files.h"
#include "inspector/window/inspector.h"

Exporter *exporter_new(void);
void exporter_free(Exporter *exporter);

// Makes the choices follow the window. Call it as the dialog opens.
void exporter_prepare(Inspector *inspector);
// Returns whether the dialog stays open.
bool exporter_show(Inspector *inspector);
// Writes what the dialog would if it were opened now, but no file of positions.
bool exporter_write(Inspector *inspector, const char *path, WriteMode mode,
                    Diagnostics *diagnostics);
