// What the files of this folder share.
#pragma once

#include "core/run/watching/facets.h"
#include "formats/recording/lifespan.h"
#include "viewer/creatures/hover.h"
#include "viewer/viewer.h"

// What to do once a lifespan is known.
typedef enum LifeErrand { ERRAND_NONE, ERRAND_OFFER, ERRAND_BIRTH, ERRAND_DEATH } LifeErrand;

typedef struct LifeSearch {
    BackgroundJob *job; // while it runs, `span` and `is_known` are its own
    Id id;
    uint64_t history; // that was searched
    int64_t last_tick;
    Lifespan span;
    bool is_known;
    LifeErrand errand;
} LifeSearch;

enum { MOST_LISTED_CHILDREN = 12 };

// Of the selection, in the frame shown.
typedef struct Kin {
    uint64_t version;
    Id children[MOST_LISTED_CHILDREN];
    size_t living_children;
    Id nearest;
    double distance;
} Kin;

enum { LIVING_COLUMNS = 3 };

typedef struct Living {
    UiTable table;
    Facet columns[LIVING_COLUMNS]; // the last is the user's choice
    LIST(size_t) bodies;           // the indices of the living
    uint64_t version;
    Id marked; // the selection, when the table last followed it
} Living;

// A dialog that lists facets, and runs a command with the one chosen.
typedef struct Picker {
    const char *title; // NULL while it is shut
    const char *command;
    const char *none; // the label for choosing no facet; or NULL
    Facets facets;
    Text filter;
    UiTable table;
    bool is_new;
} Picker;

struct CreatureTools {
    LifeSearch life;
    Kin kin;
    Living living;
    Picker picker;
    Hover hover;
    bool was_followed;
    bool wants_find; // the field is to get the focus
};

extern const CommandTable CREATURE_COMMANDS;

// Runs "COMMAND ID".
void creature_do(Viewer *viewer, const char *command, Id id);
// One line, such as "block 7 · energy 120 · age 31". The caller frees it.
char *creature_summary(const Viewer *viewer, const Body *body);
// The facets of the selection, or else of the best creature.
void creature_facets(const Viewer *viewer, Facets *facets);

void life_search(Viewer *viewer, Id id, LifeErrand errand);
void life_update(Viewer *viewer);
const Lifespan *life_known(const Viewer *viewer, Id id); // or NULL
void life_describe(const Lifespan *span, Text *out);     // "was born at tick 5, and ..."
void life_dialog(Viewer *viewer);

void family_rows(Viewer *viewer, Rect *content);
void genome_rows(Ui *ui, Rect *content, const Genome *genome);

void living_open(Viewer *viewer);
void living_sort(Living *living, const Facet *facet, bool descending);
void living_panel(Viewer *viewer, Rect rect);

void picker_open(Viewer *viewer, const char *title, const char *command, const char *none);
void picker_close(Picker *picker);
void picker_dialog(Viewer *viewer);
