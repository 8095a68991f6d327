// The camera of an export, and the picture that it takes of a frame.
#pragma once

#include "formats/figures/scene/scene_painter_file.h"
#include "viewer/spatial.h"

typedef struct Shot {
    Sight sight;
    bool dark;
    bool follows;  // the sight's creature
    bool is_aimed; // if not, set it by shot_take_in()
    bool is_spatial;
    Box box;       // of a flat world; all of it is in the picture
    double margin; // around the box, as a share of the picture's shorter side
    Orbit orbit;   // in three dimensions
    Vector size;   // of the picture, with its key
} Shot;

// Widens the camera to the whole world in this frame or, if it follows, to that creature.
void shot_take_in(Shot *shot, const Frame *frame);
// Gives an aimed shot that has no size an even one, in the shape of what it shows.
void shot_choose_size(Shot *shot, const Frame *frame);
// Moves a camera that follows a share of the way to its creature, if that is in the frame.
void shot_follow(Shot *shot, const Frame *frame, double share);
// The width of what an aimed shot shows, over its height.
double shot_shape(const Shot *shot);
// Aims it as --view says: LEFT,TOP,RIGHT,BOTTOM, or X,Y,Z,REACH if the shot is spatial.
bool shot_aim_at(Shot *shot, const char *view, Diagnostics *diagnostics);
// The same text of an aimed shot, rounded to a thousandth of a unit. The caller frees it.
char *shot_view_text(const Shot *shot);
// As shot_draw(), but the picture fills the size and leaves no room for a key.
SceneTransform shot_draw_bare(const Shot *shot, const Frame *frame, Scene *scene);
// Replaces the scene by what the camera sees, for scene_file_paint() or scene_file_write().
SceneTransform shot_draw(const Shot *shot, const Frame *frame, Scene *scene);
