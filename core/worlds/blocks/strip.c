#include "core/worlds/blocks/strip.h"

#include "core/worlds/blocks/cells.h"

// A look may write a packet's worth past what it finds.
void strip_widen_sight(Strip *strip, size_t blocks) {
    Sight *sight = &strip->sight;
    if (blocks + PACKET_LANES > sight->capacity) {
        sight->capacity = blocks + PACKET_LANES;
        RESIZE(sight->indices, sight->capacity);
        RESIZE(sight->distances, sight->capacity);
        RESIZE(sight->shortlist, sight->capacity);
        RESIZE(sight->facts, sight->capacity);
    }
}

void strip_free(Strip *strip) {
    LIST_FREE(&strip->turns);
    LIST_FREE(&strip->deaths);
    free(strip->sight.indices);
    free(strip->sight.distances);
    free(strip->sight.facts);
    free(strip->sight.shortlist);
}
