// The sample creatures that come with the programs.
#pragma once

#include "formats/creature_file.h"

typedef struct SampleCreature {
    CreatureFile *file; // of one creature
    char *summary;      // as sample_summary() gives it
} SampleCreature;

typedef LIST(SampleCreature) SampleCreatures;
typedef LIST(char *) SamplePaths;

// "share/biotope/samples", or the "samples" of a source tree, in the nearest folder above the
// program that has one. NULL if there is none. The caller frees.
char *samples_folder(const char *argv0);
// The XML files in the folder's subfolders, by world and name. The caller frees each, and the list.
SamplePaths samples_list(const char *folder);
// The first sentence of the first comment in a file's text; may be empty. The caller frees.
char *sample_summary(const char *text);
// The creature files in the folder's subfolders, by world and name. Other files are passed over.
SampleCreatures samples_read(const char *folder);
void samples_free(SampleCreatures *samples);
// Whether a file lies in that folder, which may be NULL. A sample must not be replaced by a plain
// save: if this holds for a document's `save_path`, ask for a new name in the working folder.
bool samples_hold(const char *folder, const char *path);
