// A field of many lines. It shares its editing with the field of one.
#include "ui/internal.h"

enum { TOP_PADDING = 5, LINES_TO_A_NOTCH = 3 };

static const UiStyle STYLE = {.font = UI_FONT_MONO, .size = UI_TEXT_SMALL};

typedef struct Span {
    size_t start, length;
} Span;

typedef LIST(Span) Lines;

// There is always a line for the cursor to stand on.
static Lines wrap(Ui *ui, const char *text, double width) {
    Lines lines = {0};
    for (size_t at = 0;;) {
        const size_t length = label_wrap(ui, text + at, STYLE, width - 2 * FIELD_PADDING);
        LIST_PUSH(&lines, (Span){at, length});
        at += length;
        if (text[at] == '\0') {
            return lines;
        }
        at += text[at] == ' ' || text[at] == '\n';
    }
}

double ui_text_area_height(Ui *ui, double width, const char *name, const char *value) {
    Lines lines =
        wrap(ui, ui->editor.id == id_of(name) ? text_string(&ui->editor.text) : value, width);
    const double height = (double)lines.count * ui_line_height(STYLE) + 2 * TOP_PADDING;
    LIST_FREE(&lines);
    return height;
}

static size_t line_of(const Lines *lines, size_t offset) {
    size_t line = lines->count - 1;
    while (lines->items[line].start > offset) {
        line--;
    }
    return line;
}

static double distance_to(Ui *ui, Span line, size_t offset) {
    const size_t length = SDL_min(SDL_max(offset, line.start) - line.start, line.length);
    return label_width(ui, text_string(&ui->editor.text) + line.start, length, STYLE);
}

static size_t offset_at(Ui *ui, const Lines *lines, double row, double distance) {
    if (row < 0 || row >= (double)lines->count) {
        return row < 0 ? 0 : ui->editor.text.length;
    }
    const Span line = lines->items[(size_t)row];
    return line.start + label_fit(ui, text_string(&ui->editor.text) + line.start, line.length,
                                  STYLE, maths_max(distance + STYLE.size / 4, 0));
}

static void steer_by_key(Ui *ui, const Lines *lines) {
    Editor *editor = &ui->editor;
    const size_t row = line_of(lines, editor->cursor);
    const Span line = lines->items[row];
    if (input_take(ui, "Up|Down|Shift+Up|Shift+Down")) {
        editor->cursor = offset_at(ui, lines, (double)row + (ui->event.key == SDLK_UP ? -1 : 1),
                                   distance_to(ui, line, editor->cursor));
    } else if (input_take(ui, "Home|End|Shift+Home|Shift+End")) {
        editor->cursor = line.start + (ui->event.key == SDLK_END ? line.length : 0);
    } else {
        return;
    }
    editor->anchor = ui->event.modifiers.shift ? editor->anchor : editor->cursor;
}

// Unlike a short value, a long text is not selected whole by the first click.
static void steer_by_pointer(Ui *ui, const Lines *lines, Rect inside,
                             const UiInteraction *pointer) {
    Editor *editor = &ui->editor;
    const double row = (pointer->pointer.y - inside.y) / ui_line_height(STYLE);
    editor->cursor =
        pointer->double_clicked
            ? editor->text.length
            : offset_at(ui, lines, row + (double)editor->first_line, pointer->pointer.x - inside.x);
    if (pointer->double_clicked) {
        editor->anchor = 0;
    } else if (pointer->pressed && !pointer->modifiers.shift) {
        editor->anchor = editor->cursor;
    }
}

static void scroll(Editor *editor, const Lines *lines, size_t shown, double wheel, bool follows) {
    double first = (double)editor->first_line - round(wheel * LINES_TO_A_NOTCH);
    if (follows) {
        const double row = (double)line_of(lines, editor->cursor);
        first = maths_clamp(first, row + 1 - (double)shown, row);
    }
    editor->first_line =
        (size_t)maths_clamp(first, 0, maths_max((double)lines->count - (double)shown, 0));
}

static void draw_marks(Ui *ui, const Lines *lines, size_t row, Rect rect) {
    const Editor *editor = &ui->editor;
    const double from = distance_to(ui, lines->items[row], SDL_min(editor->cursor, editor->anchor));
    const double to = distance_to(ui, lines->items[row], SDL_max(editor->cursor, editor->anchor));
    ui_fill(ui, (Rect){rect.x + from, rect.y, to - from, rect.height}, 0,
            color_with_alpha(ui->theme.accent, 0.3));
    if (editor->cursor == editor->anchor && line_of(lines, editor->cursor) == row) {
        ui_fill(ui, (Rect){rect.x + from, rect.y, 1, rect.height}, 0, ui->theme.text);
    }
}

static void draw_lines(Ui *ui, Rect inside, const Lines *lines, const char *text, size_t shown,
                       bool editing) {
    const size_t first = editing ? ui->editor.first_line : 0;
    if (lines->count > shown) {
        const double share = inside.height / (double)lines->count;
        ui_fill(ui,
                (Rect){inside.x + inside.width + 2, inside.y + share * (double)first, 3,
                       share * (double)shown},
                2, ui->theme.disabled);
    }
    for (size_t row = first; row < lines->count && row < first + shown; row++) {
        const Rect rect = rect_cut_top(&inside, ui_line_height(STYLE));
        if (editing) {
            draw_marks(ui, lines, row, rect);
        }
        char *line = string_copy_bytes(text + lines->items[row].start, lines->items[row].length);
        ui_text(ui, (Vector){rect.x, rect_centre(rect).y}, line, STYLE);
        free(line);
    }
}

UiTyped ui_text_area(Ui *ui, Rect rect, UiControl control, const char *value) {
    Editor *editor = &ui->editor;
    const Rect inside = rect_inset(rect, FIELD_PADDING, TOP_PADDING);
    const size_t shown = (size_t)maths_max(floor(inside.height / ui_line_height(STYLE) + 0.01), 1);
    const bool was_open = editor->id == id_of(control.name);
    Lines lines = wrap(ui, was_open ? text_string(&editor->text) : value, rect.width);
    UiInteraction pointer;
    const bool editing =
        field_interact(ui, rect, control, value, was_open && lines.count > shown, &pointer);
    UiTyped typed = {.text = value};
    if (editing || was_open) { // the text may have followed a new value
        LIST_FREE(&lines);
        lines = wrap(ui, editing ? text_string(&editor->text) : value, rect.width);
    }
    if (editing) {
        const bool follows = ui->event.kind == EVENT_KEY || pointer.held;
        editor->multiline = true;
        editor->first_line = was_open ? editor->first_line : 0;
        if (pointer.held) {
            steer_by_pointer(ui, &lines, inside, &pointer);
        }
        steer_by_key(ui, &lines);
        typed = editor_run(ui, value);
        LIST_FREE(&lines);
        lines = wrap(ui, typed.text, rect.width);
        scroll(editor, &lines, shown, pointer.wheel, follows);
    }
    field_draw_frame(ui, rect, control, editing, pointer.hovered);
    if (*typed.text == '\0' && control.label != NULL) {
        ui_label(ui, inside, control.label, (UiStyle){.color = ui->theme.disabled});
    }
    draw_lines(ui, inside, &lines, typed.text, shown, editing);
    LIST_FREE(&lines);
    return typed;
}
