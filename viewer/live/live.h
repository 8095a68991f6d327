// What the files of the viewer's controls over time and over the world share.
#pragma once

#include "viewer/live/bookmarks.h"
#include "viewer/viewer.h"

// While it is armed, a click in the scene adds something there, or does an action.
typedef struct Tool {
    bool is_armed;
    char *what;                  // as `add` takes it; NULL until it is first armed
    const Action *action;        // or NULL, if it adds
    size_t file_size, file_turn; // a file of several creatures gives them one after another
    Vector cross;                // where Enter places, from the middle of the stage
    Vector pointer;              // in the last frame
} Tool;

// A slider's value on its way to the world, which hears of it only when the slider rests.
typedef struct Draft {
    enum { DRAFT_NONE, DRAFT_DRAGGED, DRAFT_KEYED, DRAFT_SENT } state;
    size_t parameter;
    double value;
    double until; // when a keyed one is sent, or a sent one given up
} Draft;

typedef enum Section {
    SECTION_STATUS,
    SECTION_ACTIONS,
    SECTION_PARAMETERS,
    SECTION_SERIES,
    SECTION_COUNT,
} Section;

struct Live {
    Bookmarks bookmarks;
    Marks marks;
    uint64_t marks_version; // of what they were gathered from; 0 has them gathered anew
    bool is_naming, needs_focus;
    int64_t naming_tick;
    Text name; // of the bookmark being named

    bool shows_rates, was_playing;
    double played_seconds;
    double legend_width; // of the timeline's legend as last painted, with its margin
    bool tails;          // keeps to the end of a recording that grows
    int64_t tail_tick;   // where that last put the player
    bool drags_loop;

    Tool tool;
    Draft draft;
    Text filter;
    bool is_folded[SECTION_COUNT];

    LIST(size_t) discarded; // branches that may go with the closing under way
};

// time_commands.c
bool command_play(CommandCall *call);
bool command_pause(CommandCall *call);
bool command_step(CommandCall *call);
bool command_goto(CommandCall *call);
bool command_speed(CommandCall *call);
bool command_loop(CommandCall *call);
bool command_tail(CommandCall *call);
bool command_rates(CommandCall *call);
// Takes a recorded tick, with or without commas, "start" or "end".
bool live_parse_tick(const Player *player, const char *text, int64_t *tick,
                     Diagnostics *diagnostics);
void live_go_to(Viewer *viewer, int64_t tick); // and pauses
void time_update(Viewer *viewer);

// mark_commands.c
bool command_bookmark(CommandCall *call);
bool command_unbookmark(CommandCall *call);
bool command_mark(CommandCall *call);
bool command_marks(CommandCall *call);
void marks_update(Viewer *viewer);
void bookmark_dialog(Viewer *viewer);

// world_commands.c
bool command_set(CommandCall *call);
bool command_do(CommandCall *call);
bool command_add(CommandCall *call);
bool command_remove(CommandCall *call);
// An error while a genotype plays alone in the run's place.
bool live_require_run(CommandCall *call);
const Action *live_require_action(const WorldType *world, const char *name,
                                  Diagnostics *diagnostics);
// How many creatures or bodies `add WHAT` has to choose from; 0 after an error.
size_t live_count_addable(const Viewer *viewer, const char *what, Diagnostics *diagnostics);

// tool.c
bool command_tool(CommandCall *call);
void tool_update(Viewer *viewer);
void tool_overlay(Viewer *viewer, Rect stage);
void tool_free(Tool *tool);

// branches.c
bool command_branch(CommandCall *call);
bool command_reset(CommandCall *call);
char *branch_name(const Player *player, size_t line); // the caller frees it
bool branch_is_unsaved(const Player *player, size_t line);
void branches_add_marks(const Player *player, Marks *marks);
void branches_title(Viewer *viewer, Rect *row);

// saving.c
bool command_save(CommandCall *call);
bool command_save_experiment(CommandCall *call);
UiChoice live_may_close(Viewer *viewer);

// world_tab.c, parameters.c
void world_tab(Viewer *viewer, Rect rect);
void parameters_show(Viewer *viewer, Rect *content);
void parameters_update(Viewer *viewer);

// run_panel.c: the two halves of run_panel()
void status_rows(Viewer *viewer, Rect *content);
void series_rows(Viewer *viewer, Rect *content);

// Runs a command made of these words, as viewer_do() does.
#define LIVE_DO(viewer, ...) live_do_words((viewer), (const char *const[]){__VA_ARGS__, NULL})
bool live_do_words(Viewer *viewer, const char *const *words);
