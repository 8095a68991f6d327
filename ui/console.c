#include "formats/disk/folder.h"
#include "ui/internal.h"

enum { MOST_LINES = 2000, MOST_CANDIDATES_SHOWN = 60, BAR_ROOM = 12, LONGEST_SHORT_REPLY = 2 };

typedef enum LineKind { LINE_ECHO, LINE_REPLY, LINE_ERROR, LINE_WARNING, LINE_OFFER } LineKind;

typedef struct Line {
    LineKind kind;
    char *text;
    double height, width; // as last measured
} Line;

struct UiConsole {
    LIST(Line) lines;
    Words history;
    size_t recalled; // the index in `history` of what is in the field; its count for a new line
    Text typed, draft, last;
    size_t newest; // how many lines the latest reply has
    bool folded;   // the scrollback is put away until it has a new line
    bool pressed_outside;
    int reveals; // frames in which to scroll to the reply: the area learns its height a frame late
};

UiConsole *ui_console_new(void) {
    return NEW(UiConsole);
}

void ui_console_clear(UiConsole *console) {
    while (console->lines.count > 0) {
        free(console->lines.items[--console->lines.count].text);
    }
    text_clear(&console->last);
    console->newest = 0;
}

void ui_console_free(UiConsole *console) {
    if (console == NULL) {
        return;
    }
    ui_console_clear(console);
    LIST_FREE(&console->lines);
    words_free(&console->history);
    text_free(&console->typed);
    text_free(&console->draft);
    text_free(&console->last);
    free(console);
}

static void set_text(Text *text, const char *string) {
    text_splice(text, 0, text->length, string);
}

static void add_lines(UiConsole *console, LineKind kind, const char *text) {
    if (*text != '\0') {
        set_text(&console->last, kind == LINE_ECHO ? "" : text);
        console->newest = 0;
        console->folded = false;
    }
    // Candidates are of use only until the next thing happens.
    if (console->lines.count > 0 &&
        console->lines.items[console->lines.count - 1].kind == LINE_OFFER) {
        free(console->lines.items[--console->lines.count].text);
    }
    while (*text != '\0') {
        const size_t length = strcspn(text, "\n");
        if (console->lines.count == MOST_LINES) {
            free(console->lines.items[0].text);
            LIST_REMOVE(&console->lines, 0);
        }
        LIST_PUSH(&console->lines, (Line){.kind = kind, .text = string_copy_bytes(text, length)});
        text += length + (text[length] == '\n');
        console->newest++;
    }
    console->reveals = 2;
}

void ui_console_reply(UiConsole *console, const char *text) {
    add_lines(console, LINE_REPLY, text);
}

void ui_console_report(UiConsole *console, const Diagnostics *diagnostics) {
    for (size_t i = 0; i < diagnostics->count; i++) {
        const Diagnostic *entry = &diagnostics->items[i];
        Text text = {0};
        diagnostic_append_brief(entry, "; ", &text);
        add_lines(console, entry->severity == SEVERITY_ERROR ? LINE_ERROR : LINE_WARNING,
                  text_string(&text));
        text_free(&text);
    }
}

// Where the word at the end of the line begins.
static size_t last_word_start(const char *line) {
    size_t start = 0;
    char quote = '\0';
    for (size_t i = 0; line[i] != '\0'; i++) {
        if (quote == '\0' && line[i] == ' ') {
            start = i + 1;
        } else if (quote == '\0' && (line[i] == '"' || line[i] == '\'')) {
            quote = line[i];
        } else if (line[i] == quote) {
            quote = '\0';
        }
    }
    return start;
}

static void show_candidates(UiConsole *console, const Words *candidates) {
    Text text = {0};
    for (size_t i = 0; i < candidates->count && i < MOST_CANDIDATES_SHOWN; i++) {
        text_printf(&text, "%s%s", i > 0 ? "  " : "", candidates->items[i]);
    }
    if (candidates->count > MOST_CANDIDATES_SHOWN) {
        text_printf(&text, "  and %zu more", candidates->count - MOST_CANDIDATES_SHOWN);
    }
    add_lines(console, LINE_OFFER, text_string(&text));
    text_free(&text);
}

// A word that may go on is left with its quote open.
static void write_completion(Text *line, size_t start, const Words *candidates) {
    char *shared = string_copy_bytes(candidates->items[0], completion_shared_length(candidates));
    Text word = {0};
    if (*shared != '\0') {
        words_append_quoted(&word, shared);
    }
    if (candidates->count == 1 && !string_ends_with(shared, "/") &&
        !string_ends_with(shared, "=")) {
        text_append_char(&word, ' ');
    } else if (string_ends_with(text_string(&word), "\"")) {
        text_splice(&word, word.length - 1, 1, "");
    }
    text_splice(line, start, line->length - start, text_string(&word));
    text_free(&word);
    free(shared);
}

// All in the folder that `typed` names, but hidden entries only after a typed dot.
static void offer_paths(const char *typed, Words *candidates) {
    const char *slash = strrchr(typed, '/');
    const char *name = slash != NULL ? slash + 1 : typed;
    char *folder = string_copy_bytes(typed, (size_t)(name - typed));
    FolderEntries entries = {0};
    Diagnostics ignored = {0};
    folder_list(*folder != '\0' ? folder : ".", &entries, &ignored);
    for (size_t i = 0; i < entries.count; i++) {
        const FolderEntry *entry = &entries.items[i];
        if (entry->name[0] != '.' || name[0] == '.') {
            LIST_PUSH(candidates,
                      string_printf("%s%s%s", folder, entry->name, entry->is_folder ? "/" : ""));
        }
    }
    diagnostics_free(&ignored);
    folder_entries_free(&entries);
    free(folder);
}

static void complete(UiConsole *console, const UiCompleter *completer) {
    const char *line = text_string(&console->typed);
    const size_t start = last_word_start(line);
    char *head = string_copy_bytes(line, start);
    Words before = {0}, candidates = {0};
    Diagnostics ignored = {0};
    if (words_split(head, &before, &ignored)) {
        completer->offer(completer, before.items, before.count, &candidates);
    }
    const char *typed = line + start + strspn(line + start, "\"'");
    completion_narrow(&candidates, typed);
    if (candidates.count == 0 && before.count > 0 && *typed != '\0') {
        offer_paths(typed, &candidates);
        completion_narrow(&candidates, typed);
    }
    if (candidates.count > 0) {
        write_completion(&console->typed, start, &candidates);
    }
    show_candidates(console, candidates.count > 1 ? &candidates : &(Words){0});
    diagnostics_free(&ignored);
    words_free(&candidates);
    words_free(&before);
    free(head);
}

static void recall(UiConsole *console, bool older) {
    const size_t count = console->history.count;
    if (older ? console->recalled == 0 : console->recalled == count) {
        return;
    }
    if (console->recalled == count) {
        set_text(&console->draft, text_string(&console->typed));
    }
    console->recalled = older ? console->recalled - 1 : console->recalled + 1;
    set_text(&console->typed, console->recalled < count ? console->history.items[console->recalled]
                                                        : text_string(&console->draft));
}

// Returns the line, or NULL for a blank one.
static const char *enter(UiConsole *console) {
    const char *line = text_string(&console->typed);
    Words *history = &console->history;
    if (line[strspn(line, " ")] == '\0') {
        return NULL;
    }
    if (history->count == 0 || !string_equal(history->items[history->count - 1], line)) {
        LIST_PUSH(history, string_copy(line));
    }
    console->recalled = history->count;
    char *echo = string_printf("> %s", line);
    add_lines(console, LINE_ECHO, echo);
    free(echo);
    text_clear(&console->typed);
    return history->items[history->count - 1];
}

static const char *run_field(Ui *ui, Rect rect, UiControl control, UiConsole *console,
                             const UiCompleter *completer) {
    if (ui->editor.id == id_of(control.name) && input_take(ui, "Tab|Up|Down")) {
        if (ui->event.key != SDLK_TAB) {
            recall(console, ui->event.key == SDLK_UP);
        } else if (completer != NULL) {
            complete(console, completer);
        }
        editor_set_text(ui, control.name, text_string(&console->typed));
    }
    control.icon = control.icon != UI_ICON_NONE ? control.icon : UI_ICON_CHEVRON_RIGHT;
    const UiTyped typed = ui_text_field(ui, rect, control, text_string(&console->typed));
    if (ui->editor.id != id_of(control.name)) {
        return NULL;
    }
    ui->editor.keeps_tab = completer != NULL;
    set_text(&console->typed, typed.cancelled ? "" : text_string(&ui->editor.text));
    console->folded |= typed.cancelled;
    if (!typed.entered) {
        return NULL;
    }
    const char *line = enter(console);
    editor_set_text(ui, control.name, text_string(&console->typed));
    return line;
}

static UiStyle style_of(const Ui *ui, LineKind kind) {
    const Theme *theme = &ui->theme;
    const Color colors[] = {[LINE_ECHO] = theme->muted,
                            [LINE_REPLY] = theme->text,
                            [LINE_ERROR] = theme->error,
                            [LINE_WARNING] = theme->warning,
                            [LINE_OFFER] = theme->accent};
    return (UiStyle){.font = UI_FONT_MONO, .size = UI_TEXT_SMALL, .color = colors[kind]};
}

static double measure(Ui *ui, UiConsole *console, double width) {
    double total = 0;
    for (size_t i = 0; i < console->lines.count; i++) {
        Line *line = &console->lines.items[i];
        const UiStyle style = style_of(ui, line->kind);
        if (line->width != width * ui_scale(ui)) {
            line->width = width * ui_scale(ui);
            line->height = maths_max(ui_paragraph_height(ui, width - BAR_ROOM, line->text, style),
                                     ui_line_height(style));
        }
        total += line->height;
    }
    return total;
}

double ui_console_height(Ui *ui, UiConsole *console, double width) {
    const double lines = console->folded ? 0 : measure(ui, console, width);
    return UI_CONTROL_HEIGHT + (lines > 0 ? lines + UI_GAP : 0);
}

static void show_lines(Ui *ui, Rect rect, const char *console_name, UiConsole *console) {
    char *name = widget_part_name(console_name, "lines");
    const double total = measure(ui, console, rect.width);
    Rect content = ui_scroll_begin(ui, rect, name);
    free(name);
    rect_cut_top(&content, maths_max(floor(rect.height - total), 0));
    double reply_top = content.y;
    for (size_t i = 0; i < console->lines.count; i++) {
        const Line *line = &console->lines.items[i];
        reply_top = i + console->newest <= console->lines.count ? content.y : reply_top;
        Rect place = rect_cut_top(&content, line->height);
        place.width = rect.width - BAR_ROOM;
        if (!rect_is_empty(rect_intersection(place, rect))) {
            ui_paragraph(ui, &place, line->text, style_of(ui, line->kind));
        }
    }
    if (console->reveals > 0) {
        console->reveals--;
        ui_scroll_reveal(ui, (Rect){content.x, reply_top, content.width, content.y - reply_top});
        ui_request_frame(ui);
    }
    ui_scroll_end(ui, content);
}

bool ui_console_has_long_reply(const UiConsole *console) {
    return !console->folded && console->newest > LONGEST_SHORT_REPLY;
}

// A click counts at its release, so that nothing moves under the pointer while it is held.
static void put_long_reply_away(Ui *ui, Rect rect, UiConsole *console) {
    if (ui->event.kind == EVENT_PRESS) {
        console->pressed_outside = !rect_contains(rect, ui->pointer.position);
    }
    if (ui_console_has_long_reply(console)) {
        console->folded = (ui->event.kind == EVENT_RELEASE && console->pressed_outside) ||
                          ui_shortcut(ui, "Esc", "Put the reply away");
    }
}

const char *ui_console(Ui *ui, Rect rect, UiControl control, UiConsole *console,
                       const UiCompleter *completer) {
    const bool was_folded = console->folded;
    put_long_reply_away(ui, rect, console);
    const Rect field = rect_cut_bottom(&rect, UI_CONTROL_HEIGHT);
    rect_cut_bottom(&rect, UI_GAP);
    const char *line = run_field(ui, field, control, console, completer);
    if (console->folded != was_folded) {
        ui_request_frame(ui);
    }
    if (!rect_is_empty(rect)) {
        show_lines(ui, rect, control.name, console);
    }
    char *name = widget_part_name(control.name, "last");
    ui_mark(ui, name, (Rect){0}, text_string(&console->last));
    free(name);
    return line;
}
