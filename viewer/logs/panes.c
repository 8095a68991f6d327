// The Log tab: the events and the creatures' logs, side by side.
#include "core/base/numbers.h"
#include "formats/disk/files.h"
#include "viewer/logs/logs.h"

#include <inttypes.h>

enum { LEAST_PANE_WIDTH = 300, NAME_SIZE = 48 };
static const double JOB_SECONDS = 0.06;

static const char *const KIND_LABELS[EVENT_KIND_COUNT] = {"Births", "Mutations", "Deaths", "Bites",
                                                          "Interventions"};

typedef struct Name {
    char text[NAME_SIZE];
} Name;

typedef struct PaneSource {
    UiFeedSource source;
    const Excerpt *excerpt;
    const Theme *theme;
    int64_t tick;
    NumberText stamp;
} PaneSource;

LogPane *log_pane_new(Id creature) {
    LogPane *pane = NEW(LogPane);
    excerpt_restart(&pane->excerpt, (JournalTopic){ALL_ENTRY_KINDS, creature, .brief = true});
    return pane;
}

void log_pane_free(LogPane *pane) {
    excerpt_free(&pane->excerpt);
    free(pane);
}

void log_panes_free(LogPanes *panes, size_t first) {
    while (panes->count > first) {
        log_pane_free(panes->items[--panes->count]);
    }
    if (first == 0) {
        LIST_FREE(panes);
    }
}

size_t log_panes_find(const LogPanes *panes, Id creature) {
    for (size_t i = 0; i < panes->count; i++) {
        if (panes->items[i]->excerpt.topic.creature == creature) {
            return i;
        }
    }
    return NOT_FOUND;
}

// "events-PART" or "watch-ID-PART".
static Name part_name(const LogPane *pane, const char *part) {
    const Id id = pane->excerpt.topic.creature;
    Name name;
    if (id == 0) {
        snprintf(name.text, sizeof name.text, "events-%s", part);
    } else {
        snprintf(name.text, sizeof name.text, "watch-%" PRId64 "-%s", id, part);
    }
    return name;
}

static Color kind_color(const Theme *theme, EntryKind kind) {
    const Color colors[ENTRY_KIND_COUNT] = {
        [ENTRY_BIRTH] = theme->positive,    [ENTRY_MUTATION] = theme->warning,
        [ENTRY_DEATH] = theme->error,       [ENTRY_BITE] = theme->negative,
        [ENTRY_INTERVENTION] = theme->text, [ENTRY_DECISION] = theme->disabled};
    return colors[kind];
}

static const Entry *entry_numbered(const Excerpt *excerpt, int64_t number) {
    return &excerpt->entries.items[number - excerpt->first_number];
}

static UiFeedLine line_at(UiFeedSource *source, int64_t number) {
    PaneSource *pane = (PaneSource *)source;
    const Entry *entry = entry_numbered(pane->excerpt, number);
    pane->stamp = number_grouped(entry_tick(entry));
    return (UiFeedLine){pane->stamp.text, entry->text, kind_color(pane->theme, entry->kind),
                        .muted = entry_tick(entry) > pane->tick, .tip = entry->question};
}

static void go_to(Viewer *viewer, LogPane *pane, const Entry *entry) {
    const Id watched = pane->excerpt.topic.creature;
    const Id id = watched != 0 ? watched : entry->creature;
    // At the tick of its death there would be nobody to see.
    const bool is_gone = entry->kind == ENTRY_DEATH && id == entry->creature && entry->step > 0;
    player_pause(&viewer->player);
    player_seek(&viewer->player, entry_tick(entry) - (is_gone ? 1 : 0));
    if (id != 0) {
        selection_set(&viewer->selection, viewer->player.frame, id);
    }
    pane->left_at = player_position(&viewer->player);
}

static void update_pane(Viewer *viewer, LogPane *pane) {
    const Player *player = &viewer->player;
    const int64_t tick = player_position(player);
    const bool plays = player->direction != DIRECTION_PAUSED;
    if (plays ? player->direction != viewer->logs->direction : tick != pane->left_at) {
        pane->browsing = pane->feed.has_selection = false;
    }
    pane->left_at = tick;
    Excerpt *excerpt = &pane->excerpt;
    if (!plays || viewer->time >= pane->next_time) {
        Diagnostics diagnostics = {0};
        excerpt_update(excerpt, player_source(player), pane->browsing ? pane->browsed : tick, plays,
                       &diagnostics);
        viewer_report(viewer, &diagnostics);
        pane->next_time = viewer->time + JOB_SECONDS;
    }
    if (excerpt->job != NULL) {
        ui_request_frame_at(viewer->ui, viewer->time + JOB_SECONDS / 2);
    }
    if (!pane->browsing) {
        pane->feed.lowest = excerpt->first_number + (int64_t)excerpt_count_until(excerpt, tick) - 1;
    }
}

static void explain_emptiness(Ui *ui, Rect rect, const Excerpt *excerpt) {
    Text text = {0};
    if (excerpt->failed) {
        text_append(&text, "This part of the run cannot be read.");
    } else if (!excerpt->known) {
        text_append(&text, "Working it out…");
    } else if (excerpt->topic.kinds == 0) {
        text_append(&text, "No kind of event is chosen.");
    } else {
        text_printf(&text, "Nothing from tick %s to %s.", number_grouped(excerpt->steps.first).text,
                    number_grouped(excerpt->steps.last).text);
        if (excerpt->steps.first > 0 && !excerpt->before_birth) {
            text_append(&text, " Scroll up to look farther back.");
        }
    }
    rect = rect_inset(rect, UI_GAP / 2.0, UI_GAP / 2.0);
    ui_paragraph(ui, &rect, text_string(&text), (UiStyle){.color = ui_theme(ui)->muted});
    text_free(&text);
}

static void show_lines(Viewer *viewer, Rect rect, LogPane *pane) {
    Ui *ui = viewer->ui;
    Excerpt *excerpt = &pane->excerpt;
    const double stamp_width =
        ui_text_width(ui, number_grouped(viewer->player.last_tick * 10).text, (UiStyle){0});
    PaneSource source = {{excerpt->first_number,
                          excerpt->first_number + (int64_t)excerpt->entries.count,
                          ceil(stamp_width) + 2, line_at},
                         excerpt,
                         ui_theme(ui),
                         .tick = pane->left_at};
    const Name name = part_name(pane, "lines");
    const UiFeedResult result =
        ui_feed(ui, rect, (UiControl){.name = name.text}, &pane->feed, &source.source);
    if (result.past_top) {
        excerpt_look_farther(excerpt);
    }
    if (excerpt->entries.count == 0) {
        explain_emptiness(ui, rect, excerpt);
    } else if (result.browsed || result.chosen) {
        pane->browsing = true;
        pane->browsed = entry_tick(entry_numbered(excerpt, pane->feed.lowest));
    }
    if (result.chosen) {
        go_to(viewer, pane, entry_numbered(excerpt, pane->feed.selected));
    }
}

// Buttons where they fit, and else a menu. Returns the kind to switch, or NOT_FOUND.
static size_t choose_kind(Ui *ui, Rect *row, uint32_t kinds) {
    UiControl buttons[EVENT_KIND_COUNT];
    Name labels[EVENT_KIND_COUNT];
    const char *items[EVENT_KIND_COUNT];
    double width = 0;
    for (size_t i = 0; i < EVENT_KIND_COUNT; i++) {
        const bool is_on = (kinds >> i & 1) != 0;
        buttons[i] =
            (UiControl){.name = EVENT_KIND_WORDS[i], .label = KIND_LABELS[i], .selected = is_on};
        width += ui_button_width(ui, buttons[i]) + UI_GAP;
        snprintf(labels[i].text, NAME_SIZE, "%s %s", is_on ? "Hide" : "Show", EVENT_KIND_WORDS[i]);
        items[i] = labels[i].text;
    }
    if (width > row->width) {
        const UiControl menu = {
            .name = "event-kinds", .label = "Events", .icon = UI_ICON_CHEVRON_DOWN};
        return ui_menu(ui, rect_cut_left(row, ui_button_width(ui, menu)), menu,
                       (UiChoices){items, EVENT_KIND_COUNT});
    }
    size_t chosen = NOT_FOUND;
    for (size_t i = 0; i < EVENT_KIND_COUNT; i++) {
        chosen = ui_button_left(ui, row, buttons[i]) ? i : chosen;
    }
    return chosen;
}

static void show_filter(Ui *ui, Rect *row, uint32_t kinds, Text *command) {
    const size_t switched = choose_kind(ui, row, kinds);
    if (switched == NOT_FOUND) {
        return;
    }
    kinds = (kinds ^ 1U << switched) & ((1U << EVENT_KIND_COUNT) - 1);
    text_append(command, kinds == 0 ? "events none" : "events");
    for (size_t i = 0; i < EVENT_KIND_COUNT; i++) {
        if ((kinds >> i & 1) != 0) {
            words_append_quoted(command, EVENT_KIND_WORDS[i]);
        }
    }
}

static bool head_button(Ui *ui, Rect *row, const LogPane *pane, UiControl control) {
    const Name name = part_name(pane, control.name);
    control.name = name.text;
    return ui_button_right(ui, row, control);
}

// What is clicked goes into `command`, which is run once no pane is in use.
static void show_head(Viewer *viewer, Rect row, LogPane *pane, Text *command) {
    Ui *ui = viewer->ui;
    const Excerpt *excerpt = &pane->excerpt;
    const Id id = excerpt->topic.creature;
    if (id != 0 &&
        head_button(ui, &row, pane,
                    (UiControl){.name = "close", .tip = "Close this log", .icon = UI_ICON_CLOSE})) {
        text_printf(command, "unwatch %" PRId64, id);
    }
    if (head_button(ui, &row, pane,
                    (UiControl){.name = "save", .tip = "Save as CSV", .icon = UI_ICON_SAVE})) {
        text_printf(command, id != 0 ? "save-watch %" PRId64 : "save-events", id);
    }
    if (head_button(ui, &row, pane,
                    (UiControl){.name = "now",
                                .tip = "Scroll to the tick shown",
                                .icon = UI_ICON_STEP_FORWARD,
                                .disabled = !pane->browsing})) {
        pane->browsing = pane->feed.has_selection = false;
    }
    const bool is_behind = !excerpt->failed &&
                           !excerpt_covers(excerpt, pane->browsing ? pane->browsed : pane->left_at);
    const Rect dots = rect_cut_right(&row, UI_ICON_SIZE);
    if (is_behind) {
        ui_label(ui, dots, "…", (UiStyle){.color = ui_theme(ui)->muted});
    }
    ui_mark(ui, part_name(pane, "state").text, dots,
            is_behind || excerpt->job != NULL ? "working" : "ready");
    if (id == 0) {
        show_filter(ui, &row, excerpt->topic.kinds, command);
    } else {
        char *title = string_printf("Creature %" PRId64, id);
        ui_label(ui, row, title, (UiStyle){.font = UI_FONT_BOLD});
        free(title);
    }
}

// A line at the foot, with a button that runs a command.
static void show_work(Ui *ui, Rect *rect, const char *text, UiControl button, Text *command) {
    Rect row = rect_cut_bottom(rect, UI_CONTROL_HEIGHT);
    rect_cut_bottom(rect, 2);
    if (ui_button_right(ui, &row, button)) {
        text_append(command, button.name);
    }
    ui_label(ui, row, text, (UiStyle){.color = ui_theme(ui)->muted});
}

static void show_works(Ui *ui, Rect *rect, const Logs *logs, Text *command) {
    Text text = {0};
    if (logs->series != NULL) {
        sampling_describe(logs, &text);
        show_work(ui, rect, text.bytes, (UiControl){.name = "log off", .label = "End"}, command);
        text_clear(&text);
    }
    if (logs->saving != NULL) {
        text_printf(&text, "Saving %s: %d%%", path_name(logs->saved.path),
                    (int)(100 * job_progress(logs->saving)));
        show_work(ui, rect, text.bytes, (UiControl){.name = "cancel-save", .label = "Cancel"},
                  command);
    }
    text_free(&text);
}

// Returns how many panes there is room for, and offers a way to the others.
static size_t page_panes(Ui *ui, Rect *rect, Logs *logs) {
    const size_t count = logs->panes.count;
    size_t shown = count;
    if ((double)count * LEAST_PANE_WIDTH > rect->width && count > 1) {
        Rect strip = rect_cut_right(rect, UI_CONTROL_HEIGHT);
        rect_cut_right(rect, UI_GAP);
        shown = (size_t)maths_max(floor(rect->width / LEAST_PANE_WIDTH), 1);
        logs->first_shown += ui_button(ui, rect_cut_top(&strip, UI_CONTROL_HEIGHT),
                                       (UiControl){.name = "later-logs",
                                                   .tip = "Logs to the right",
                                                   .icon = UI_ICON_CHEVRON_RIGHT,
                                                   .disabled = logs->first_shown + shown >= count});
        rect_cut_top(&strip, UI_GAP / 2.0);
        logs->first_shown -= ui_button(ui, rect_cut_top(&strip, UI_CONTROL_HEIGHT),
                                       (UiControl){.name = "earlier-logs",
                                                   .tip = "Logs to the left",
                                                   .icon = UI_ICON_CHEVRON_LEFT,
                                                   .disabled = logs->first_shown == 0});
    }
    if (logs->wanted < logs->first_shown) {
        logs->first_shown = logs->wanted;
    } else if (logs->wanted != NOT_FOUND && logs->wanted >= logs->first_shown + shown) {
        logs->first_shown = logs->wanted + 1 - shown;
    }
    logs->wanted = NOT_FOUND;
    logs->first_shown = logs->first_shown + shown > count ? count - shown : logs->first_shown;
    return shown;
}

void log_panel(Viewer *viewer, Rect rect) {
    Ui *ui = viewer->ui;
    Logs *logs = viewer->logs;
    Text command = {0};
    rect = rect_inset(rect, UI_PADDING, UI_GAP / 2.0);
    show_works(ui, &rect, logs, &command);
    const size_t shown = page_panes(ui, &rect, logs);
    // A creature's lines are longer than those of the events.
    const double spare = maths_max(rect.width / (double)shown - LEAST_PANE_WIDTH, 0);
    for (size_t i = 0; i < shown; i++) {
        LogPane *pane = logs->panes.items[logs->first_shown + i];
        const bool is_narrow = logs->first_shown + i == 0 && shown > 1;
        Rect column = rect_cut_left(
            &rect, floor(rect.width / (double)(shown - i) - (is_narrow ? spare / 2 : 0)));
        if (i > 0) {
            ui_separator(ui, rect_cut_left(&column, 2 * UI_GAP));
        }
        update_pane(viewer, pane);
        show_head(viewer, rect_cut_top(&column, UI_CONTROL_HEIGHT), pane, &command);
        rect_cut_top(&column, UI_GAP / 2.0);
        show_lines(viewer, column, pane);
    }
    logs->direction = viewer->player.direction;
    if (command.length > 0) {
        viewer_do(viewer, command.bytes);
    }
    text_free(&command);
}
