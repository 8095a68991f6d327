// Text and number fields.
#include "ui/internal.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"

enum { SHOWN_DIGITS = 6 };

void field_draw_frame(Ui *ui, Rect rect, UiControl control, bool editing, bool hovered) {
    const Theme *theme = &ui->theme;
    const Color rim = !editing                      ? (hovered ? theme->disabled : theme->border)
                      : ui->editor.error.length > 0 ? theme->error
                                                    : theme->accent;
    ui_fill(ui, rect, UI_RADIUS, control.disabled ? theme->panel : theme->canvas);
    ui_outline(ui, rect, UI_RADIUS, editing ? 2 : 1, rim);
    if (control.icon != UI_ICON_NONE) {
        ui_icon(ui, control.icon, rect_centre(rect_cut_left(&rect, UI_CONTROL_HEIGHT)),
                theme->muted);
    }
}

bool field_interact(Ui *ui, Rect rect, UiControl control, const char *value, bool takes_wheel,
                    UiInteraction *result) {
    Editor *editor = &ui->editor;
    const Id id = id_of(control.name);
    const bool tabbed_in = ui->focus.fresh;
    // Until someone types in it, an open field follows a value that changes in other ways.
    if (editor->id == id && !editor->changed && !string_equal(text_string(&editor->text), value)) {
        editor_load(editor, value);
    }
    const UiInteraction interaction =
        input_interact(ui, rect, control,
                       (Behaviour){.takes_wheel = takes_wheel,
                                   .value = editor->id == id ? text_string(&editor->text) : value});
    const bool opens =
        interaction.activated || interaction.pressed || (interaction.focused && tabbed_in);
    if (opens && editor->id != id) {
        ui->focus.id = editor->id = id;
        editor->keeps_tab = editor->multiline = false;
        editor->placing = false; // the first click selects all, ready to be typed over
        editor_load(editor, value);
    } else if (interaction.pressed) {
        editor->placing = true;
    }
    const bool editing =
        editor->id == id && ui->focus.id == id && !control.disabled && ui->level == ui->top_level;
    if (editing) {
        editor->seen = true;
        editor->rect = rect;
    }
    if (interaction.hovered) {
        ui_set_cursor(ui, UI_CURSOR_TEXT);
    }
    *result = interaction;
    return editing;
}

UiTyped ui_text_field(Ui *ui, Rect rect, UiControl control, const char *value) {
    UiInteraction interaction;
    const bool editing = field_interact(ui, rect, control, value, false, &interaction);
    Rect inside = rect_inset(rect, FIELD_PADDING, 0);
    rect_cut_left(&inside, control.icon != UI_ICON_NONE ? UI_ICON_SIZE + 2 : 0);
    UiTyped typed = {.text = value};
    if (editing) {
        if (interaction.held && ui->editor.placing) {
            editor_follow_pointer(ui, inside, &interaction);
        }
        typed = editor_run(ui, value);
    }
    field_draw_frame(ui, rect, control, editing, interaction.hovered);
    if (*typed.text == '\0' && control.label != NULL) {
        ui_label(ui, inside, control.label, (UiStyle){.color = ui->theme.disabled});
    }
    if (editing) {
        editor_draw(ui, inside);
    } else {
        ui_label(ui, inside, value, (UiStyle){.color = widget_ink(ui, control)});
    }
    return typed;
}

void ui_field_reject(Ui *ui, const char *message) {
    Editor *editor = &ui->editor;
    editor->rejected = true;
    editor->anchor = 0;
    editor->cursor = editor->text.length;
    text_clear(&editor->error);
    text_append(&editor->error, message);
}

static bool read_number(Ui *ui, UiRange range, const char *text, double *value) {
    const bool whole = range.step >= 1 && range.step == floor(range.step);
    const Field field = {.name = "value",
                         .type = whole ? FIELD_INTEGER : FIELD_REAL,
                         .low = range.low,
                         .high = range.high};
    Diagnostics diagnostics = {0};
    const bool legal = field_parse_number(&field, text, value, &diagnostics);
    if (!legal) {
        Text message = {0};
        text_append(&message, "Type ");
        field_describe_legal(&field, &message);
        if (diagnostics.items[0].hint != NULL) {
            text_printf(&message, "; %s", diagnostics.items[0].hint);
        }
        diagnostics_free(&diagnostics);
        ui_field_reject(ui, text_string(&message));
        text_free(&message);
        return false;
    }
    *value = range_snap(range, *value);
    return true;
}

static NumberText number_shown(double value) {
    value += 0.0; // turns -0 into 0
    return value == floor(value) ? number_exact(value) : number_rounded(value, SHOWN_DIGITS);
}

bool ui_number_field(Ui *ui, Rect rect, UiControl control, UiRange range, double *value) {
    const double before = *value;
    const NumberText shown = number_shown(before);
    const UiTyped typed = ui_text_field(ui, rect, control, shown.text);
    Editor *editor = &ui->editor;
    if (editor->id != id_of(control.name)) {
        return false;
    }
    // What shows is rounded, so a field that nobody changed must not be read back.
    const bool steps = input_take(ui, "Up|Down");
    const bool legal = !(typed.committed || steps) || !editor->changed ||
                       read_number(ui, range, typed.text, value);
    if (steps && legal) {
        const double span = range.high - range.low;
        const double step = range.step > 0 ? range.step : span > 0 && span <= 10 ? 0.1 : 1;
        const double moved = *value + (ui->event.key == SDLK_UP ? step : -step);
        *value = range_snap(range, round(moved * 1e9) / 1e9);
        editor_load(editor, number_shown(*value).text);
    }
    return *value != before;
}
