// Detail is recomputed, not stored: replay a step with an observer to learn what happened in it.
// An observer never changes a result, and is called on the thread that steps.
#pragma once

#include "core/worlds/genotype.h"

// One evaluation of a network. A NetworkState with `before` as its values, these draws and this
// memory, stepped once, gives `after`. The arrays are as there, and last only for the call.
typedef struct Decision {
    Id creature;
    Id subject;     // the body that the inputs describe, or 0
    size_t network; // index among the creature's networks
    size_t node_count;
    const double *before; // the inputs as sensed, and the other nodes as the last step left them
    const double *draws;  // NULL where the world has no noise
    const double *after;
    size_t chosen;        // the choice taken, or NOT_FOUND
    bool tie;             // it was drawn at random among equals
    const double *memory; // NULL where no node has any
} Decision;

typedef enum EventKind { EVENT_BIRTH, EVENT_DEATH, EVENT_BITE } EventKind;

typedef struct Event {
    EventKind kind;
    Id creature;
    Id other;      // the parent, the killer or the bitten; or 0
    size_t cause;  // of a death: an index into WorldType.death_causes
    double amount; // energy bitten
    bool mutant;   // of a birth
} Event;

// Make this the first member of a struct that holds what you gather. Either function may be NULL.
typedef struct Observer Observer;
struct Observer {
    void (*on_decision)(Observer *observer, const Decision *decision);
    void (*on_event)(Observer *observer, const Event *event);
};
