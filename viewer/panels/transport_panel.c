// The timeline, and the row of a player's controls under it.
#include "core/base/numbers.h"
#include "viewer/live/live.h"
#include "viewer/panels/panels.h"

#include <inttypes.h>
#include <time.h>

enum {
    LONG_STEP = 100,
    PLAY_WIDTH = 44,
    SPEED_LABEL_WIDTH = 56,
    SLIDER_WIDTH = 96,
    TICK_WIDTH = 84,
};

// Ticks a second, at the slider's notches.
static const double SPEEDS[] = {0.5, 1, 2, 5, 15, 30, 60, 120, 300, 1000, (double)INFINITY};

static bool press(Ui *ui, Rect *row, const char *name, UiIcon icon, const char *key,
                  const char *tip) {
    const Rect rect = rect_cut_left(row, UI_CONTROL_HEIGHT);
    rect_cut_left(row, UI_GAP / 2.0);
    return ui_button(ui, rect, (UiControl){.name = name, .icon = icon, .key = key, .tip = tip});
}

static void show_play_buttons(Ui *ui, Player *player, Rect *row) {
    const bool backward = player->direction == DIRECTION_BACK;
    if (ui_button(ui, rect_cut_left(row, UI_CONTROL_HEIGHT),
                  (UiControl){.name = "play-back",
                              .icon = UI_ICON_PLAY_BACK,
                              .key = "R",
                              .tip = "Play backward",
                              .selected = backward})) {
        player_play(player, backward ? DIRECTION_PAUSED : DIRECTION_BACK);
    }
    rect_cut_left(row, UI_GAP / 2.0);
    const bool paused = player->direction == DIRECTION_PAUSED;
    if (ui_button(ui, rect_cut_left(row, PLAY_WIDTH),
                  (UiControl){.name = "play",
                              .icon = paused ? UI_ICON_PLAY : UI_ICON_PAUSE,
                              .key = "Space",
                              .tip = "Play or pause",
                              .primary = true})) {
        player_play(player, paused ? DIRECTION_FORWARD : DIRECTION_PAUSED);
    }
    rect_cut_left(row, UI_GAP / 2.0);
}

static void show_buttons(Ui *ui, Player *player, Rect *row) {
    if (press(ui, row, "start", UI_ICON_TO_START, "Home", "Go to the start")) {
        player_seek(player, 0);
    }
    if (press(ui, row, "step-back", UI_ICON_STEP_BACK, "Left", "One tick back")) {
        player_step(player, -1);
    }
    show_play_buttons(ui, player, row);
    if (press(ui, row, "step", UI_ICON_STEP_FORWARD, "Right", "One tick on")) {
        player_step(player, 1);
    }
    if (press(ui, row, "end", UI_ICON_TO_END, "End", "Go to the end")) {
        player_seek(player, player->last_tick);
    }
    if (ui_shortcut(ui, "Shift+Left", "100 ticks back")) {
        player_step(player, -LONG_STEP);
    }
    if (ui_shortcut(ui, "Shift+Right", "100 ticks on")) {
        player_step(player, LONG_STEP);
    }
}

static void show_speed(Ui *ui, Player *player, Rect *row) {
    size_t nearest = 0;
    while (SPEEDS[nearest] < player->speed) {
        nearest++;
    }
    const size_t fastest = COUNT_OF(SPEEDS) - 1;
    double notch = (double)nearest;
    const double width = maths_min(SLIDER_WIDTH, row->width - SPEED_LABEL_WIDTH - UI_GAP);
    const UiControl control = {
        .name = "speed-slider", .tip = "Ticks a second\tUp Down", .no_focus = true};
    if (ui_slider(ui, rect_cut_left(row, width), control, (UiRange){0, (double)fastest, 1}, &notch)
            .changed) {
        player_set_speed(player, SPEEDS[(size_t)notch]);
    }
    if (ui_shortcut(ui, "Up", "Faster") && nearest < fastest) {
        player_set_speed(player, SPEEDS[nearest + (SPEEDS[nearest] == player->speed)]);
    }
    if (ui_shortcut(ui, "Down", "Slower") && nearest > 0) {
        player_set_speed(player, SPEEDS[nearest - 1]);
    }
    char *label = isinf(player->speed)
                      ? string_copy("Fastest")
                      : string_printf("%s/s", number_rounded(player->speed, 4).text);
    rect_cut_left(row, UI_GAP / 2.0);
    const Rect rect = rect_cut_left(row, SPEED_LABEL_WIDTH);
    ui_label(ui, rect, label, (UiStyle){.color = ui_theme(ui)->muted});
    ui_mark(ui, "speed", rect, label);
    free(label);
}

static void go_to_typed_tick(Viewer *viewer, const char *text) {
    Diagnostics diagnostics = {0};
    int64_t tick = 0;
    if (live_parse_tick(&viewer->player, text, &tick, &diagnostics)) {
        live_go_to(viewer, tick);
        ui_focus(viewer->ui, NULL);
    } else {
        ui_field_reject_for(viewer->ui, &diagnostics);
    }
}

// As many as there is room for: the Run menu has them all.
static void show_extras(Viewer *viewer, Rect *row) {
    const Player *player = &viewer->player;
    const UiControl buttons[] = {
        {"tail", "Follow", "Keep to the end as the recording grows\tE",
         .selected = viewer->live->tails},
        {"bookmark", "Mark", .tip = "Bookmark this tick\tM"},
        {"loop", "Loop", "Play round and round; [ and ] set the ends\t\\",
         .selected = player->loop.is_on},
    };
    for (size_t i = player->is_following ? 0 : 1; i < COUNT_OF(buttons); i++) {
        if (ui_button_width(viewer->ui, buttons[i]) <= row->width &&
            ui_button_left(viewer->ui, row, buttons[i])) {
            viewer_do(viewer, buttons[i].name);
        }
    }
}

// Until the text fits, or only its first part is left.
static void drop_last_parts(Ui *ui, char *text, UiStyle style, double room) {
    for (size_t end = strlen(text); end > 0 && ui_text_width(ui, text, style) > room; end--) {
        if (string_starts_with(text + end, " · ")) {
            text[end] = '\0';
        }
    }
}

static void show_rates(Viewer *viewer, Rect timeline) {
    Ui *ui = viewer->ui;
    const Player *player = &viewer->player;
    const time_t now = time(NULL);
    struct tm local = {0};
    (void)localtime_r(&now, &local);
    const int64_t played = (int64_t)viewer->live->played_seconds;
    const bool plays = player->direction != DIRECTION_PAUSED;
    char *text =
        string_printf("%s ticks/s · %s updates/s · played %" PRId64 ":%02d · %02d:%02d:%02d",
                      number_grouped(plays ? llround(player->ticks_per_second) : 0).text,
                      number_grouped(plays ? llround(player->updates_per_second) : 0).text,
                      played / 60, (int)(played % 60), local.tm_hour, local.tm_min, local.tm_sec);
    const UiStyle style = {.size = UI_TEXT_SMALL, .align = UI_ALIGN_RIGHT};
    Rect row = rect_cut_top(&timeline, UI_ROW_HEIGHT + 2);
    rect_cut_left(&row, viewer->live->legend_width);
    drop_last_parts(ui, text, style, row.width - UI_GAP);
    row = rect_cut_right(&row, maths_min(ui_text_width(ui, text, style) + UI_GAP, row.width));
    rect_cut_top(&row, UI_GAP / 2.0);
    rect_cut_bottom(&row, UI_GAP / 2.0);
    ui_fill(ui, row, 0, ui_theme(ui)->panel);
    ui_label(ui, row, text, style);
    ui_mark(ui, "rates", row, text);
    ui_request_frame_at(ui, floor(ui_time(ui)) + 1);
    free(text);
}

static void show_tick(Viewer *viewer, Rect *row) {
    Ui *ui = viewer->ui;
    const Player *player = &viewer->player;
    const UiStyle muted = {.color = ui_theme(ui)->muted, .align = UI_ALIGN_RIGHT};
    char *total = string_printf("of %s", number_grouped(player->last_tick).text);
    // As wide as that many zeros, so that the field does not shake while the number grows.
    const double width = ui_text_width(ui, "0", muted) * (double)(strlen(total) - 1);
    ui_label(ui, rect_cut_right(row, width + UI_GAP), total, muted);
    free(total);
    const UiTyped typed =
        ui_text_field(ui, rect_cut_right(row, TICK_WIDTH),
                      (UiControl){.name = "tick", .key = "G", .tip = "Go to a tick"},
                      number_grouped(player_position(player)).text);
    if (typed.committed) {
        go_to_typed_tick(viewer, typed.text);
    }
    rect_cut_right(row, UI_GAP);
}

static void mark_state(Ui *ui, const Player *player) {
    char *tick = string_printf("%" PRId64, player->frame->world->tick);
    ui_mark(ui, "shown-tick", (Rect){0}, tick);
    ui_mark(ui, "player", (Rect){0}, player_is_busy(player) ? "busy" : "still");
    free(tick);
}

void transport_panel(Viewer *viewer, Rect rect) {
    Ui *ui = viewer->ui;
    Rect row = ui_panel(ui, rect, UI_EDGE_TOP);
    const Rect timeline = rect_cut_top(&row, TIMELINE_HEIGHT);
    timeline_panel(viewer, timeline);
    if (viewer->live->shows_rates) {
        show_rates(viewer, timeline);
    }
    rect_cut_top(&row, UI_GAP);
    if (viewer->player.is_live &&
        press(ui, &row, "reset", UI_ICON_RESET, NULL, "Start the run anew\tCtrl+R")) {
        viewer_do(viewer, "reset");
    }
    show_buttons(ui, &viewer->player, &row);
    rect_cut_left(&row, UI_GAP / 2.0);
    show_tick(viewer, &row);
    show_speed(ui, &viewer->player, &row);
    show_extras(viewer, &row);
    const UiStyle muted = {.color = ui_theme(ui)->muted, .align = UI_ALIGN_RIGHT};
    if (row.width > ui_text_width(ui, "Tick", muted)) {
        ui_label(ui, row, "Tick", muted);
    }
    mark_state(ui, &viewer->player);
}
