// An orbit worked out for projecting many points, and the cutting of flat figures to its view.
#pragma once

#include "core/worlds/orbit.h"

#define LENS_FOCUS 2.8 // from the eye to the target, in reaches

typedef struct Lens {
    Vector3 eye, right, down, ahead;
    double nearest; // the least depth that is in view
    Box visible;    // in the picture
} Lens;

Lens lens_of(const Orbit *orbit, Box visible);
// x is to the right of the eye, y below it, and z the depth.
Vector3 lens_view(const Lens *lens, Vector3 point);
// Where a point that lens_view() gave is in the picture. Its depth must be above 0.
Vector lens_place(Vector3 viewed);
// Cuts a viewed segment to what lies within `margin` of the view. False if nothing does.
bool lens_cut_segment(const Lens *lens, Vector3 *from, Vector3 *to, double margin);

// These add what is in view of a figure in space. A line's width is in the picture's units.
void lens_add_quad(const Lens *lens, Scene *scene, const Vector3 corners[4], Color fill);
void lens_add_line(const Lens *lens, Scene *scene, Vector3 from, Vector3 to, double width,
                   Color color);

static inline Vector3 vector3_between(Vector3 from, Vector3 to, double share) {
    return vector3_add(from, vector3_scale(vector3_subtract(to, from), share));
}
