#include "viewer/creatures/hover.h"

static const double HELD_SECONDS = 3;

Id hover_subject(Hover *hover, Vector pointer, Id picked, double time) {
    if (pointer.x != hover->pointer.x || pointer.y != hover->pointer.y) {
        *hover = (Hover){pointer, picked, time};
    }
    return hover->held != 0 && time < hover->since + HELD_SECONDS ? hover->held : picked;
}
