#include "ui/internal.h"

#include "core/base/numbers.h"

enum { KNOB_RADIUS = 7, TRACK_HEIGHT = 4 };
#define SLIDER_KEYS "Left|Right|Up|Down|PageUp|PageDown|Home|End"

double range_snap(UiRange range, double value) {
    if (range.step > 0) {
        // Rounded again, so that three steps of 0.1 are 0.3. Adding 0 turns -0 into 0.
        value = number_round(round(value / range.step) * range.step, 15) + 0.0;
    }
    return range.low == 0 && range.high == 0 ? value : maths_clamp(value, range.low, range.high);
}

// The largest power of ten that gives at least this many steps.
static double round_step(UiRange range, double steps) {
    return range.step > 0 ? range.step : pow(10, floor(log10((range.high - range.low) / steps)));
}

static bool steer_by_key(Ui *ui, UiRange range, double *value) {
    range.step = round_step(range, 20);
    if (input_take(ui, "Home|End")) {
        *value = ui->event.key == SDLK_HOME ? range.low : range.high;
        return true;
    }
    const double steps = input_take(ui, "Right|Up")    ? 1
                         : input_take(ui, "Left|Down") ? -1
                         : input_take(ui, "PageUp")    ? 10
                         : input_take(ui, "PageDown")  ? -10
                                                       : 0;
    if (steps != 0) {
        *value = range_snap(range, *value + steps * range.step);
    }
    return steps != 0;
}

static double place_of(Rect track, UiRange range, double value) {
    return track.x +
           track.width * maths_clamp((value - range.low) / (range.high - range.low), 0, 1);
}

static void draw_slider(Ui *ui, Rect track, UiControl control, UiRange range, double value,
                        bool lit) {
    const Theme *theme = &ui->theme;
    const bool is_signed = range.low < 0 && range.high > 0;
    const Color color = control.disabled ? theme->disabled
                        : !is_signed     ? theme->accent
                        : value == 0     ? theme->muted
                        : value < 0      ? theme->negative
                                         : theme->positive;
    const double origin = is_signed ? place_of(track, range, 0) : track.x;
    const Vector knob = {place_of(track, range, value), rect_centre(track).y};
    ui_fill(ui, track, TRACK_HEIGHT, theme->border);
    if (is_signed) {
        ui_fill(ui, rect_around((Vector){origin, knob.y}, 1, 10), 0, theme->disabled);
    }
    ui_fill(ui, (Rect){maths_min(origin, knob.x), track.y, fabs(knob.x - origin), track.height},
            TRACK_HEIGHT, color);
    if (lit) {
        ui_disc(ui, knob, KNOB_RADIUS + 4, color_with_alpha(color, 0.22));
    }
    ui_disc(ui, knob, KNOB_RADIUS, color);
    ui_disc(ui, knob, KNOB_RADIUS - 2, theme->control);
}

UiEdit ui_slider(Ui *ui, Rect rect, UiControl control, UiRange range, double *value) {
    const double before = *value;
    control.disabled = control.disabled || !(range.high > range.low);
    const NumberText shown = ui_probing(ui) ? number_exact(before) : (NumberText){{0}};
    const UiInteraction interaction = input_interact(
        ui, rect, control,
        (Behaviour){.keys = SLIDER_KEYS, .visible_keys = SLIDER_KEYS, .value = shown.text});
    const Rect track = rect_centred(rect, maths_max(rect.width - 2 * KNOB_RADIUS, 1), TRACK_HEIGHT);
    UiEdit edit = {.finished = interaction.released};
    if (interaction.activated) {
        ui_focus(ui, control.name);
    }
    if (interaction.pressed) {
        // Taking hold of the knob does not move it.
        ui->pointer.on_knob =
            fabs(interaction.pointer.x - place_of(track, range, before)) <= KNOB_RADIUS;
    }
    if (interaction.held && interaction.button == UI_BUTTON_LEFT &&
        (interaction.dragging || !ui->pointer.on_knob)) {
        const double share = (interaction.pointer.x - track.x) / track.width;
        UiRange fine = range;
        fine.step = round_step(range, 200);
        *value = range_snap(fine, range.low + share * (range.high - range.low));
    } else if (interaction.focused && steer_by_key(ui, range, value)) {
        edit.finished = true;
    }
    draw_slider(ui, track, control, range, *value, interaction.hovered || interaction.held);
    ui_focus_ring(ui, rect_inset(rect, -2, 0), control.name);
    edit.changed = *value != before;
    return edit;
}
