// The chosen body. It stays chosen through the ticks in which it does not exist.
#pragma once

#include "viewer/playback/frame.h"

// All zeros is no selection.
typedef struct Selection {
    Id id;
    bool present;
    Body body; // as last seen; it holds a reference to its genotype
    bool followed;
    bool traced;  // its trail and senses are drawn
    bool awaited; // the camera is to find it when it appears
} Selection;

// An id of 0 selects nothing, and frees what the selection held.
void selection_set(Selection *selection, const Frame *frame, Id id);
void selection_update(Selection *selection, const Frame *frame);
// Whether it is a creature with genes, alive in the last frame.
bool selection_is_creature(const Selection *selection);
