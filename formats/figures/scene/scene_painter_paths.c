// Small polygons and thin lines, written straight to the pixels.
#include "formats/figures/scene/scene_painter_blend.h"

enum { LARGEST_POLYGON = 62, WIDEST_LINE = 4 }; // in pixels
// Beyond this, single precision would bend a line.
static const double FARTHEST = 1e4;

typedef struct Point {
    float x, y;
} Point;

static inline float least(float a, float b) {
    return a < b ? a : b;
}

static inline float most(float a, float b) {
    return a > b ? a : b;
}

// From the path's units to pixels.
static SceneTransform to_pixels(const Pixels *pixels, Path path) {
    return (SceneTransform){path.transform.scale * pixels->from_user.scale,
                            scene_transform_apply(pixels->from_user, path.transform.offset)};
}

static inline Vector place_of(SceneTransform transform, Vector point) {
    return (Vector){point.x * transform.scale + transform.offset.x,
                    point.y * transform.scale + transform.offset.y};
}

static inline Point point_at(SceneTransform transform, Vector point, Vector origin) {
    const Vector place = place_of(transform, point);
    return (Point){(float)(place.x - origin.x), (float)(place.y - origin.y)};
}

// False if a point is far off or no number.
static bool find_bounds(Path path, SceneTransform transform, Box *bounds) {
    *bounds = (Box){FARTHEST, FARTHEST, -FARTHEST, -FARTHEST};
    for (size_t i = 0; i < path.count; i++) {
        const Vector at = place_of(transform, path.points[i]);
        if (!(fabs(at.x) < FARTHEST && fabs(at.y) < FARTHEST)) {
            return false;
        }
        *bounds = (Box){maths_min(bounds->left, at.x), maths_min(bounds->top, at.y),
                        maths_max(bounds->right, at.x), maths_max(bounds->bottom, at.y)};
    }
    return path.count > 0;
}

// A row holds, for each pixel, how much more of it is covered than of the one to its left. This
// adds a piece of an edge that crosses `height` of the row (negative upward) from `left` to
// `right`.
static inline void add_crossing(float *row, float left, float right, float height) {
    int32_t x = (int32_t)left;
    if (right > (float)(x + 1)) {
        const float slope = height / (right - left);
        for (; right > (float)(x + 1); x++) {
            const float width = (float)(x + 1) - left;
            const float part = slope * width;
            row[x] += part * width / 2;
            row[x + 1] += part - part * width / 2;
            height -= part;
            left = (float)(x + 1);
        }
    }
    const float middle = (left + right) / 2 - (float)x;
    row[x] += height - height * middle;
    row[x + 1] += height * middle;
}

static inline void add_edge(float *changes, ptrdiff_t stride, Point from, Point to) {
    const float sign = to.y > from.y ? 1 : -1;
    Point at = to.y > from.y ? from : to;
    const Point end = to.y > from.y ? to : from;
    if (end.y - at.y < 1e-6F) {
        return;
    }
    const float run = (end.x - at.x) / (end.y - at.y);
    const float low = least(at.x, end.x);
    const float high = most(at.x, end.x);
    for (int32_t y = (int32_t)at.y; at.y < end.y; y++) {
        const float below = least((float)(y + 1), end.y);
        const Point next = {least(most(at.x + run * (below - at.y), low), high), below};
        add_crossing(changes + y * stride, least(at.x, next.x), most(at.x, next.x),
                     sign * (below - at.y));
        at = next;
    }
}

static inline int32_t whole_below(double place) {
    const int32_t whole = (int32_t)place;
    return whole - (place < whole);
}

bool pixels_polygon(const Pixels *pixels, Path path, Color color) {
    const SceneTransform transform = to_pixels(pixels, path);
    Box bounds;
    if (!find_bounds(path, transform, &bounds) || bounds.right - bounds.left > LARGEST_POLYGON ||
        bounds.bottom - bounds.top > LARGEST_POLYGON) {
        return false;
    }
    const int32_t left = whole_below(bounds.left);
    const int32_t top = whole_below(bounds.top);
    const int32_t width = (int32_t)(float)(bounds.right - left) + 1;
    const int32_t height = (int32_t)(float)(bounds.bottom - top) + 1;
    const ptrdiff_t stride = width + 1;
    float changes[(LARGEST_POLYGON + 3) * (LARGEST_POLYGON + 2)];
    memset(changes, 0, (size_t)(stride * height) * sizeof *changes);
    const Vector origin = {left, top};
    Point from = point_at(transform, path.points[path.count - 1], origin);
    for (size_t i = 0; i < path.count; i++) {
        const Point to = point_at(transform, path.points[i], origin);
        add_edge(changes, stride, from, to);
        from = to;
    }
    const Box clip = pixels->clip;
    const Span rows = span_within(top, top + height, clip.top, clip.bottom);
    const Span columns = span_within(left, left + width, clip.left, clip.right);
    const uint32_t source = opaque_pixel(color);
    const float weight = (float)color.alpha * 256 / 255;
    for (int32_t y = rows.first; y < rows.end && columns.first < columns.end; y++) {
        uint32_t *row = pixels->data + y * pixels->stride;
        const float *change = changes + (y - top) * stride;
        float covered = 0;
        for (int32_t x = left; x < columns.first; x++) {
            covered += *change++;
        }
        for (int32_t x = columns.first; x < columns.end; x++) {
            covered += *change++;
            row[x] = blend(row[x], source, weight_of(least(fabsf(covered), 1) * weight));
        }
    }
    return true;
}

typedef struct Segment {
    Point from, along;
    float inverse; // of its length squared
} Segment;

static const Segment NO_SEGMENT = {.from = {-1e6F, -1e6F}};

typedef struct Pen {
    uint32_t source;
    float reach;    // from the middle of the line to where its coverage ends
    float strength; // the coverage in its middle
    float opacity;
} Pen;

static Segment segment_between(Point from, Point to) {
    const Point along = {to.x - from.x, to.y - from.y};
    return (Segment){from, along, 1 / most(along.x * along.x + along.y * along.y, 1e-9F)};
}

static inline float coverage(Pen pen, Segment segment, Point pixel) {
    const Point offset = {pixel.x - segment.from.x, pixel.y - segment.from.y};
    const float share =
        unit_clamp((offset.x * segment.along.x + offset.y * segment.along.y) * segment.inverse);
    const Point away = {offset.x - share * segment.along.x, offset.y - share * segment.along.y};
    const float inside = pen.reach - sqrtf(away.x * away.x + away.y * away.y);
    return least(most(inside, 0), pen.strength) * pen.opacity;
}

// Adds only what the segment before it has not covered, or every joint would show as a bead.
static void draw_segment(const Pixels *pixels, Pen pen, Segment segment, Segment before) {
    const Box clip = pixels->clip;
    const Point from = segment.from;
    const Point along = segment.along;
    const Span rows =
        span_within((double)(from.y + least(along.y, 0) - pen.reach) + 0.5,
                    (double)(from.y + most(along.y, 0) + pen.reach) + 0.5, clip.top, clip.bottom);
    const float per_row = 1 / (fabsf(along.y) > 1e-6F ? along.y : 1e-6F);
    for (int32_t y = rows.first; y < rows.end; y++) {
        uint32_t *row = pixels->data + y * pixels->stride;
        const float middle = (float)y + 0.5F;
        const float enters = along.x * unit_clamp((middle - pen.reach - from.y) * per_row);
        const float leaves = along.x * unit_clamp((middle + pen.reach - from.y) * per_row);
        const Span columns = span_within((double)(from.x + least(enters, leaves) - pen.reach) + 0.5,
                                         (double)(from.x + most(enters, leaves) + pen.reach) + 0.5,
                                         clip.left, clip.right);
        for (int32_t x = columns.first; x < columns.end; x++) {
            const Point pixel = {(float)x + 0.5F, middle};
            const float had = coverage(pen, before, pixel);
            const float added = most(coverage(pen, segment, pixel) - had, 0) / most(1 - had, 1e-3F);
            row[x] = blend(row[x], pen.source, weight_of(added * 256));
        }
    }
}

bool pixels_line(const Pixels *pixels, Path path, double width, Color color, uint8_t first_alpha) {
    const SceneTransform transform = to_pixels(pixels, path);
    const float wide = (float)(width * pixels->from_user.scale);
    Box bounds;
    if (!(wide <= WIDEST_LINE) || !find_bounds(path, transform, &bounds)) {
        return false;
    }
    Pen pen = {.source = opaque_pixel(color), .reach = wide / 2 + 0.5F, .strength = least(wide, 1)};
    Segment before = NO_SEGMENT;
    Point from = point_at(transform, path.points[0], (Vector){0, 0});
    for (size_t i = 1; i < path.count; i++) {
        const Point to = point_at(transform, path.points[i], (Vector){0, 0});
        const Segment segment = segment_between(from, to);
        const float share = ((float)i - 0.5F) / (float)(path.count - 1);
        pen.opacity = ((float)first_alpha + (float)(color.alpha - first_alpha) * share) / 255;
        draw_segment(pixels, pen, segment, before);
        before = segment;
        from = to;
    }
    return true;
}
