// How two runs that are shown side by side are related. The window and the exports share it.
#pragma once

#include "formats/figures/scene/scene_painter.h"
#include "formats/recording/recording.h"

typedef enum Side { SIDE_LEFT, SIDE_RIGHT, SIDE_COUNT } Side;

enum { SIDE_NAME_SIZE = 64 };

typedef struct Pairing {
    char names[SIDE_COUNT][SIDE_NAME_SIZE]; // "original" and "branch", or else the files' stems
    bool is_branch;                         // the right is one of the left; the rest needs that
    int64_t tick;                           // of the fork
    const Experiment *branch;               // borrowed
    size_t first_change, change_count;      // its own interventions at the fork
} Pairing;

// An error unless both are of one world.
bool pairing_check(const Recording *left, const Recording *right, Diagnostics *diagnostics);
Pairing pairing_of(const Recording *left, const Recording *right);
// Appends what the branch did at the fork, as "Replace creature 7".
void pairing_describe_changes(const Pairing *pairing, Text *out);

typedef struct MarkLook {
    double unit; // the width of a line
    Color ink, halo;
} MarkLook;

// Paints four corners around each marked creature, over a flat or projected scene. Returns how many
// are within `area`.
size_t pairing_paint_marks(const Pairing *pairing, cairo_t *cairo, const World *world,
                           const Scene *scene, SceneTransform transform, Box area, MarkLook look);
