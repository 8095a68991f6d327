// A recording describes its run several times: in its experiment, in a spare copy of that, and in
// tables for people to read. Where these disagree, one is damaged.
#pragma once

#include "formats/recording/recording.h"

// Whether the spare is a readable experiment, and another than the one that was read.
bool description_has_rival(Recording *recording);
// Adds an error for each table that disagrees with the experiment, and for a spare that is lost or
// differs. Returns how many.
size_t description_audit(Recording *recording, Diagnostics *diagnostics);

typedef enum Preference { PREFER_NEITHER, PREFER_FIRST, PREFER_SECOND, PREFER_EITHER } Preference;

// Of one file, opened with each copy of its experiment: which agrees better with all else in it.
// Either, if they are the same.
Preference description_prefer(Recording *first, Recording *second);
