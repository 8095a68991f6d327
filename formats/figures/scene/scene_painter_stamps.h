// A crowd of small darts of one size, stamped from pictures that are made as they are first needed.
// A stamp is within an eighth of a pixel and two degrees of the true dart.
#pragma once

#include "formats/figures/scene/scene_painter_pixels.h"

typedef struct Stamp Stamp;

// All zeros has no size yet, and takes that of its first dart.
typedef struct Stamps {
    double radius; // in pixels
    Stamp *pictures;
} Stamps;

// False, with nothing drawn, for a dart that is large, of another size, or near the clip's edge.
bool stamps_dart(Stamps *stamps, const Pixels *pixels, Vector centre, Vector direction,
                 double radius, Color color);
void stamps_free(Stamps *stamps);
