#include "ui/internal.h"

static const double DRAG_THRESHOLD = 4;
static const char ACTIVATING_KEYS[] = "Enter|Space";

static const Region *find_region(const Regions *regions, Id id) {
    for (size_t i = 0; id != 0 && i < regions->count; i++) {
        if (regions->items[i].id == id) {
            return &regions->items[i];
        }
    }
    return NULL;
}

static Id region_under_pointer(const Ui *ui, bool for_wheel) {
    for (size_t i = ui->old_regions.count; i-- > 0;) {
        const Region *region = &ui->old_regions.items[i];
        if ((region->takes_wheel || !for_wheel) &&
            rect_contains(region->rect, ui->pointer.position)) {
            return region->id;
        }
    }
    return 0;
}

void input_move_focus(Ui *ui, bool backwards) {
    const Regions *regions = &ui->old_regions;
    const size_t count = regions->count;
    const Region *current = find_region(regions, ui->focus.id);
    size_t index = current != NULL ? (size_t)(current - regions->items) : backwards ? 0 : count - 1;
    for (size_t tried = 0; tried < count; tried++) {
        index = (index + (backwards ? count - 1 : 1)) % count;
        if (regions->items[index].focusable && regions->items[index].level == ui->top_level) {
            ui->focus = (Focus){.id = regions->items[index].id, .visible = true, .fresh = true};
            return;
        }
    }
}

static void press(Ui *ui) {
    Pointer *pointer = &ui->pointer;
    pointer->held = pointer->hot;
    pointer->button = ui->event.button;
    pointer->press_position = pointer->previous = pointer->position;
    pointer->dragging = false;
    pointer->second_click = ui->event.clicks % 2 == 0 && pointer->last_pressed == pointer->hot;
    pointer->last_pressed = pointer->hot;
    if (ui->menu.owner == 0) {
        ui->focus = (Focus){.id = pointer->hot};
    }
}

static void track_pointer(Ui *ui) {
    Pointer *pointer = &ui->pointer;
    const EventKind kind = ui->event.kind;
    pointer->previous = pointer->position;
    pointer->position = (Vector){ui->event.position.x / ui->zoom, ui->event.position.y / ui->zoom};
    pointer->hot = region_under_pointer(ui, false);
    pointer->wheel_target = region_under_pointer(ui, true);
    pointer->cursor = UI_CURSOR_ARROW;
    if (pointer->position.x != pointer->previous.x || pointer->position.y != pointer->previous.y) {
        pointer->rest_time = ui->time;
    }
    if (kind == EVENT_PRESS || kind == EVENT_KEY || kind == EVENT_WHEEL) {
        pointer->rest_time = HUGE_VAL;
    }
    const bool is_button = kind == EVENT_PRESS || kind == EVENT_RELEASE;
    if (is_button && pointer->held != 0 && ui->event.button != pointer->button) {
        ui->event.kind = EVENT_NONE; // one button at a time
    } else if (kind == EVENT_PRESS) {
        press(ui);
    }
    if (pointer->held != 0 && !pointer->dragging &&
        hypot(pointer->position.x - pointer->press_position.x,
              pointer->position.y - pointer->press_position.y) > DRAG_THRESHOLD) {
        pointer->dragging = true;
        pointer->previous = pointer->press_position;
    }
}

void input_begin_frame(Ui *ui) {
    track_pointer(ui);
    const bool completes = ui_is_typing(ui) && ui->editor.keeps_tab;
    if (ui->menu.owner == 0 && input_take(ui, completes ? "Shift+Tab" : "Tab|Shift+Tab")) {
        input_move_focus(ui, ui->event.modifiers.shift);
    }
}

void input_end_frame(Ui *ui) {
    if (ui->event.kind == EVENT_RELEASE) {
        ui->pointer.held = 0;
    }
    if (input_take(ui, "Esc")) {
        ui->focus.visible = false;
    }
    const Regions spare = ui->old_regions;
    ui->old_regions = ui->regions;
    ui->regions = spare;
    ui->regions.count = 0;
    ui->top_level = ui->level;
    ui->level = 0;
    // What has just appeared under a resting pointer has yet to show that it is hovered.
    if (region_under_pointer(ui, false) != ui->pointer.hot) {
        ui_request_frame(ui);
    }
}

static void add_region(Ui *ui, Region region) {
    region.rect = rect_intersection(region.rect, draw_clip(ui));
    region.level = ui->level;
    LIST_PUSH(&ui->regions, region);
}

void input_block(Ui *ui, Rect rect) {
    add_region(ui, (Region){.rect = rect, .takes_wheel = ui->open_scroll == NOT_FOUND});
}

void input_begin_modal(Ui *ui) {
    ui->level++;
    text_clear(&ui->tooltip);
    input_block(ui, ui->bounds);
}

bool input_take(Ui *ui, const char *keys) {
    if (!event_matches(&ui->event, keys)) {
        return false;
    }
    ui->event.kind = EVENT_NONE;
    return true;
}

void ui_describe_gesture(Ui *ui, const char *gesture, const char *help) {
    if (!ui->sheet_open || gesture == NULL || help == NULL) {
        return;
    }
    for (size_t i = 0; i < ui->sheet.count; i += 2) {
        if (string_equal(ui->sheet.items[i], gesture)) {
            return;
        }
    }
    LIST_PUSH(&ui->sheet, string_copy(gesture));
    LIST_PUSH(&ui->sheet, string_copy(help));
}

bool ui_shortcut(Ui *ui, const char *keys, const char *help) {
    ui_describe_gesture(ui, keys, help);
    if (ui->event.kind != EVENT_KEY || ui->level != ui->top_level || ui_is_typing(ui)) {
        return false;
    }
    const Region *focused = find_region(&ui->old_regions, ui->focus.id);
    const bool claimed = focused != NULL && focused->level == ui->top_level &&
                         event_matches(&ui->event, focused->claimed_keys);
    return !claimed && input_take(ui, keys);
}

static void read_pointer(const Ui *ui, Id id, UiInteraction *result) {
    const Pointer *pointer = &ui->pointer;
    result->hovered = pointer->hot == id && (pointer->held == 0 || pointer->held == id);
    result->wheel = pointer->wheel_target == id ? ui->event.wheel : 0;
    if (pointer->held != id) {
        return;
    }
    result->held = true;
    result->button = pointer->button;
    result->pressed = ui->event.kind == EVENT_PRESS;
    result->released = ui->event.kind == EVENT_RELEASE;
    result->dragging = pointer->dragging;
    result->clicked = result->released && !pointer->dragging;
    result->double_clicked = result->clicked && pointer->second_click;
    if (pointer->dragging) {
        result->drag = (Vector){pointer->position.x - pointer->previous.x,
                                pointer->position.y - pointer->previous.y};
    }
}

static void read_keys(Ui *ui, Rect rect, UiControl control, UiInteraction *result) {
    result->activated = ui_shortcut(ui, control.key, NULL);
    result->focused = ui->focus.id == id_of(control.name) && ui->level == ui->top_level;
    if (!result->focused) {
        return;
    }
    if (ui->focus.fresh) {
        ui->focus.fresh = false;
        ui_scroll_reveal(ui, rect);
    }
    if (ui->focus.visible && !ui_is_typing(ui) && input_take(ui, ACTIVATING_KEYS)) {
        result->activated = true;
    }
}

static const char *help_of(UiControl control) {
    return control.tip != NULL ? control.tip : control.label;
}

void input_offer_tooltip(Ui *ui, UiControl control) {
    const char *help = help_of(control);
    if (control.tip == NULL && control.key == NULL) {
        return;
    }
    ui_tooltip(ui, help);
    if (control.key != NULL && help != NULL) {
        text_append_char(&ui->tooltip, '\t');
        keys_describe(control.key, &ui->tooltip);
    }
}

UiInteraction input_interact(Ui *ui, Rect rect, UiControl control, Behaviour behaviour) {
    const Id id = id_of(control.name);
    UiInteraction result = {.pointer = ui->pointer.position,
                            .press_pointer = ui->pointer.press_position,
                            .modifiers = ui->event.modifiers};
    ui_describe_gesture(ui, control.key, help_of(control));
    if (!control.disabled) {
        read_pointer(ui, id, &result);
        read_keys(ui, rect, control, &result);
    }
    if (ui->pointer.hot == id) {
        input_offer_tooltip(ui, control);
    }
    const char *visible_keys =
        behaviour.visible_keys != NULL ? behaviour.visible_keys : ACTIVATING_KEYS;
    const char *claimed = ui->focus.visible ? visible_keys : behaviour.keys;
    add_region(ui, (Region){.id = id,
                            .rect = rect,
                            .focusable = !control.disabled && !control.no_focus,
                            .takes_wheel = behaviour.takes_wheel,
                            .claimed_keys = control.disabled ? NULL : claimed});
    probe_add(ui, "control", control.name, behaviour.value, rect,
              control.disabled   ? "d"
              : result.focused   ? "f"
              : control.no_focus ? (control.key != NULL ? "k" : "n")
                                 : "");
    return result;
}

UiInteraction ui_interact(Ui *ui, Rect rect, UiControl control) {
    return input_interact(ui, rect, control, (Behaviour){.takes_wheel = true});
}

void ui_focus_ring(Ui *ui, Rect rect, const char *name) {
    if (ui->focus.visible && ui->focus.id == id_of(name)) {
        ui_outline(ui, rect, UI_RADIUS, 2, ui->theme.accent);
    }
}

void ui_focus(Ui *ui, const char *name) {
    ui->focus = (Focus){.id = name != NULL ? id_of(name) : 0, .visible = true, .fresh = true};
    ui_request_frame(ui);
}

bool ui_is_typing(const Ui *ui) {
    return ui->editor.id != 0;
}

void ui_set_cursor(Ui *ui, UiCursor cursor) {
    ui->pointer.cursor = cursor;
}

void ui_tooltip(Ui *ui, const char *text) {
    ui_tooltip_under(ui, text, (Rect){ui->pointer.position.x, ui->pointer.position.y - 6, 0, 24});
}

void ui_tooltip_under(Ui *ui, const char *text, Rect thing) {
    ui->tooltip_anchor = thing;
    text_clear(&ui->tooltip);
    text_append(&ui->tooltip, text != NULL ? text : "");
}
