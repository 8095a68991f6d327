// The viewer's end of the link to biotope-inspect.
#pragma once

#include "core/worlds/genotype.h"
#include "ui/peer.h"

// Where a timeline stands.
typedef struct Moment {
    const char *path; // of the recording
    int64_t tick;
    int64_t revision; // the player's
    Id solo;          // the genotype that plays alone; 0 in the run, whose ids are others
} Moment;

// All zeros is no link.
typedef struct InspectorLink {
    Peer *peer;
    char *told; // the last line on where the timeline stands
    Id solo;    // that the inspected creature is from
} InspectorLink;

// Shows a creature in the linked inspector, and starts one if there is none.
bool inspector_link_show(InspectorLink *link, Ui *ui, Moment moment, Id id,
                         Diagnostics *diagnostics);
// After that has succeeded: turns the inspector to one of its panels, such as "why".
void inspector_link_ask(InspectorLink *link, const char *panel);
// Tells the inspector, if the moment is news to it. Never waits.
void inspector_link_keep_up(InspectorLink *link, Moment moment);
// Call it in each frame. Notices when the inspector has closed, once its lines have been read.
void inspector_link_poll(InspectorLink *link);
// Leaves the inspector running.
void inspector_link_close(InspectorLink *link);
