// What the start screen offers.
#pragma once

#include "core/base/memory.h"
#include "viewer/start/thumbnail.h"

typedef enum Shelf {
    SHELF_RECENT,
    SHELF_WORLDS,
    SHELF_PRESETS,
    SHELF_EXPERIMENTS,
    SHELF_CREATURES,
    SHELF_COUNT,
} Shelf;

typedef struct Card {
    Shelf shelf;
    char *name; // of its control
    char *title;
    char *aside;         // beside the title; or NULL
    char *summary;       // NULL leaves it to the thumbnail
    char *source;        // as for opening_read()
    const char *setting; // NAME=VALUE, or NULL
    bool has_form;
    Thumbnail thumbnail;
} Card;

typedef LIST(Card) Cards;

// `samples_folder` may be NULL.
Cards cards_gather(const char *samples_folder);
void cards_free(Cards *cards);
