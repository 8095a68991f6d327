// The text being typed into a field: its cursor, its selection and its keys.
#include "ui/internal.h"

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

void editor_load(Editor *editor, const char *value) {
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
        editor_load(editor, text);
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
        editor_load(editor, value);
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

void editor_follow_pointer(Ui *ui, Rect inside, const UiInteraction *interaction) {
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

void editor_draw(Ui *ui, Rect inside) {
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
