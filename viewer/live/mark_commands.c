// Keeping the timeline's marks, going to them, and naming bookmarks.
#include "core/base/hash.h"
#include "core/base/numbers.h"
#include "viewer/live/live.h"

enum { DIALOG_WIDTH = 360, MOST_LISTED = 200 };

void marks_update(Viewer *viewer) {
    Live *live = viewer->live;
    const Player *player = &viewer->player;
    const Experiment *experiment = player->experiment;
    const Samples *samples = &player->samples;
    const bool is_extinct = samples->count > 0 && samples->items[samples->count - 1].alive == 0;
    // While it plays, once a second will do to catch an extinction that was soon undone.
    const uint64_t growth =
        (uint64_t)(player_is_busy(player) ? -1 - (int64_t)viewer->time : player->last_tick);
    uint64_t version = hash_integer(viewer->showing, (uint64_t)player->revision);
    version = hash_integer(hash_integer(version, experiment->interventions.count), is_extinct);
    version = hash_integer(version, growth) | 1;
    if (version == live->marks_version) {
        return;
    }
    live->marks_version = version;
    marks_free(&live->marks);
    if (solo_is_on(&viewer->solo)) {
        return;
    }
    marks_add_interventions(&live->marks, experiment);
    // A world with a gene pool lives on in it while nobody is out.
    if (experiment->world->gene_pool_size == NULL) {
        marks_add_extinctions(&live->marks, samples);
    }
    branches_add_marks(player, &live->marks);
    marks_add_bookmarks(&live->marks, &live->bookmarks, experiment);
}

static bool set_bookmark(Viewer *viewer, int64_t tick, const char *name, Diagnostics *diagnostics) {
    Live *live = viewer->live;
    const bool is_set =
        bookmarks_set(&live->bookmarks, viewer->player.experiment, tick, name, diagnostics);
    live->marks_version = 0;
    marks_update(viewer);
    return is_set;
}

static char *join_arguments(const CommandCall *call) {
    Text text = {0};
    for (size_t i = 0; i < call->count; i++) {
        text_printf(&text, i > 0 ? " %s" : "%s", call->arguments[i]);
    }
    return text_release(&text);
}

static const char *name_at(const Viewer *viewer, int64_t tick) {
    return bookmarks_name_at(&viewer->live->bookmarks, viewer->player.experiment, tick);
}

bool command_bookmark(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    Live *live = viewer->live;
    if (!live_require_run(call)) {
        return false;
    }
    const int64_t tick = player_position(&viewer->player);
    if (call->count == 0) {
        const char *old = name_at(viewer, tick);
        text_clear(&live->name);
        text_append(&live->name, old != NULL ? old : "Bookmark");
        live->naming_tick = tick;
        live->is_naming = live->needs_focus = true;
        return true;
    }
    char *name = join_arguments(call);
    const bool is_set = set_bookmark(viewer, tick, name, call->diagnostics);
    if (is_set) {
        text_printf(&call->reply, "Bookmarked tick %s", number_grouped(tick).text);
    }
    free(name);
    return is_set;
}

// The tick of the bookmark that the arguments name; or -1, with an error.
static int64_t require_bookmark(CommandCall *call) {
    const Marks *marks = &viewer_of(call)->live->marks;
    char *name = join_arguments(call);
    NearestName nearest = {.wanted = name};
    int64_t tick = -1;
    for (size_t i = 0; tick < 0 && i < marks->count; i++) {
        if (marks->items[i].kind == MARK_BOOKMARK) {
            nearest_name_offer(&nearest, marks->items[i].label);
            tick = string_equal_loosely(marks->items[i].label, name) ? marks->items[i].tick : -1;
        }
    }
    if (tick < 0) {
        diagnostic_suggest(diagnose_error(call->diagnostics, "no bookmark is named \"%s\"", name),
                           &nearest);
    }
    free(name);
    return tick;
}

bool command_unbookmark(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    const int64_t tick =
        call->count > 0 ? require_bookmark(call) : player_position(&viewer->player);
    if (tick < 0 || !live_require_run(call)) {
        return false;
    }
    if (name_at(viewer, tick) == NULL) {
        diagnose_error(call->diagnostics, "tick %s has no bookmark", number_grouped(tick).text);
        return false;
    }
    return set_bookmark(viewer, tick, NULL, call->diagnostics);
}

bool command_mark(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    const Player *player = &viewer->player;
    const bool is_next = call->count == 1 && string_equal(call->arguments[0], "next");
    if (!is_next && !(call->count == 1 && string_equal(call->arguments[0], "previous"))) {
        const int64_t tick = require_bookmark(call);
        if (tick > player->last_tick) {
            diagnose_error(call->diagnostics, "the run has not yet reached tick %s",
                           number_grouped(tick).text);
        } else if (tick >= 0) {
            live_go_to(viewer, tick);
        }
        return tick >= 0 && tick <= player->last_tick;
    }
    const Mark *mark =
        marks_beside(&viewer->live->marks, player_position(player), is_next ? 1 : -1);
    if (mark == NULL || mark->tick > player->last_tick) {
        text_printf(&call->reply, "There is no %s mark", is_next ? "later" : "earlier");
        return true;
    }
    live_go_to(viewer, mark->tick);
    text_printf(&call->reply, "Tick %s: %s", number_grouped(mark->tick).text, mark->label);
    return true;
}

bool command_marks(CommandCall *call) {
    const Marks *marks = &viewer_of(call)->live->marks;
    for (size_t i = 0; i < marks->count && i < MOST_LISTED; i++) {
        text_printf(&call->reply, "%11s  %s\n", number_grouped(marks->items[i].tick).text,
                    marks->items[i].label);
    }
    if (marks->count > MOST_LISTED) {
        text_printf(&call->reply, "and %zu more", marks->count - MOST_LISTED);
    } else if (marks->count == 0) {
        text_append(&call->reply, "There are no marks");
    }
    return true;
}

void bookmark_dialog(Viewer *viewer) {
    Ui *ui = viewer->ui;
    Live *live = viewer->live;
    if (!live->is_naming) {
        return;
    }
    char *title = string_printf("Bookmark at tick %s", number_grouped(live->naming_tick).text);
    Rect inside = ui_dialog_begin(ui, title, DIALOG_WIDTH, 2 * UI_CONTROL_HEIGHT + UI_PADDING);
    free(title);
    if (live->needs_focus) {
        ui_focus(ui, "bookmark-name");
        live->needs_focus = false;
    }
    const UiTyped typed = ui_text_field(ui, rect_cut_top(&inside, UI_CONTROL_HEIGHT),
                                        (UiControl){.name = "bookmark-name", .label = "Name"},
                                        text_string(&live->name));
    if (typed.committed) {
        text_clear(&live->name);
        text_append(&live->name, typed.text);
    }
    Rect row = rect_cut_bottom(&inside, UI_CONTROL_HEIGHT);
    const bool removes =
        name_at(viewer, live->naming_tick) != NULL &&
        ui_button_left(ui, &row, (UiControl){.name = "answer/Remove", .label = "Remove"});
    const bool cancels =
        ui_button_right(ui, &row, (UiControl){.name = "answer/Cancel", .label = "Cancel"});
    const bool keeps =
        ui_button_right(ui, &row,
                        (UiControl){.name = "answer/Keep", .label = "Keep", .primary = true}) ||
        typed.entered;
    live->is_naming = !(ui_dialog_end(ui) || typed.cancelled || cancels || removes || keeps);
    if (removes || keeps) {
        Diagnostics diagnostics = {0};
        const char *name = live->name.length > 0 ? text_string(&live->name) : "Bookmark";
        set_bookmark(viewer, live->naming_tick, removes ? NULL : name, &diagnostics);
        viewer_report(viewer, &diagnostics);
    }
}
