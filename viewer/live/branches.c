// The histories of one opened run: the original, its branches, and fresh starts.
#include "core/base/numbers.h"
#include "viewer/live/live.h"

enum { CHOICE_WIDTH = 112, BADGE_HEIGHT = 20 };

char *branch_name(const Player *player, size_t line) {
    const bool is_branch = player->lines.items[line].parent != NOT_FOUND;
    return line == 0 ? string_copy("Original")
                     : string_printf("%s %zu", is_branch ? "Branch" : "Restart", line);
}

bool branch_is_unsaved(const Player *player, size_t line) {
    return line == player->line ? player->is_unsaved : player->lines.items[line].is_unsaved;
}

static char *describe(const Player *player, size_t line) {
    const PlayerLine *branch = &player->lines.items[line];
    char *name = branch_name(player, line);
    if (branch->parent == NOT_FOUND) {
        return name;
    }
    char *parent = branch_name(player, branch->parent);
    char *text =
        string_printf("%s leaves %s at tick %s", name, parent, number_grouped(branch->tick).text);
    free(parent);
    free(name);
    return text;
}

static void add_mark(const Player *player, size_t line, Marks *marks) {
    char *label = describe(player, line);
    marks_add(marks, MARK_BRANCH, player->lines.items[line].tick, label);
    free(label);
}

// Where this history left those before it, and where others leave it.
void branches_add_marks(const Player *player, Marks *marks) {
    const PlayerLine *lines = player->lines.items;
    int64_t shared = INT64_MAX;
    for (size_t line = player->line; lines[line].parent != NOT_FOUND; line = lines[line].parent) {
        if (lines[line].tick <= shared) {
            shared = lines[line].tick;
            add_mark(player, line, marks);
        }
    }
    for (size_t line = 0; line < player->lines.count; line++) {
        if (lines[line].parent == player->line) {
            add_mark(player, line, marks);
        }
    }
    const Origin *origin = recording_origin(player->recording);
    if (player->line == 0 && origin->file != NULL) {
        char *label = string_printf("Branched from %s", origin->file);
        marks_add(marks, MARK_BRANCH, origin->tick, label);
        free(label);
    }
}

static void list_branches(const Player *player, Text *out) {
    for (size_t i = 0; i < player->lines.count; i++) {
        const bool is_shown = i == player->line;
        char *text = describe(player, i);
        text_printf(
            out, "%s; ends at %s%s%s\n", text,
            number_grouped(is_shown ? player->last_tick : player->lines.items[i].last_tick).text,
            branch_is_unsaved(player, i) ? "; not saved" : "", is_shown ? "; shown" : "");
        free(text);
    }
}

// The tick stays where the other history has it, so that the two can be compared.
bool command_branch(CommandCall *call) {
    Player *player = &viewer_of(call)->player;
    if (!live_require_run(call)) {
        return false;
    }
    if (call->count == 0) {
        list_branches(player, &call->reply);
        return true;
    }
    const char *word = call->arguments[0];
    uint64_t line = string_equal(word, "next") ? (player->line + 1) % player->lines.count : 0;
    if (!string_equal(word, "next") && !string_equal_loosely(word, "original") &&
        !(number_parse_unsigned(word, &line) && line < player->lines.count)) {
        diagnostic_hint(diagnose_error(call->diagnostics, "there is no branch \"%s\"", word),
                        "\"branch\" lists them");
        return false;
    }
    const int64_t tick = player_position(player);
    if (line != player->line && !player_switch(player, (size_t)line, call->diagnostics)) {
        return false;
    }
    player_seek(player, tick);
    char *text = describe(player, player->line);
    text_printf(&call->reply, "Now showing: %s", text);
    free(text);
    return true;
}

bool command_reset(CommandCall *call) {
    Viewer *viewer = viewer_of(call);
    if (!live_require_run(call) || !player_restart(&viewer->player, call->diagnostics)) {
        return false;
    }
    selection_set(&viewer->selection, viewer->player.frame, 0);
    text_append(&call->reply, "Started anew. The run before is kept among the branches.");
    return true;
}

static void show_choice(Viewer *viewer, Rect *row) {
    const Player *player = &viewer->player;
    Words names = {0};
    for (size_t i = 0; i < player->lines.count; i++) {
        LIST_PUSH(&names, branch_name(player, i));
    }
    char *tip = describe(player, player->line);
    size_t chosen = player->line;
    if (ui_dropdown(viewer->ui, rect_cut_right(row, CHOICE_WIDTH),
                    (UiControl){.name = "branch", .tip = tip},
                    (UiChoices){(const char *const *)names.items, names.count}, &chosen)) {
        LIVE_DO(viewer, "branch", number_exact((double)chosen).text);
    }
    rect_cut_right(row, UI_GAP);
    free(tip);
    words_free(&names);
}

static void show_badge(Viewer *viewer, Rect *row) {
    Ui *ui = viewer->ui;
    const Theme *theme = ui_theme(ui);
    const Player *player = &viewer->player;
    const bool is_over = player->has_ended && player_position(player) == player->last_tick;
    const bool is_now = !player->has_ended && !player_would_branch(player);
    const char *label = is_over ? "ENDED" : is_now ? "LIVE" : "PAST";
    const char *tip = is_over  ? "The world has ended by its rules"
                      : is_now ? "The world runs here, and is recorded"
                               : "An earlier tick of a live run. End goes to the present.";
    const UiStyle style = {UI_FONT_BOLD, UI_TEXT_SMALL, is_now ? theme->on_accent : theme->text,
                           UI_ALIGN_CENTRE};
    const double width = ui_text_width(ui, "ENDED", style) + UI_GAP;
    const Rect rect = rect_centred(rect_cut_right(row, width), width, BADGE_HEIGHT);
    rect_cut_right(row, UI_GAP);
    ui_interact(ui, rect, (UiControl){.name = "live-badge", .tip = tip, .no_focus = true});
    ui_fill(ui, rect, UI_RADIUS, is_now ? theme->accent : theme->border);
    ui_label(ui, rect, label, style);
    ui_mark(ui, "live", rect, label);
}

void branches_title(Viewer *viewer, Rect *row) {
    if (viewer->player.lines.count > 1) {
        show_choice(viewer, row);
    }
    if (viewer->player.is_live) {
        show_badge(viewer, row);
    }
}
