// Dropdowns and menus. The open list is drawn after the program's frame, so that it is on top, and
// its owner hears of the choice in the next frame.
#include "ui/internal.h"

enum { MENU_PADDING = 4, ITEM_HEIGHT = 26, CHEVRON_WIDTH = 24 };

static void open_menu(Ui *ui, UiControl control, UiChoices choices, size_t ticked) {
    Menu *menu = &ui->menu;
    menu->owner = id_of(control.name);
    menu->ticked = menu->highlighted = ticked;
    menu->chosen = NOT_FOUND;
    menu->just_opened = true;
    menu->swatches = NULL;
    menu->actions.count = 0;
    text_clear(&menu->name);
    text_append(&menu->name, control.name);
    words_free(&menu->labels);
    for (size_t i = 0; i < choices.count; i++) {
        LIST_PUSH(&menu->labels, string_copy(choices.labels[i]));
    }
}

// Returns the item just chosen, or NOT_FOUND.
static size_t tend_menu(Ui *ui, Rect rect, UiControl control, UiChoices choices, size_t ticked,
                        bool triggered) {
    Menu *menu = &ui->menu;
    if (triggered && choices.count > 0) {
        open_menu(ui, control, choices, ticked);
    }
    if (menu->owner != id_of(control.name)) {
        return NOT_FOUND;
    }
    menu->owner_seen = true;
    menu->anchor = rect;
    if (menu->chosen == NOT_FOUND) {
        return NOT_FOUND;
    }
    menu->owner = 0;
    ui->must_settle = true;
    return menu->chosen < choices.count ? menu->chosen : NOT_FOUND;
}

bool ui_dropdown(Ui *ui, Rect rect, UiControl control, UiChoices choices, size_t *chosen) {
    const char *label = *chosen < choices.count ? choices.labels[*chosen] : "";
    const UiInteraction interaction =
        input_interact(ui, rect, control, (Behaviour){.value = label});
    control.label = label;
    widget_face(ui, rect, control, &interaction);
    Rect inside = rect;
    rect_cut_left(&inside, UI_GAP + 2);
    ui_icon(ui, UI_ICON_CHEVRON_DOWN, rect_centre(rect_cut_right(&inside, CHEVRON_WIDTH)),
            control.disabled ? ui->theme.disabled : ui->theme.muted);
    ui_label(ui, inside, label, (UiStyle){.color = widget_ink(ui, control)});
    const size_t choice =
        tend_menu(ui, rect, control, choices, *chosen, widget_triggered(&interaction));
    if (choice == NOT_FOUND || choice == *chosen) {
        return false;
    }
    *chosen = choice;
    return true;
}

size_t ui_menu(Ui *ui, Rect rect, UiControl control, UiChoices choices) {
    return tend_menu(ui, rect, control, choices, NOT_FOUND, ui_button(ui, rect, control));
}

size_t ui_action_menu(Ui *ui, Rect *row, UiControl control, const UiAction *actions, size_t count) {
    Menu *menu = &ui->menu;
    LIST(const char *) labels = {0};
    size_t keyed = NOT_FOUND;
    for (size_t i = 0; i < count; i++) {
        LIST_PUSH(&labels, actions[i].label);
        if (actions[i].key != NULL && actions[i].disabled) {
            ui_describe_gesture(ui, actions[i].key, actions[i].label);
        } else if (actions[i].key != NULL && ui_shortcut(ui, actions[i].key, actions[i].label)) {
            keyed = i;
        }
    }
    const Rect rect =
        rect_cut_left(row, ceil(ui_text_width(ui, control.label, (UiStyle){0})) + 2 * UI_GAP + 2);
    control.selected = menu->owner == id_of(control.name);
    size_t chosen = tend_menu(ui, rect, control, (UiChoices){labels.items, count}, NOT_FOUND,
                              ui_row(ui, rect, control));
    if (menu->owner == id_of(control.name) && menu->just_opened) {
        for (size_t i = 0; i < count; i++) {
            LIST_PUSH(&menu->actions, actions[i]);
            menu->actions.items[i].label = NULL;
        }
    }
    // The actions may have changed since the menu opened.
    if (chosen < count && (actions[chosen].disabled || chosen >= menu->labels.count ||
                           !string_equal(actions[chosen].label, menu->labels.items[chosen]))) {
        chosen = NOT_FOUND;
    }
    LIST_FREE(&labels);
    return chosen != NOT_FOUND ? chosen : keyed;
}

static UiAction action_at(const Menu *menu, size_t index) {
    return index < menu->actions.count ? menu->actions.items[index]
                                       : (UiAction){.ticked = index == menu->ticked};
}

// Returns the width that it takes, and draws nothing into an empty `rect`.
static double draw_key(Ui *ui, Rect rect, const char *key) {
    const UiStyle style = {
        .size = UI_TEXT_SMALL, .color = ui->theme.muted, .align = UI_ALIGN_RIGHT};
    Text name = {0};
    if (key != NULL) {
        keys_describe(key, &name);
    }
    if (key != NULL && !rect_is_empty(rect)) {
        ui_label(ui, rect_inset(rect, UI_GAP, 0), text_string(&name), style);
    }
    const double width = ui_text_width(ui, text_string(&name), style);
    text_free(&name);
    return width;
}

static void draw_swatch(Ui *ui, Rect rect, uint32_t rgb) {
    ui_fill(ui, rect, UI_RADIUS - 2, color_from_hex(rgb));
    ui_outline(ui, rect, UI_RADIUS - 2, 1, color_with_alpha(ui->theme.text, 0.3));
}

UiTyped ui_color_field(Ui *ui, Rect rect, UiControl control, uint32_t rgb) {
    static const char *const NAMES[] = {"red",  "orange", "yellow", "olive", "green", "teal",
                                        "blue", "purple", "brown",  "grey",  "white"};
    static const uint32_t PRESETS[COUNT_OF(NAMES)] = {0xFF0000, 0xFFA500, 0xFFFF00, 0x808000,
                                                      0x008000, 0x008080, 0x0000FF, 0x800080,
                                                      0xA52A2A, 0x808080, 0xFFFFFF};
    const Rect swatch = rect_cut_left(&rect, rect.height);
    rect_cut_left(&rect, UI_GAP / 2.0);
    char *name = widget_part_name(control.name, "presets");
    const size_t preset =
        ui_menu(ui, swatch,
                (UiControl){.name = name, .tip = "Choose a colour", .disabled = control.disabled},
                (UiChoices){NAMES, COUNT_OF(NAMES)});
    if (ui->menu.owner == id_of(name)) {
        ui->menu.swatches = PRESETS;
    }
    free(name);
    draw_swatch(ui, rect_inset(swatch, 3, 3), rgb);
    char *hex = string_printf("#%06x", (unsigned)rgb);
    UiTyped typed = ui_text_field(ui, rect, control, hex);
    typed.text = typed.text == hex ? "" : typed.text;
    free(hex);
    return preset == NOT_FOUND ? typed : (UiTyped){.text = NAMES[preset], .committed = true};
}

// Under its owner if there is room, and else over it.
static Rect place_menu(Ui *ui) {
    const Menu *menu = &ui->menu;
    const Rect room = rect_inset(ui->bounds, UI_GAP, UI_GAP);
    double widest = 0;
    for (size_t i = 0; i < menu->labels.count; i++) {
        widest = maths_max(widest, ui_text_width(ui, menu->labels.items[i], (UiStyle){0}) +
                                       draw_key(ui, (Rect){0}, action_at(menu, i).key));
    }
    const double height = (double)menu->labels.count * ITEM_HEIGHT + 2 * MENU_PADDING;
    Rect rect = {
        menu->anchor.x, menu->anchor.y + menu->anchor.height + MENU_PADDING,
        maths_min(maths_max(menu->anchor.width, widest + 2 * CHEVRON_WIDTH +
                                                    (menu->actions.count > 0 ? 3 : 1) * UI_GAP),
                  room.width),
        maths_min(height, room.height)};
    if (rect.y + rect.height > room.y + room.height) {
        rect.y = menu->anchor.y - MENU_PADDING - rect.height;
    }
    return rect_moved_inside(rect, room);
}

// Returns whether the highlight moved.
static bool steer_menu(Ui *ui) {
    Menu *menu = &ui->menu;
    const size_t count = menu->labels.count;
    const size_t before = menu->highlighted;
    if (input_take(ui, "Down|Tab")) {
        menu->highlighted = before < count - 1 ? before + 1 : 0;
    } else if (input_take(ui, "Up|Shift+Tab")) {
        menu->highlighted = before > 0 && before < count ? before - 1 : count - 1;
    } else if (input_take(ui, "Home|End")) {
        menu->highlighted = ui->event.key == SDLK_HOME ? 0 : count - 1;
    } else if (input_take(ui, "Enter|Space") && !action_at(menu, before).disabled) {
        menu->chosen = before;
    }
    return menu->highlighted != before;
}

static void run_item(Ui *ui, Rect rect, size_t index) {
    Menu *menu = &ui->menu;
    const UiAction action = action_at(menu, index);
    char *name = widget_part_name(text_string(&menu->name), menu->labels.items[index]);
    const UiInteraction interaction = input_interact(
        ui, rect, (UiControl){.name = name, .disabled = action.disabled, .no_focus = true},
        (Behaviour){0});
    free(name);
    if (interaction.hovered && ui->event.kind == EVENT_MOVE) {
        menu->highlighted = index;
    }
    if (widget_triggered(&interaction)) {
        menu->chosen = index;
    }
    if (index == menu->highlighted) {
        ui_fill(ui, rect, UI_RADIUS - 1, ui->theme.selection);
    }
    if (action.begins_group) {
        ui_separator(ui, (Rect){rect.x, rect.y, rect.width, 1});
    }
    const Rect tick = menu->actions.count > 0 ? rect_cut_left(&rect, UI_ICON_SIZE + 2)
                      : action.ticked         ? rect_cut_right(&rect, CHEVRON_WIDTH)
                                              : (Rect){0};
    if (action.ticked) {
        ui_icon(ui, UI_ICON_CHECK, rect_centre(tick), ui->theme.accent);
    }
    draw_key(ui, rect, action.key);
    rect_cut_left(&rect, UI_GAP - 2);
    if (menu->swatches != NULL) {
        draw_swatch(ui,
                    rect_centred(rect_cut_left(&rect, UI_ICON_SIZE), UI_ICON_SIZE, UI_ICON_SIZE),
                    menu->swatches[index]);
        rect_cut_left(&rect, UI_GAP);
    }
    ui_label(ui, rect, menu->labels.items[index],
             (UiStyle){.color = action.disabled ? ui->theme.disabled : ui->theme.text});
}

void menu_draw(Ui *ui) {
    Menu *menu = &ui->menu;
    const Rect rect = menu->owner != 0 ? place_menu(ui) : (Rect){0};
    const bool pressed_outside =
        ui->event.kind == EVENT_PRESS && !rect_contains(rect, ui->pointer.position);
    if (menu->owner == 0 || !menu->owner_seen || pressed_outside || input_take(ui, "Esc")) {
        menu->owner = 0;
        return;
    }
    input_begin_modal(ui);
    draw_raised(ui, rect, ui->theme.control);
    const bool reveals = steer_menu(ui) || menu->just_opened;
    Rect content = ui_scroll_begin(ui, rect_inset(rect, MENU_PADDING, MENU_PADDING), "open-menu");
    const UiRows rows = ui_rows(ui, &content, menu->labels.count, ITEM_HEIGHT);
    if (reveals) {
        ui_scroll_reveal(
            ui, ui_row_rect(rows, menu->highlighted < menu->labels.count ? menu->highlighted : 0));
    }
    for (size_t i = rows.first; i < rows.end; i++) {
        run_item(ui, ui_row_rect(rows, i), i);
    }
    ui_scroll_end(ui, content);
    menu->owner_seen = menu->just_opened = false;
}
