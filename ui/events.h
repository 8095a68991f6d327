// SDL's events, queued in the order in which they happened, and the names of keys.
#pragma once

#include "ui/input.h"

#include <SDL.h>

typedef enum EventKind {
    EVENT_NONE,
    EVENT_REFRESH, // a wake, or a change to the window
    EVENT_MOVE,
    EVENT_PRESS,
    EVENT_RELEASE,
    EVENT_WHEEL,
    EVENT_KEY,
    EVENT_DROP,
    EVENT_CLOSE,
} EventKind;

typedef struct Event {
    EventKind kind;
    Vector position; // in SDL's units
    UiModifiers modifiers;
    UiButton button;
    uint8_t clicks;
    double wheel;
    SDL_Keycode key;
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE]; // what the key types
    char *file;                              // owned
} Event;

typedef struct Events {
    LIST(Event) queue;
    // As of the newest event. SDL's own state runs ahead of the queue on slow frames.
    Vector position;
    UiModifiers modifiers;
} Events;

// Queues all that has happened, after waiting up to this long if nothing has.
void events_gather(Events *events, double seconds);
Event events_take(Events *events);
void events_free(Events *events);

// `keys` is as for ui_shortcut(), or NULL.
bool event_matches(const Event *event, const char *keys);
// Appends the keys as people read them.
void keys_describe(const char *keys, Text *out);
