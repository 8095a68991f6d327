// Panels, buttons and switches.
#include "ui/internal.h"

enum { BUTTON_PADDING = 10, ICON_GAP = 6, BOX_SIZE = 16, SWITCH_WIDTH = 30, SWITCH_HEIGHT = 18 };

Rect ui_panel(Ui *ui, Rect rect, UiEdge edge) {
    input_block(ui, rect);
    ui_fill(ui, rect, 0, ui->theme.panel);
    Rect rest = rect;
    const Rect line = edge == UI_EDGE_LEFT     ? rect_cut_left(&rest, 1)
                      : edge == UI_EDGE_TOP    ? rect_cut_top(&rest, 1)
                      : edge == UI_EDGE_RIGHT  ? rect_cut_right(&rest, 1)
                      : edge == UI_EDGE_BOTTOM ? rect_cut_bottom(&rest, 1)
                                               : (Rect){0};
    ui_fill(ui, line, 0, ui->theme.border);
    const bool is_bar = rect.height <= UI_BAR_HEIGHT;
    return rect_inset(rect, UI_PADDING,
                      is_bar ? maths_max((rect.height - UI_CONTROL_HEIGHT) / 2, 0) : UI_PADDING);
}

void ui_heading(Ui *ui, Rect rect, const char *text) {
    ui_label(ui, rect, text, (UiStyle){.font = UI_FONT_BOLD});
}

void ui_separator(Ui *ui, Rect rect) {
    const Rect line = rect.width > rect.height ? rect_centred(rect, rect.width, 1)
                                               : rect_centred(rect, 1, rect.height);
    ui_fill(ui, line, 0, ui->theme.border);
}

void ui_property(Ui *ui, Rect rect, const char *name, const char *value) {
    if (ui_probing(ui)) {
        char *mark = string_printf("value:%s", name);
        ui_mark(ui, mark, rect, value);
        free(mark);
    }
    const UiStyle name_style = {.color = ui->theme.muted};
    const UiStyle value_style = {.align = UI_ALIGN_RIGHT};
    // When both are long, each gets half.
    const double room = rect.width - UI_GAP;
    const double most = maths_max(room - ui_text_width(ui, value, value_style), room / 2);
    const double name_width = maths_min(ui_text_width(ui, name, name_style), most);
    ui_label(ui, rect_cut_left(&rect, name_width), name, name_style);
    rect_cut_left(&rect, UI_GAP);
    ui_label(ui, rect, value, value_style);
}

Color widget_ink(const Ui *ui, UiControl control) {
    return control.disabled ? ui->theme.disabled : ui->theme.text;
}

static void shade(Ui *ui, Rect rect, const UiInteraction *interaction) {
    for (int i = 0; interaction->hovered && i < (interaction->held ? 2 : 1); i++) {
        ui_fill(ui, rect, UI_RADIUS, ui->theme.hover);
    }
}

void widget_face(Ui *ui, Rect rect, UiControl control, const UiInteraction *interaction) {
    const Theme *theme = &ui->theme;
    if (control.primary && !control.disabled) {
        ui_fill(ui, rect, UI_RADIUS, theme->accent);
    } else if (control.selected && !control.disabled) {
        ui_fill(ui, rect, UI_RADIUS, theme->selection);
    } else if (control.label != NULL) {
        ui_fill(ui, rect, UI_RADIUS, control.disabled ? theme->panel : theme->control);
        ui_outline(ui, rect, UI_RADIUS, 1, theme->border);
    }
    shade(ui, rect, interaction);
    ui_focus_ring(ui, control.primary ? rect_inset(rect, -3, -3) : rect, control.name);
}

// A hand that slips a little between press and release still means it.
bool widget_triggered(const UiInteraction *interaction) {
    return interaction->activated ||
           (interaction->released && interaction->hovered && interaction->button == UI_BUTTON_LEFT);
}

char *widget_part_name(const char *name, const char *part) {
    return string_printf("%s/%s", name, part);
}

static double content_width(Ui *ui, UiControl control) {
    if (control.label == NULL) {
        return UI_ICON_SIZE;
    }
    return (control.icon != UI_ICON_NONE ? UI_ICON_SIZE + ICON_GAP : 0) +
           ui_text_width(ui, control.label, (UiStyle){0});
}

double ui_button_width(Ui *ui, UiControl control) {
    return control.label == NULL ? UI_CONTROL_HEIGHT
                                 : ceil(content_width(ui, control)) + 2 * BUTTON_PADDING;
}

static void draw_content(Ui *ui, Rect rect, UiControl control, Color ink) {
    if (control.icon != UI_ICON_NONE) {
        ui_icon(ui, control.icon, rect_centre(rect_cut_left(&rect, UI_ICON_SIZE)), ink);
        rect_cut_left(&rect, ICON_GAP);
    }
    if (control.label != NULL) {
        ui_label(ui, rect, control.label, (UiStyle){.color = ink});
    }
}

static UiInteraction interact_as_button(Ui *ui, Rect rect, UiControl control, bool on) {
    return input_interact(ui, rect, control, (Behaviour){.value = on ? "on" : "off"});
}

bool ui_button(Ui *ui, Rect rect, UiControl control) {
    const UiInteraction interaction = interact_as_button(ui, rect, control, control.selected);
    widget_face(ui, rect, control, &interaction);
    const Color ink = control.disabled   ? ui->theme.disabled
                      : control.primary  ? ui->theme.on_accent
                      : control.selected ? ui->theme.accent
                                         : ui->theme.text;
    const double width = maths_min(content_width(ui, control), rect.width - 4);
    draw_content(ui, rect_centred(rect, width, rect.height), control, ink);
    return widget_triggered(&interaction);
}

bool ui_button_left(Ui *ui, Rect *row, UiControl control) {
    const Rect rect = rect_cut_left(row, ui_button_width(ui, control));
    rect_cut_left(row, control.label != NULL ? UI_GAP : UI_GAP / 2.0);
    return ui_button(ui, rect, control);
}

bool ui_button_right(Ui *ui, Rect *row, UiControl control) {
    const Rect rect = rect_cut_right(row, ui_button_width(ui, control));
    rect_cut_right(row, control.label != NULL ? UI_GAP : UI_GAP / 2.0);
    return ui_button(ui, rect, control);
}

void ui_window_buttons(Ui *ui, Rect *row) {
    const UiControl keys = {.name = "keys", .tip = "List the keys\t?", .icon = UI_ICON_HELP};
    const UiControl theme = {
        .name = "theme", .tip = "Switch between light and dark\tCtrl+T", .icon = UI_ICON_THEME};
    if (ui_button_right(ui, row, keys)) {
        ui->sheet_open = true;
    }
    if (ui_button_right(ui, row, theme)) {
        ui_set_dark(ui, !ui->dark);
    }
}

bool ui_row(Ui *ui, Rect rect, UiControl control) {
    const UiInteraction interaction = interact_as_button(ui, rect, control, control.selected);
    if (control.selected) {
        ui_fill(ui, rect, UI_RADIUS, ui->theme.selection);
    }
    shade(ui, rect, &interaction);
    ui_focus_ring(ui, rect, control.name);
    draw_content(ui, rect_inset(rect, UI_GAP, 0), control, widget_ink(ui, control));
    return widget_triggered(&interaction);
}

// Handles input and draws the label. `*rect` becomes the place of the mark, which has this size.
static bool flip(Ui *ui, Rect *rect, UiControl control, Vector size, bool *on) {
    const UiInteraction interaction = interact_as_button(ui, *rect, control, *on);
    Rect label = *rect;
    *rect = rect_centred(rect_cut_left(&label, size.x), size.x, size.y);
    rect_cut_left(&label, UI_GAP);
    if (control.label != NULL) {
        ui_label(ui, label, control.label, (UiStyle){.color = widget_ink(ui, control)});
    }
    if (interaction.hovered) {
        ui_fill(ui, rect_inset(*rect, -3, -3), size.x > size.y ? size.y : UI_RADIUS,
                ui->theme.hover);
    }
    ui_focus_ring(ui, rect_inset(*rect, -3, -3), control.name);
    *on = *on != widget_triggered(&interaction);
    return widget_triggered(&interaction);
}

bool ui_checkbox(Ui *ui, Rect rect, UiControl control, bool *on) {
    const Theme *theme = &ui->theme;
    const bool changed = flip(ui, &rect, control, (Vector){BOX_SIZE, BOX_SIZE}, on);
    if (*on) {
        ui_fill(ui, rect, 4, control.disabled ? theme->disabled : theme->accent);
        ui_icon(ui, UI_ICON_CHECK, rect_centre(rect), theme->on_accent);
    } else {
        ui_fill(ui, rect, 4, theme->control);
        ui_outline(ui, rect, 4, 1, control.disabled ? theme->border : theme->disabled);
    }
    return changed;
}

bool ui_toggle(Ui *ui, Rect rect, UiControl control, bool *on) {
    const Theme *theme = &ui->theme;
    const bool changed = flip(ui, &rect, control, (Vector){SWITCH_WIDTH, SWITCH_HEIGHT}, on);
    ui_fill(ui, rect, SWITCH_HEIGHT,
            control.disabled ? theme->border
            : *on            ? theme->accent
                             : theme->disabled);
    const Rect end =
        *on ? rect_cut_right(&rect, SWITCH_HEIGHT) : rect_cut_left(&rect, SWITCH_HEIGHT);
    ui_fill(ui, rect_inset(end, 2, 2), SWITCH_HEIGHT, color_from_hex(0xFFFFFF));
    return changed;
}

static double segment_width(Ui *ui, const char *label) {
    return ceil(ui_text_width(ui, label, (UiStyle){0})) + 2 * UI_PADDING;
}

double ui_tabs_width(Ui *ui, UiChoices choices) {
    double width = 0;
    for (size_t i = 0; i < choices.count; i++) {
        width += segment_width(ui, choices.labels[i]);
    }
    return width;
}

static bool segment(Ui *ui, Rect rect, UiControl tabs, const char *label, bool chosen) {
    char *name = widget_part_name(tabs.name, label);
    const UiControl control = {.name = name, .disabled = tabs.disabled, .no_focus = true};
    const UiInteraction interaction = interact_as_button(ui, rect, control, chosen);
    free(name);
    if (interaction.hovered) {
        input_offer_tooltip(ui, tabs);
    }
    const Rect face = rect_inset(rect, 2, 2);
    if (chosen) {
        ui_fill(ui, face, UI_RADIUS - 1, ui->dark ? ui->theme.border : ui->theme.control);
        ui_outline(ui, face, UI_RADIUS - 1, 1, ui->theme.border);
    }
    const bool dim = !chosen && !interaction.hovered && !tabs.disabled;
    ui_label(
        ui, face, label,
        (UiStyle){.align = UI_ALIGN_CENTRE, .color = dim ? ui->theme.muted : widget_ink(ui, tabs)});
    return widget_triggered(&interaction);
}

bool ui_tabs(Ui *ui, Rect rect, UiControl control, UiChoices choices, size_t *chosen) {
    const size_t before = *chosen;
    const UiInteraction interaction =
        input_interact(ui, rect, control,
                       (Behaviour){.visible_keys = "Enter|Space|Left|Right",
                                   .value = before < choices.count ? choices.labels[before] : ""});
    if (choices.count == 0) {
        return false;
    }
    const bool steered = interaction.focused && ui->focus.visible;
    if (interaction.activated || (steered && input_take(ui, "Right"))) {
        *chosen = (*chosen + 1) % choices.count;
    } else if (steered && input_take(ui, "Left")) {
        *chosen = (*chosen + choices.count - 1) % choices.count;
    }
    ui_fill(ui, rect, UI_RADIUS, ui->theme.hover);
    const double extra = (rect.width - ui_tabs_width(ui, choices)) / (double)choices.count;
    Rect rest = rect;
    for (size_t i = 0; i < choices.count; i++) {
        const Rect place = rect_cut_left(&rest, segment_width(ui, choices.labels[i]) + extra);
        if (segment(ui, place, control, choices.labels[i], i == before)) {
            *chosen = i;
        }
    }
    ui_focus_ring(ui, rect, control.name);
    return *chosen != before;
}
