// Text and number fields.
#include "ui/internal.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"

enum { SHOWN_DIGITS = 6 };

static const char EDITING_KEYS[] =
    "Ctrl+A|Ctrl+C|Ctrl+X|Ctrl+V|Ctrl+Left|Ctrl+Right|Ctrl+Shift+Left|Ctrl+Shift+Right|"
    "Ctrl+Backspace|Ctrl+Delete";

bool editor_must_leave(const Ui *ui, const Event *event) {
    const Editor *editor = &ui->editor;
    if (editor->id == 0) {
        return false;
    }
    if (event->kind == EVENT_PRESS) {
        return !rect_contains(editor->rect,
                              (Vector){event->position.x / ui->zoom, event->position.y / ui->zoom});
    }
    if (event->kind != EVENT_KEY) {
        return event->kind == EVENT_CLOSE || event->kind == EVENT_DROP;
    }
    const bool is_ours =
        event_matches(event, EDITING_KEYS) || (editor->changed && event_matches(event, "Ctrl+Z"));
    const bool is_shortcut = (event->modifiers.ctrl && !event->modifiers.alt) ||
                             (event->key >= SDLK_F1 && event->key <= SDLK_F12);
    return event_matches(event, editor->keeps_tab ? "Shift+Tab" : "Tab|Shift+Tab") ||
           (is_shortcut && !is_ours && !window_owns_key(event));
}

void editor_end_frame(Ui *ui) {
    Editor *editor = &ui->editor;
    bool ends = editor->finished || editor->leaving || !editor->seen;
    if (editor->rejected && !editor->leaving) {
        ends = false;
    } else if (editor->rejected && ui->events.queue.items[0].kind == EVENT_KEY &&
               !event_matches(&ui->events.queue.items[0], "Ctrl+Q|Ctrl+W")) {
        events_take(&ui->events); // saving, say, must not go on without the value
        ends = false;
    } else if (editor->rejected) {
        ui_toast_error(ui, "%s", text_string(&editor->error));
    }
    if (ends) {
        editor->id = 0;
        text_clear(&editor->error);
    }
    editor->finished = editor->leaving = editor->rejected = editor->seen = false;
}

static void load(Editor *editor, const char *value) {
    text_clear(&editor->text);
    text_clear(&editor->error);
    text_append(&editor->text, value);
    editor->anchor = editor->first = 0;
    editor->cursor = editor->text.length;
    editor->changed = false;
}

void editor_set_text(Ui *ui, const char *name, const char *text) {
    Editor *editor = &ui->editor;
    if (editor->id == id_of(name)) {
        load(editor, text);
        editor->anchor = editor->cursor;
        editor->finished = false;
    }
}

static size_t selection_start(const Editor *editor) {
    return SDL_min(editor->cursor, editor->anchor);
}

static size_t selection_length(const Editor *editor) {
    return SDL_max(editor->cursor, editor->anchor) - selection_start(editor);
}

static bool replace_selection(Editor *editor, const char *replacement) {
    const size_t start = selection_start(editor);
    if (selection_length(editor) == 0 && *replacement == '\0') {
        return false;
    }
    text_splice(&editor->text, start, selection_length(editor), replacement);
    text_clear(&editor->error);
    editor->cursor = editor->anchor = start + strlen(replacement);
    editor->first = SDL_min(editor->first, start);
    editor->changed = true;
    return true;
}

// A character or a word away from the cursor.
static size_t neighbour(const Editor *editor, bool forwards, bool by_word) {
    const char *bytes = text_string(&editor->text);
    size_t at = editor->cursor;
    if (!by_word) {
        return forwards ? character_after(bytes, at) : character_before(bytes, at);
    }
    for (bool in_word = false; forwards ? bytes[at] != '\0' : at > 0; forwards ? at++ : at--) {
        const bool parts_words = strchr(" /\n", bytes[forwards ? at : at - 1]) != NULL;
        if (in_word && parts_words) {
            break;
        }
        in_word = !parts_words;
    }
    return at;
}

static void move_cursor(Editor *editor, const Event *event) {
    const bool forwards = event->key == SDLK_RIGHT || event->key == SDLK_END;
    if (event->key == SDLK_HOME || event->key == SDLK_END) {
        editor->cursor = forwards ? editor->text.length : 0;
    } else if (selection_length(editor) > 0 && !event->modifiers.shift) {
        editor->cursor = selection_start(editor) + (forwards ? selection_length(editor) : 0);
    } else {
        editor->cursor = neighbour(editor, forwards, event->modifiers.ctrl);
    }
    if (!event->modifiers.shift) {
        editor->anchor = editor->cursor;
    }
}

static bool paste(Ui *ui) {
    char *text = ui_clipboard(ui);
    size_t kept = 0;
    for (const char *at = text; *at != '\0'; at++) {
        text[kept] = *at;
        kept += *at != '\r';
    }
    text[kept] = '\0';
    text[strcspn(text, ui->editor.multiline ? "" : "\n")] = '\0';
    const bool changed = replace_selection(&ui->editor, text);
    free(text);
    return changed;
}

// Returns whether the text changed.
static bool edit_by_key(Ui *ui, const char *value) {
    Editor *editor = &ui->editor;
    const Event *event = &ui->event;
    if (event->text[0] != '\0' && (!event->modifiers.ctrl || event->modifiers.alt)) {
        return replace_selection(editor, event->text);
    }
    if (editor->multiline && event_matches(event, "Shift+Enter")) {
        return replace_selection(editor, "\n");
    }
    if (event->key == SDLK_LEFT || event->key == SDLK_RIGHT || event->key == SDLK_HOME ||
        event->key == SDLK_END) {
        move_cursor(editor, event);
    } else if (event->key == SDLK_BACKSPACE || event->key == SDLK_DELETE) {
        if (selection_length(editor) == 0) {
            editor->cursor = neighbour(editor, event->key == SDLK_DELETE, event->modifiers.ctrl);
        }
        return replace_selection(editor, "");
    } else if (event_matches(event, "Ctrl+A")) {
        editor->anchor = 0;
        editor->cursor = editor->text.length;
    } else if (event_matches(event, "Ctrl+C|Ctrl+X") && selection_length(editor) > 0) {
        char *selected = string_copy_bytes(editor->text.bytes + selection_start(editor),
                                           selection_length(editor));
        ui_set_clipboard(ui, selected);
        free(selected);
        return event->key == SDLK_x && replace_selection(editor, "");
    } else if (event_matches(event, "Ctrl+Z")) {
        load(editor, value);
        return true;
    }
    return event_matches(event, "Ctrl+V") && paste(ui);
}

// From the left end of what shows to a byte of the text.
static double distance_to(Ui *ui, size_t offset) {
    const Editor *editor = &ui->editor;
    return offset <= editor->first ? 0
                                   : label_width(ui, editor->text.bytes + editor->first,
                                                 offset - editor->first, (UiStyle){0});
}

static size_t offset_at(Ui *ui, double distance) {
    const Editor *editor = &ui->editor;
    const char *bytes = text_string(&editor->text);
    return editor->first + label_fit(ui, bytes + editor->first, editor->text.length - editor->first,
                                     (UiStyle){0}, distance);
}

static void edit_by_pointer(Ui *ui, Rect inside, const UiInteraction *interaction) {
    Editor *editor = &ui->editor;
    if (interaction->double_clicked) {
        editor->anchor = 0;
        editor->cursor = editor->text.length;
        return;
    }
    const double distance = interaction->pointer.x - inside.x;
    editor->cursor = distance < -FIELD_PADDING
                         ? character_before(text_string(&editor->text), editor->first)
                         : offset_at(ui, distance + UI_TEXT_NORMAL / 4.0);
    if (interaction->pressed && !interaction->modifiers.shift) {
        editor->anchor = editor->cursor;
    }
}

static void draw_editor(Ui *ui, Rect inside) {
    Editor *editor = &ui->editor;
    const char *bytes = text_string(&editor->text);
    const size_t far_back = (size_t)inside.width + 1; // more bytes than can show
    editor->first = SDL_min(editor->first, editor->cursor);
    if (editor->cursor - editor->first > far_back) {
        editor->first = character_before(bytes, editor->cursor - far_back);
    }
    while (distance_to(ui, editor->cursor) > inside.width) {
        editor->first = character_after(bytes, editor->first);
    }
    const size_t end = SDL_max(offset_at(ui, inside.width), editor->cursor);
    const Rect line = rect_centred(inside, inside.width, ui_line_height((UiStyle){0}) - 1);
    const double from = distance_to(ui, selection_start(editor));
    const double to = distance_to(ui, SDL_min(SDL_max(editor->cursor, editor->anchor), end));
    ui_fill(ui, (Rect){line.x + from, line.y, to - from, line.height}, 2,
            color_with_alpha(ui->theme.accent, 0.3));
    char *shown = string_copy_bytes(bytes + editor->first, end - editor->first);
    ui_text(ui, (Vector){inside.x, rect_centre(inside).y}, shown, (UiStyle){0});
    free(shown);
    // It does not blink, so that a window with an open field is still idle.
    if (selection_length(editor) == 0) {
        ui_fill(ui, (Rect){line.x + from, line.y, 1, line.height}, 0, ui->theme.text);
    }
}

UiTyped editor_run(Ui *ui, const char *value) {
    Editor *editor = &ui->editor;
    UiTyped typed = {0};
    typed.entered = input_take(ui, "Enter");
    typed.cancelled = input_take(ui, "Esc");
    typed.committed = typed.entered || (editor->leaving && editor->changed);
    editor->finished = typed.entered || typed.cancelled;
    if (editor->finished) {
        ui->focus.visible = false; // Space and Enter go back to the program
    }
    if (ui->event.kind == EVENT_KEY && !event_matches(&ui->event, "Up|Down")) {
        typed.changed = edit_by_key(ui, value);
        ui->event.kind = EVENT_NONE;
    }
    typed.text = text_string(&editor->text);
    return typed;
}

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
        load(editor, value);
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
        load(editor, value);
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
            edit_by_pointer(ui, inside, &interaction);
        }
        typed = editor_run(ui, value);
    }
    field_draw_frame(ui, rect, control, editing, interaction.hovered);
    if (*typed.text == '\0' && control.label != NULL) {
        ui_label(ui, inside, control.label, (UiStyle){.color = ui->theme.disabled});
    }
    if (editing) {
        draw_editor(ui, inside);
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
        load(editor, number_shown(*value).text);
    }
    return *value != before;
}
