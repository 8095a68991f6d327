// The timeline, and the row of a player's controls under it.
#include "core/base/numbers.h"
#include "viewer/panels/panels.h"

#include <inttypes.h>

enum { LONG_STEP = 100, PLAY_WIDTH = 48, SPEED_WIDTH = 128, TICK_WIDTH = 92 };

static const double SPEEDS[] = {2, 5, 15, 30, 60, 120, 300, 1000, (double)INFINITY};
static const char *const SPEED_LABELS[COUNT_OF(SPEEDS)] = {
    "2 ticks/s",   "5 ticks/s",   "15 ticks/s",    "30 ticks/s", "60 ticks/s",
    "120 ticks/s", "300 ticks/s", "1,000 ticks/s", "Fastest"};

static bool press(Ui *ui, Rect *row, const char *name, UiIcon icon, const char *key,
                  const char *tip) {
    return ui_button_left(ui, row, (UiControl){.name = name, .icon = icon, .key = key, .tip = tip});
}

static void show_play_buttons(Ui *ui, Player *player, Rect *row) {
    const bool backward = player->direction == DIRECTION_BACK;
    if (ui_button_left(ui, row,
                       (UiControl){.name = "play-back",
                                   .icon = UI_ICON_PLAY_BACK,
                                   .key = "R",
                                   .tip = "Play backward",
                                   .selected = backward})) {
        player_play(player, backward ? DIRECTION_PAUSED : DIRECTION_BACK);
    }
    const bool paused = player->direction == DIRECTION_PAUSED;
    if (ui_button(ui, rect_cut_left(row, PLAY_WIDTH),
                  (UiControl){.name = "play",
                              .icon = paused ? UI_ICON_PLAY : UI_ICON_PAUSE,
                              .key = "Space",
                              .tip = "Play or pause",
                              .primary = true})) {
        player_play(player, paused ? DIRECTION_FORWARD : DIRECTION_PAUSED);
    }
    rect_cut_left(row, UI_GAP);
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

static void show_speed(Ui *ui, Player *player, Rect rect) {
    size_t chosen = 0;
    while (SPEEDS[chosen] < player->speed) {
        chosen++;
    }
    ui_dropdown(ui, rect, (UiControl){.name = "speed", .tip = "Speed (Up and Down change it)"},
                (UiChoices){SPEED_LABELS, COUNT_OF(SPEEDS)}, &chosen);
    if (ui_shortcut(ui, "Up", "Faster") && chosen + 1 < COUNT_OF(SPEEDS)) {
        chosen++;
    }
    if (ui_shortcut(ui, "Down", "Slower") && chosen > 0) {
        chosen--;
    }
    if (SPEEDS[chosen] != player->speed) {
        player_set_speed(player, SPEEDS[chosen]);
    }
}

// Takes a tick as the field shows it, with or without the commas.
static bool parse_tick(const char *text, uint64_t *tick) {
    Text digits = {0};
    for (; *text != '\0'; text++) {
        if (*text != ',' && *text != ' ') {
            text_append_char(&digits, *text);
        }
    }
    const bool valid = number_parse_unsigned(text_string(&digits), tick);
    text_free(&digits);
    return valid;
}

static void go_to_typed_tick(Ui *ui, Player *player, const char *text) {
    uint64_t tick = 0;
    if (parse_tick(text, &tick) && tick <= (uint64_t)player->last_tick) {
        player_pause(player);
        player_seek(player, (int64_t)tick);
        ui_focus(ui, NULL);
        return;
    }
    char *message =
        string_printf("Type a tick from 0 to %s", number_grouped(player->last_tick).text);
    ui_field_reject(ui, message);
    free(message);
}

static void show_tick(Ui *ui, Player *player, Rect *row) {
    const UiStyle muted = {.color = ui_theme(ui)->muted, .align = UI_ALIGN_RIGHT};
    char *total = string_printf("of %s", number_grouped(player->last_tick).text);
    ui_label(ui, rect_cut_right(row, ui_text_width(ui, total, muted) + UI_GAP), total, muted);
    free(total);
    const UiTyped typed =
        ui_text_field(ui, rect_cut_right(row, TICK_WIDTH),
                      (UiControl){.name = "tick", .key = "G", .tip = "Go to a tick"},
                      number_grouped(player_position(player)).text);
    if (typed.committed) {
        go_to_typed_tick(ui, player, typed.text);
    }
    rect_cut_right(row, UI_GAP);
    if (row->width > ui_text_width(ui, "Tick", muted)) {
        ui_label(ui, *row, "Tick", muted);
    }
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
    timeline_panel(viewer, rect_cut_top(&row, TIMELINE_HEIGHT));
    rect_cut_top(&row, UI_GAP);
    show_buttons(ui, &viewer->player, &row);
    rect_cut_left(&row, UI_GAP);
    show_speed(ui, &viewer->player, rect_cut_left(&row, SPEED_WIDTH));
    show_tick(ui, &viewer->player, &row);
    mark_state(ui, &viewer->player);
}
