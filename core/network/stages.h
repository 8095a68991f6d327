// Some creatures decide in stages: networks that are asked in turn, until one ends the move.
#pragma once

#include "core/network/evaluate.h"

typedef enum StageFate {
    STAGE_NOT_REACHED,
    STAGE_NO_SUBJECT, // reached, with nothing to be asked about
    STAGE_PASSES,     // it chose nothing, or to do nothing
    STAGE_FUTILE,     // its choice would do nothing, such as fighting the dead, and so it passes
    STAGE_LEADS_ON,   // it took up its subject, for another stage to act on
    STAGE_MAY_END,    // a tie: chance decides whether the move ends here
    STAGE_ENDS,
} StageFate;

// What one stage is asked, and how that ends.
typedef struct StageView {
    const NetworkState *state; // after its step
    bool has_subject;          // counts only for a network with a subject
    StageFate fate;
} StageView;

bool networks_are_stages(const Networks *networks);
// What comes of a stage that takes this choice.
StageFate stage_fate_of_choice(const Network *network, const NetworkState *state, size_t node);
// Sets the fate of each stage, starting from the first. `stages` has an entry for each network.
void stages_follow(const Networks *networks, StageView *stages);
// Whether two inputs, of any of a creature's networks, always have the same value within a move.
bool inputs_are_same(const Network *a, size_t a_node, const Network *b, size_t b_node);
