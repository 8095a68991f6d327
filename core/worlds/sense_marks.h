// The marks with which all worlds show what a creature senses. They are scenery.
#pragma once

#include "core/worlds/scene.h"

// Colour-blind people can tell these apart.
typedef enum SenseHue { SENSE_BLUE, SENSE_ORANGE, SENSE_GREEN, SENSE_PINK } SenseHue;

typedef struct SensePen {
    Scene *scene;
    Color color;
    double pixel; // in world units
} SensePen;

// Also names the hue in the scene's key.
SensePen sense_pen(Scene *scene, const Viewport *viewport, SenseHue hue, const char *label);
// A tinted region with an outline.
void sense_region(SensePen pen, const Vector *points, size_t count);
// The part of a disc within `half_angle` of a heading; all of it at pi.
void sense_sector(SensePen pen, Vector centre, double radius, double heading, double half_angle);
void sense_dot(SensePen pen, Vector place);
// A line to something sensed, with a dot there.
void sense_tie(SensePen pen, Vector from, Vector to);

// The viewport for asking who is sensed. Only there does sense_body() add a shape, with the id.
extern const Viewport SENSE_LISTING;
void sense_body(SensePen pen, int64_t id);
