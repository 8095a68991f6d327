// Time and interventions, as the window meets them: commands, menus and completion.
#include "formats/disk/user_folders.h"
#include "viewer/live/live.h"

static const WindowCommand COMMANDS[] = {
    {"play", "[back]", "play forward, or backward", 0, 1, command_play},
    {"pause", NULL, "stop playing", 0, 0, command_pause},
    {"step", "[TICKS]", "pause, and go on by one tick or more; back if negative", 0, 1,
     command_step},
    {"goto", "TICK|start|end", "pause at a tick", 1, 1, command_goto},
    {"speed", "[TICKS|fastest]", "set the ticks played in a second", 0, 1, command_speed},
    {"loop", "[FIRST LAST|from|to|off]", "play round a range; from and to take the tick shown", 0,
     2, command_loop},
    {"tail", "[on|off]", "keep to the end of a recording that is still being written", 0, 1,
     command_tail},
    {"rates", "[on|off]", "show the update rate and the wall clock", 0, 1, command_rates},
    {"bookmark", "[NAME]", "name the tick shown", 0, SIZE_MAX, command_bookmark},
    {"unbookmark", "[NAME]", "remove a bookmark, or the one at the tick shown", 0, SIZE_MAX,
     command_unbookmark},
    {"mark", "NAME|next|previous", "go to a bookmark, or to the nearest mark of any kind", 1,
     SIZE_MAX, command_mark},
    {"marks", NULL, "list the interventions, extinctions, branch points and bookmarks", 0, 0,
     command_marks},
    {"set", "PARAMETER [VALUE]", "change a parameter from the tick shown on, or tell its value", 1,
     2, command_set},
    {"do", "ACTION [X Y]", "do one of the world's actions", 1, 3, command_do},
    {"add", "creature|selected|KIND|FILE [X Y]", "add a creature or another body", 1, 3,
     command_add},
    {"remove", "[ID]", "remove a body, or the selected one", 0, 1, command_remove},
    {"tool", "[WHAT|do ACTION|off]", "let clicks in the scene add, as add does, or do an action", 0,
     2, command_tool},
    {"branch", "[NUMBER|original|next]", "go to a branch, or list them", 0, 1, command_branch},
    {"reset", NULL, "start the run anew, and keep the present one as a branch", 0, 0,
     command_reset},
    {"save", "[FILE]", "save the run so far as a recording", 0, 1, command_save},
    {"save-experiment", "[FILE]", "save the start and the interventions as an experiment file", 0,
     1, command_save_experiment},
};
static const CommandTable COMMAND_TABLE = {COMMANDS, COUNT_OF(COMMANDS)};

bool live_do_words(Viewer *viewer, const char *const *words) {
    Text line = {0};
    for (; *words != NULL; words++) {
        words_append_quoted(&line, *words);
    }
    const bool is_done = viewer_do(viewer, text_string(&line));
    text_free(&line);
    return is_done;
}

static void live_open(Viewer *viewer) {
    viewer->live = NEW(Live);
    char *folder = user_data_path("bookmarks");
    Diagnostics diagnostics = {0};
    bookmarks_open(&viewer->live->bookmarks, folder, viewer->player.experiment, &diagnostics);
    viewer_report(viewer, &diagnostics);
    free(folder);
    marks_update(viewer);
}

static void live_close(Viewer *viewer) {
    Live *live = viewer->live;
    bookmarks_free(&live->bookmarks);
    marks_free(&live->marks);
    text_free(&live->name);
    text_free(&live->filter);
    tool_free(&live->tool);
    LIST_FREE(&live->discarded);
    free(live);
    viewer->live = NULL;
}

static void live_update(Viewer *viewer) {
    time_update(viewer);
    parameters_update(viewer);
    tool_update(viewer);
    marks_update(viewer);
}

static void live_menu(Viewer *viewer, MenuName menu, MenuItems *items) {
    const Live *live = viewer->live;
    const Player *player = &viewer->player;
    if (menu == MENU_VIEW) {
        LIST_PUSH(items,
                  (MenuItem){"Update rate and clock", "rates", "U", .ticked = live->shows_rates});
    }
    if (menu != MENU_RUN) {
        return;
    }
    const MenuItem run[] = {
        {"Save the run…", "save", .key = "Ctrl+S"},
        {"Save as an experiment…", "save-experiment", .key = "Ctrl+Shift+S"},
        {"Reset", "reset", .key = "Ctrl+R"},
        {"Next branch", "branch next", "Ctrl+B", .disabled = player->lines.count < 2},
        {"Remove the selected body", "remove", "Delete", .disabled = !viewer->selection.present},
        {"Bookmark…", "bookmark", .key = "M"},
        {"Previous mark", "mark previous", .key = "PageUp"},
        {"Next mark", "mark next", .key = "PageDown"},
        {"Loop from here", "loop from", .key = "["},
        {"Loop to here", "loop to", .key = "]"},
        {"Loop", "loop", "\\", .ticked = player->loop.is_on},
        {"Keep to the growing end", "tail", "E", live->tails, .disabled = !player->is_following},
    };
    for (size_t i = 0; i < COUNT_OF(run); i++) {
        LIST_PUSH(items, run[i]);
    }
}

static void offer(Words *candidates, const char *const *words) {
    for (; words != NULL && *words != NULL; words++) {
        LIST_PUSH(candidates, string_copy(*words));
    }
}

static void offer_fixed_words(const char *command, Words *candidates) {
    static const struct {
        const char *command, *words[6];
    } FIXED[] = {{"play", {"back", "forward"}},
                 {"goto", {"start", "end"}},
                 {"speed", {"fastest"}},
                 {"loop", {"from", "to", "off"}},
                 {"tail", {"on", "off"}},
                 {"rates", {"on", "off"}},
                 {"mark", {"next", "previous"}},
                 {"branch", {"original", "next"}},
                 {"add", {"creature", "selected"}},
                 {"tool", {"creature", "selected", "file", "do", "off"}}};
    for (size_t i = 0; i < COUNT_OF(FIXED); i++) {
        offer(candidates, string_equal(FIXED[i].command, command) ? FIXED[i].words : NULL);
    }
}

static void offer_settings(const FieldTable *table, char *const *before, size_t count,
                           Words *candidates) {
    static const char *const TRUTHS[] = {"true", "false", NULL};
    for (size_t i = 0; count == 1 && i < table->count; i++) {
        if (!table->fields[i].start_only) {
            LIST_PUSH(candidates, string_copy(table->fields[i].name));
        }
    }
    const size_t index = count == 2 ? fields_find(table, before[1]) : NOT_FOUND;
    if (index != NOT_FOUND) {
        const Field *field = &table->fields[index];
        offer(candidates, field->type == FIELD_BOOL ? TRUTHS : field->choices);
    }
}

static void live_complete(Viewer *viewer, char *const *before, size_t count, Words *candidates) {
    const WorldType *world = viewer->player.experiment->world;
    const char *command = before[0];
    if (string_equal(command, "set")) {
        offer_settings(&world->parameters, before, count, candidates);
    } else if (string_equal(before[count - 1], "do")) {
        for (const Action *action = world->actions; action != NULL && action->name != NULL;
             action++) {
            LIST_PUSH(candidates, string_copy(action->name));
        }
    }
    if (count != 1) {
        return;
    }
    offer_fixed_words(command, candidates);
    if (string_equal(command, "add") || string_equal(command, "tool")) {
        offer(candidates, world->body_kinds);
    } else if (string_equal(command, "mark") || string_equal(command, "unbookmark")) {
        const Marks *marks = &viewer->live->marks;
        for (size_t i = 0; i < marks->count; i++) {
            if (marks->items[i].kind == MARK_BOOKMARK) {
                LIST_PUSH(candidates, string_copy(marks->items[i].label));
            }
        }
    }
}

const Feature LIVE_FEATURE = {.open = live_open,
                              .close = live_close,
                              .update = live_update,
                              .tabs[TAB_WORLD] = world_tab,
                              .title = branches_title,
                              .overlay = tool_overlay,
                              .dialogs = bookmark_dialog,
                              .menu = live_menu,
                              .may_close = live_may_close,
                              .commands = &COMMAND_TABLE,
                              .complete = live_complete};
