// The viewer's end of the link to biotope-inspect.
#pragma once

#include "core/worlds/genotype.h"
#include "ui/peer.h"

// All zeros is no link.
typedef struct InspectorLink {
    Peer *peer;
    char *path; // of the recording that the inspector has open
} InspectorLink;

// Shows a creature at a tick in the linked inspector, and starts one if there is none for
// this recording.
bool inspector_link_show(InspectorLink *link, Ui *ui, const char *recording_path, int64_t tick,
                         Id id, Diagnostics *diagnostics);
// Call it in each frame. Notices when the inspector has closed.
void inspector_link_poll(InspectorLink *link);
// Leaves the inspector running.
void inspector_link_close(InspectorLink *link);
