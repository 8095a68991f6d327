// Running a network through time: the buttons and the commands.
#include "inspector/views/state.h"

#include <math.h>

enum {
    FRAMES_A_SECOND = 25,
    USUAL_SPEED = 20,
    USUAL_SPEED_OF_BODY = 100,
    HIGHEST_SPEED = 2000,
    MOST_STEPS_AT_ONCE = 10000,
};

static double speed_of(Inspector *inspector) {
    const double chosen = views_of(inspector)->playback.steps_a_second;
    if (chosen > 0) {
        return chosen;
    }
    return inspector->document->puppet != NULL ? USUAL_SPEED_OF_BODY : USUAL_SPEED;
}

// Late frames are not made up for, so a slow machine slows the creature and not the window.
static void keep_running(Inspector *inspector, Playback *playback) {
    Ui *ui = inspector->ui;
    if (ui_time(ui) >= playback->next_frame_time) {
        const double frames = maths_min(speed_of(inspector), FRAMES_A_SECOND);
        const double owed = playback->owed_steps + speed_of(inspector) / frames;
        playback->owed_steps = owed - floor(owed);
        playback->next_frame_time = ui_time(ui) + 1 / frames;
        document_advance(inspector->document, inspector->network, (int64_t)owed);
    }
    ui_request_frame_at(ui, playback->next_frame_time);
}

void views_pause(Views *views) {
    views->playback.runs = false;
}

void playback_show(Inspector *inspector, Rect *row) {
    Ui *ui = inspector->ui;
    Playback *playback = &views_of(inspector)->playback;
    if (ui_button_left(ui, row,
                       (UiControl){.name = "scope rewind",
                                   .tip = "Go back to the first step",
                                   .key = ",",
                                   .icon = UI_ICON_TO_START})) {
        document_rewind(inspector->document, inspector->network);
    }
    playback->runs ^=
        ui_button_left(ui, row,
                       (UiControl){.name = "scope run",
                                   .tip = "Run or pause the network",
                                   .key = "Space",
                                   .icon = playback->runs ? UI_ICON_PAUSE : UI_ICON_PLAY,
                                   .selected = playback->runs});
    if (ui_button_left(ui, row,
                       (UiControl){.name = "scope step",
                                   .tip = "Take one step",
                                   .key = ".",
                                   .icon = UI_ICON_STEP_FORWARD})) {
        playback->runs = false;
        document_advance(inspector->document, inspector->network, 1);
    }
    if (playback->runs) {
        keep_running(inspector, playback);
    }
    const NumberText step =
        number_grouped(inspector_trial(inspector)->time + inspector->document->steps);
    char *text = string_printf("Step %s", step.text);
    ui_label(ui, *row, text, (UiStyle){.font = UI_FONT_BOLD});
    ui_mark(ui, "scope/step", *row, step.text);
    ui_mark(ui, "scope/state", (Rect){0}, playback->runs ? "running" : "paused");
    free(text);
}

void playback_speed_show(Inspector *inspector, Rect rect) {
    static const char *const LABELS[] = {"20 a second", "100 a second", "500 a second"};
    static const double SPEEDS[COUNT_OF(LABELS)] = {20, 100, 500};
    char *label = string_printf("%s/s", number_exact(speed_of(inspector)).text);
    const size_t chosen = ui_menu(
        inspector->ui, rect, (UiControl){.name = "speed", .label = label, .tip = "Steps a second"},
        (UiChoices){LABELS, COUNT_OF(LABELS)});
    if (chosen < COUNT_OF(SPEEDS)) {
        views_of(inspector)->playback.steps_a_second = SPEEDS[chosen];
    }
    free(label);
}

// Brings the controls of time into sight. NULL with an error.
static Playback *require_playback(CommandCall *call) {
    Inspector *inspector = inspector_of(call);
    if (view_require_network(call) == NULL) {
        return NULL;
    }
    inspector->scope_open |= inspector->document->puppet == NULL;
    return &views_of(inspector)->playback;
}

static bool set_running(CommandCall *call, bool runs) {
    Playback *playback = require_playback(call);
    if (playback != NULL) {
        playback->runs = runs;
    }
    return playback != NULL;
}

bool view_command_start(CommandCall *call) {
    return set_running(call, true);
}

bool view_command_pause(CommandCall *call) {
    return set_running(call, false);
}

bool view_command_step(CommandCall *call) {
    size_t count = 0;
    if (!view_parse_count(call, "the number of steps", MOST_STEPS_AT_ONCE, &count) ||
        !set_running(call, false)) {
        return false;
    }
    document_advance(inspector_of(call)->document, inspector_of(call)->network, (int64_t)count);
    return true;
}

bool view_command_rewind(CommandCall *call) {
    if (require_playback(call) == NULL) {
        return false;
    }
    document_rewind(inspector_of(call)->document, inspector_of(call)->network);
    return true;
}

bool view_command_speed(CommandCall *call) {
    size_t speed = 0;
    if (!view_parse_count(call, "the speed", HIGHEST_SPEED, &speed)) {
        return false;
    }
    views_of(inspector_of(call))->playback.steps_a_second = (double)speed;
    return true;
}
