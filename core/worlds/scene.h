// What a world looks like, as a list of shapes in world units with y down. Windows and exports
// render the list, and own the camera and picking. Later shapes cover earlier ones.
// A world in three dimensions lists solids and a landscape, which scene_project() makes shapes of.
#pragma once

#include "core/base/maths.h"
#include "core/base/memory.h"
#include "core/base/space.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Color {
    uint8_t red, green, blue, alpha; // alpha 0, as in a zeroed colour, draws nothing
} Color;

typedef struct Box {
    double left, top, right, bottom;
} Box;

typedef enum Palette { PALETTE_ORIGINAL, PALETTE_COLOR_BLIND } Palette;

// What will be shown, so that a world can leave out what is outside or too small to see.
typedef struct Viewport {
    Box visible;
    double pixels_per_unit;
    Palette palette;
    bool dark;
} Viewport;

typedef enum ShapeKind {
    SHAPE_DISC,    // centre, radius
    SHAPE_GLOW,    // a disc whose fill fades from its centre to nothing at its rim
    SHAPE_POLYGON, // points, closed
    SHAPE_LINE,    // points, open, with round ends; it has only a stroke
    SHAPE_TRAIL,   // a line whose stroke fades toward its first point, to first_alpha
    SHAPE_DART,    // centre, direction, radius (half its length); it has only a fill
    SHAPE_RASTER,  // a field of cells, which scene_raster_of() gives; always scenery
    // What solids and landscapes become. These have only a fill.
    SHAPE_BALL,   // a disc, shaded
    SHAPE_ROD,    // a cylinder, shaded: two points, radius, rod
    SHAPE_SHADOW, // a blur along two points: radius, squash
    SHAPE_FACET,  // a convex polygon
} ShapeKind;

typedef struct Shape {
    ShapeKind kind;
    bool is_trim; // an eye, a rim or the like: it takes a darker shade if the body is recoloured
    int64_t id;   // of the body that a click on it selects; 0 for scenery
    Color fill, stroke;
    double stroke_width; // in world units; renderers draw at least a hairline
    Vector centre;
    double radius;
    size_t first_point, point_count;
    union {
        Vector direction;    // of a dart; its length is 1
        size_t raster;       // index into Scene.rasters
        uint8_t first_alpha; // of a trail
        double squash;       // of a shadow: its reach up and down, as a share of its radius
        struct {
            double last_radius; // at the second point
            double bulge;       // of its ends, in radii: 0 from the side, and 1 from an end
        } rod;
    };
} Shape;

enum { RASTER_COLORS = 256, DART_CORNERS = 4, KEY_LABEL_SIZE = 40 };

typedef struct Raster {
    Box box;
    int32_t columns, rows;
    uint8_t *cells; // row by row from the top left, each an index into the palette
    Color palette[RASTER_COLORS];
} Raster;

// One line of the key that tells what the scene's colours mean.
typedef struct KeyEntry {
    Color color; // clear for a heading
    char label[KEY_LABEL_SIZE];
    bool is_on_scale; // such entries in a row are even steps along one colour bar
} KeyEntry;

// A rod between two points, or a ball where they are the same.
typedef struct Solid {
    int64_t id;
    Vector3 from, to;
    double radius;
    Color color;
    bool casts_shadow;
} Solid;

// The ground is z = 0, and has no end.
typedef struct Landscape {
    bool exists;
    Box field;          // in x and y; it is marked out, unless it is empty
    double water_level; // no water at 0 and below
} Landscape;

// All zeros is an empty scene.
typedef struct Scene {
    Color background;
    Vector wraps; // the width and height after which space repeats; 0 along an axis that does not
    LIST(Shape) shapes;
    LIST(Vector) points;
    LIST(Raster) rasters;
    LIST(KeyEntry) key;
    LIST(Solid) solids;
    Landscape landscape;
} Scene;

// Each returns the new shape, for setting a stroke; it is valid until the next is added.
Shape *scene_disc(Scene *scene, int64_t id, Vector centre, double radius, Color fill);
Shape *scene_glow(Scene *scene, Vector centre, double radius, Color fill);
Shape *scene_polygon(Scene *scene, int64_t id, const Vector *points, size_t count, Color fill);
Shape *scene_box(Scene *scene, int64_t id, Box box, Color fill); // a polygon
Shape *scene_line(Scene *scene, int64_t id, const Vector *points, size_t count, double width,
                  Color stroke);
Shape *scene_trail(Scene *scene, const Vector *points, size_t count, double width, Color stroke,
                   uint8_t first_alpha);
// An arrowhead. `direction` may have any length; with none, the dart points right. Renderers
// enlarge a dart that would be too small to see.
Shape *scene_dart(Scene *scene, int64_t id, Vector centre, Vector direction, double length,
                  Color fill);
// Returns columns * rows zeroed cells for the caller to fill, which last until the scene is
// cleared. The palette is copied; cells beyond its end, like its clear colours, draw nothing.
uint8_t *scene_raster(Scene *scene, Box box, int32_t columns, int32_t rows, const Color *palette,
                      size_t color_count);
// Each returns the new solid, which is valid until the next is added.
Solid *scene_rod(Scene *scene, int64_t id, Vector3 from, Vector3 to, double radius, Color color);
Solid *scene_ball(Scene *scene, int64_t id, Vector3 centre, double radius, Color color);
// The label is copied, and cut if it is too long.
void scene_key(Scene *scene, Color color, const char *label);
void scene_clear(Scene *scene); // keeps the memory of the lists
void scene_free(Scene *scene);

const Raster *scene_raster_of(const Scene *scene, const Shape *shape);
// Tip, one wing, the notch of the tail, and the other wing.
void dart_corners(Vector centre, Vector direction, double radius, Vector corners[DART_CORNERS]);

Box shape_bounds(const Scene *scene, const Shape *shape);
// Around all shapes with this id, and its solids as seen from above. False if there are none.
bool scene_bounds_of(const Scene *scene, int64_t id, Box *bounds);
Box scene_bounds(const Scene *scene);
// The id of the topmost shape at a point, or else of the nearest within `slack`; 0 if none.
int64_t scene_pick(const Scene *scene, Vector point, double slack);

bool viewport_shows(const Viewport *viewport, Vector centre, double radius);
Box box_union(Box a, Box b);
Color color_from_hex(uint32_t rgb); // opaque
Color color_mix(Color from, Color to, double share);
Color color_with_alpha(Color color, double alpha);
