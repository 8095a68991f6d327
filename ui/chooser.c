#include "formats/disk/files.h"
#include "formats/disk/folder.h"
#include "ui/internal.h"

#include <errno.h>

enum { WIDTH = 560, HEIGHT = 430, NOTE_HEIGHT = 40, PAGE = 10 };

static const char FIELD[] = "file-name";

struct UiChooser {
    char *title, *verb, *note;
    bool saves;
    Words extensions;
    bool (*accepts_folder)(const char *path); // or NULL

    char *folder; // absolute
    FolderEntries entries;
    LIST(size_t) shown; // of the entries
    size_t highlighted; // of those shown, or NOT_FOUND
    bool shows_all, reveals, needs_focus;
    Text name, problem;

    char *path;
    bool asks, replaces;
};

static bool has_extension(const UiChooser *chooser, const char *name) {
    for (size_t i = 0; i < chooser->extensions.count; i++) {
        if (string_ends_with(name, chooser->extensions.items[i])) {
            return true;
        }
    }
    return chooser->extensions.count == 0;
}

// Hidden files show once their dot is typed.
static void filter(UiChooser *chooser, const char *start) {
    start = strchr(start, '/') != NULL ? "" : start;
    chooser->shown.count = 0;
    chooser->highlighted = NOT_FOUND;
    chooser->reveals = true;
    for (size_t i = 0; i < chooser->entries.count; i++) {
        const FolderEntry *entry = &chooser->entries.items[i];
        if (SDL_strncasecmp(entry->name, start, strlen(start)) == 0 &&
            (entry->name[0] != '.' || start[0] == '.') &&
            (entry->is_folder || chooser->shows_all || has_extension(chooser, entry->name))) {
            LIST_PUSH(&chooser->shown, i);
        }
    }
}

void ui_chooser_refuse(UiChooser *chooser, const Diagnostics *diagnostics) {
    const Diagnostic *first = diagnostics_foremost(diagnostics);
    text_clear(&chooser->problem);
    if (first != NULL) {
        char *name = first->file != NULL ? string_copy(path_name(first->file)) : NULL;
        Diagnostic brief = *first;
        brief.file = name;
        diagnostic_append_brief(&brief, "; ", &chooser->problem);
        free(name);
    }
    chooser->needs_focus = true;
}

// A folder that cannot be read is not entered.
static bool go_to(UiChooser *chooser, const char *folder) {
    Diagnostics diagnostics = {0};
    char *real = realpath(folder, NULL);
    if (real == NULL) {
        diagnose_file(&diagnostics, folder, "cannot find the folder: %s", strerror(errno));
    }
    const bool listed = real != NULL && folder_list(real, &chooser->entries, &diagnostics);
    ui_chooser_refuse(chooser, &diagnostics);
    diagnostics_free(&diagnostics);
    if (!listed) {
        free(real);
        return false;
    }
    free(chooser->folder);
    chooser->folder = real;
    filter(chooser, "");
    return true;
}

UiChooser *ui_chooser_new(const UiChooserSetup *setup) {
    UiChooser *chooser = NEW(UiChooser);
    *chooser = (UiChooser){.title = string_copy(setup->title),
                           .verb = string_copy(setup->verb),
                           .note = string_copy(setup->note != NULL ? setup->note : ""),
                           .saves = setup->saves,
                           .folder = string_copy("."),
                           .highlighted = NOT_FOUND};
    for (size_t i = 0; setup->extensions != NULL && setup->extensions[i] != NULL; i++) {
        LIST_PUSH(&chooser->extensions, string_copy(setup->extensions[i]));
    }
    const char *path = setup->path != NULL ? setup->path : ".";
    const bool is_folder = folder_exists(path);
    char *folder = is_folder ? string_copy(path) : path_folder(path);
    text_append(&chooser->name, is_folder ? "" : path_name(path));
    if (!go_to(chooser, folder)) {
        go_to(chooser, ".");
    }
    free(folder);
    return chooser;
}

void ui_chooser_free(UiChooser *chooser) {
    if (chooser == NULL) {
        return;
    }
    free(chooser->title);
    free(chooser->verb);
    free(chooser->note);
    free(chooser->folder);
    free(chooser->path);
    words_free(&chooser->extensions);
    folder_entries_free(&chooser->entries);
    LIST_FREE(&chooser->shown);
    text_free(&chooser->name);
    text_free(&chooser->problem);
    free(chooser);
}

void ui_chooser_accept_folders(UiChooser *chooser, bool (*accepts)(const char *path)) {
    chooser->accepts_folder = accepts;
}

const char *ui_chooser_path(const UiChooser *chooser) {
    return chooser->path;
}

bool ui_chooser_replaces(const UiChooser *chooser) {
    return chooser->replaces;
}

static char *resolve(const UiChooser *chooser, const char *name) {
    const char *home = getenv("HOME");
    if (home != NULL && name[0] == '~' && (name[1] == '/' || name[1] == '\0')) {
        return string_printf("%s%s", home, name + 1);
    }
    return path_join(chooser->folder, name);
}

static void set_name(Ui *ui, UiChooser *chooser, const char *name) {
    char *copy = string_copy(name); // it may be the end of the old name
    text_clear(&chooser->name);
    text_append(&chooser->name, copy);
    editor_set_text(ui, FIELD, copy);
    free(copy);
}

static const FolderEntry *shown_entry(const UiChooser *chooser, size_t index) {
    return &chooser->entries.items[chooser->shown.items[index]];
}

static void highlight(Ui *ui, UiChooser *chooser, size_t index) {
    chooser->highlighted = index;
    chooser->reveals = true;
    text_clear(&chooser->problem);
    // A name to save under is kept on the way through folders.
    if (!shown_entry(chooser, index)->is_folder) {
        set_name(ui, chooser, shown_entry(chooser, index)->name);
    }
}

static void enter_folder(Ui *ui, UiChooser *chooser, const char *name, bool keeps_name) {
    char *folder = resolve(chooser, name);
    if (go_to(chooser, folder) && !keeps_name) {
        set_name(ui, chooser, "");
    }
    free(folder);
}

// Goes to the folder that the name begins with, and completes the rest. Returns whether it did
// anything.
static bool complete(Ui *ui, UiChooser *chooser) {
    const char *typed = text_string(&chooser->name);
    const char *slash = strrchr(typed, '/');
    if (slash != NULL) {
        char *head = string_copy_bytes(typed, (size_t)(slash - typed) + (slash == typed));
        enter_folder(ui, chooser, head, true);
        free(head);
        if (chooser->problem.length > 0) {
            return true;
        }
        set_name(ui, chooser, slash + 1);
    }
    const size_t length = chooser->name.length;
    filter(chooser, text_string(&chooser->name));
    if (length == 0 || chooser->shown.count == 0) {
        return slash != NULL;
    }
    if (chooser->shown.count == 1 && shown_entry(chooser, 0)->is_folder) {
        enter_folder(ui, chooser, shown_entry(chooser, 0)->name, false);
        return true;
    }
    Words names = {0};
    for (size_t i = 0; i < chooser->shown.count; i++) {
        LIST_PUSH(&names, string_copy(shown_entry(chooser, i)->name));
    }
    names.items[0][completion_shared_length(&names)] = '\0';
    set_name(ui, chooser, names.items[0]);
    words_free(&names);
    return slash != NULL || chooser->name.length > length || chooser->shown.count > 1;
}

static bool choose_file(UiChooser *chooser) {
    if (chooser->saves && chooser->extensions.count > 0 && *path_extension(chooser->path) == '\0') {
        char *whole = string_printf("%s%s", chooser->path, chooser->extensions.items[0]);
        free(chooser->path);
        chooser->path = whole;
    }
    Diagnostics diagnostics = {0};
    if (chooser->saves) {
        file_check_writable(chooser->path, WRITE_REPLACE, &diagnostics);
    } else if (!file_exists(chooser->path)) {
        diagnose_file(&diagnostics, chooser->path, "there is no such file");
    }
    const bool usable = diagnostics.count == 0;
    ui_chooser_refuse(chooser, &diagnostics);
    diagnostics_free(&diagnostics);
    chooser->replaces = false;
    chooser->asks = usable && chooser->saves && file_exists(chooser->path);
    return usable && !chooser->asks;
}

static bool choose_folder(UiChooser *chooser, const char *name) {
    if (chooser->accepts_folder == NULL || name[0] == '\0') {
        return false;
    }
    free(chooser->path);
    chooser->path = resolve(chooser, name);
    return chooser->accepts_folder(chooser->path);
}

// Returns whether a file was chosen.
static bool confirm(Ui *ui, UiChooser *chooser) {
    if (chooser->highlighted != NOT_FOUND &&
        shown_entry(chooser, chooser->highlighted)->is_folder) {
        if (choose_folder(chooser, shown_entry(chooser, chooser->highlighted)->name)) {
            return true;
        }
        enter_folder(ui, chooser, shown_entry(chooser, chooser->highlighted)->name,
                     chooser->saves && *path_extension(text_string(&chooser->name)) != '\0');
        return false;
    }
    if (choose_folder(chooser, text_string(&chooser->name))) {
        return true;
    }
    free(chooser->path);
    chooser->path = resolve(chooser, text_string(&chooser->name));
    if (folder_exists(chooser->path)) {
        enter_folder(ui, chooser, chooser->path, false);
        return false;
    }
    return choose_file(chooser);
}

static void steer(Ui *ui, UiChooser *chooser) {
    if (input_take(ui, "Alt+Up")) {
        enter_folder(ui, chooser, "..", chooser->saves);
    } else if (input_take(ui, "Tab")) {
        if (!complete(ui, chooser)) {
            input_move_focus(ui, false);
        }
        chooser->needs_focus = false;
    } else if (event_matches(&ui->event, "Up|Down|PageUp|PageDown") && chooser->shown.count > 0) {
        const double from = chooser->highlighted != NOT_FOUND ? (double)chooser->highlighted : -1;
        const double to = from + scroll_keyed_distance(ui, 1, PAGE);
        highlight(ui, chooser, (size_t)maths_clamp(to, 0, (double)chooser->shown.count - 1));
    }
}

static UiTyped show_field(Ui *ui, UiChooser *chooser, Rect rect) {
    if (ui->editor.id == id_of(FIELD)) {
        steer(ui, chooser);
    }
    if (chooser->needs_focus) {
        chooser->needs_focus = false;
        ui_focus(ui, FIELD);
    }
    const UiTyped typed = ui_text_field(
        ui, rect, (UiControl){.name = FIELD, .label = "A name or a path; Tab completes it"},
        text_string(&chooser->name));
    ui->editor.keeps_tab = ui->editor.keeps_tab || ui->editor.id == id_of(FIELD);
    if (typed.changed) {
        text_splice(&chooser->name, 0, chooser->name.length, text_string(&ui->editor.text));
        text_clear(&chooser->problem);
        filter(chooser, text_string(&chooser->name));
    }
    return typed;
}

// Of a long path, the end tells most.
static void show_folder(Ui *ui, UiChooser *chooser, Rect row) {
    if (ui_button_left(ui, &row,
                       (UiControl){.name = "chooser/up",
                                   .tip = "The folder above\tAlt+Up",
                                   .icon = UI_ICON_CHEVRON_UP})) {
        enter_folder(ui, chooser, "..", chooser->saves);
    }
    if (ui_button_left(
            ui, &row,
            (UiControl){.name = "chooser/home", .tip = "The home folder", .icon = UI_ICON_HOME})) {
        enter_folder(ui, chooser, "~", chooser->saves);
    }
    const char *end = chooser->folder;
    while (*end != '\0' && ui_text_width(ui, end, (UiStyle){0}) > row.width - 2 * UI_PADDING) {
        end += character_after(end, 0);
    }
    char *shown = string_printf("%s%s", end != chooser->folder ? "…" : "", end);
    ui_label(ui, row, shown, (UiStyle){0});
    free(shown);
    ui_mark(ui, "chooser/folder", row, chooser->folder);
}

// Returns whether it was double-clicked.
static bool show_entry(Ui *ui, UiChooser *chooser, Rect rect, size_t index) {
    const FolderEntry *entry = shown_entry(chooser, index);
    char *name = widget_part_name("file", entry->name);
    const bool clicked = ui_row(ui, rect,
                                (UiControl){.name = name,
                                            .label = entry->name,
                                            .icon = entry->is_folder ? UI_ICON_OPEN : UI_ICON_FILE,
                                            .selected = index == chooser->highlighted,
                                            .no_focus = true});
    free(name);
    if (clicked) {
        highlight(ui, chooser, index);
        chooser->needs_focus = true;
    }
    return clicked && ui->pointer.second_click;
}

static bool show_entries(Ui *ui, UiChooser *chooser, Rect rect) {
    ui_fill(ui, rect, UI_RADIUS, ui->theme.canvas);
    ui_outline(ui, rect, UI_RADIUS, 1, ui->theme.border);
    if (chooser->shown.count == 0) {
        ui_label(ui, rect, "No such files here",
                 (UiStyle){.color = ui->theme.muted, .align = UI_ALIGN_CENTRE});
    }
    Rect content = ui_scroll_begin(ui, rect_inset(rect, 4, 4), "chooser/files");
    const UiRows rows = ui_rows(ui, &content, chooser->shown.count, UI_ROW_HEIGHT);
    if (chooser->reveals) {
        chooser->reveals = false;
        ui_scroll_reveal(
            ui, ui_row_rect(rows, chooser->highlighted != NOT_FOUND ? chooser->highlighted : 0));
    }
    bool opened = false;
    for (size_t i = rows.first; i < rows.end; i++) {
        opened = show_entry(ui, chooser, ui_row_rect(rows, i), i) || opened;
    }
    ui_scroll_end(ui, content);
    return opened;
}

static void show_note(Ui *ui, const UiChooser *chooser, Rect rect) {
    const bool failed = chooser->problem.length > 0;
    ui_mark(ui, "chooser/problem", (Rect){0}, text_string(&chooser->problem));
    rect_cut_top(&rect, UI_GAP / 2.0);
    ui_paragraph(
        ui, &rect, failed ? text_string(&chooser->problem) : chooser->note,
        (UiStyle){.size = UI_TEXT_SMALL, .color = failed ? ui->theme.error : ui->theme.muted});
}

static UiChoice show_buttons(Ui *ui, UiChooser *chooser, Rect row) {
    const bool cancelled =
        ui_button_right(ui, &row, (UiControl){.name = "answer/Cancel", .label = "Cancel"});
    char *name = widget_part_name("answer", chooser->verb);
    const bool confirmed = ui_button_right(
        ui, &row,
        (UiControl){.name = name,
                    .label = chooser->verb,
                    .primary = true,
                    .disabled = chooser->name.length == 0 && chooser->highlighted == NOT_FOUND});
    free(name);
    if (chooser->extensions.count > 0 &&
        ui_checkbox(ui, rect_cut_left(&row, WIDTH / 3.0),
                    (UiControl){.name = "chooser/all", .label = "Show all files"},
                    &chooser->shows_all)) {
        filter(chooser, "");
    }
    return cancelled ? UI_CHOICE_CANCELLED : confirmed ? UI_CHOICE_MADE : UI_CHOICE_PENDING;
}

static UiChoice ask_to_replace(Ui *ui, UiChooser *chooser) {
    static const char *const ANSWERS[] = {"Replace", "Cancel"};
    char *question = string_printf("%s already exists. Replace it?", path_name(chooser->path));
    const size_t answer = ui_ask(ui, chooser->title, question, ANSWERS, COUNT_OF(ANSWERS));
    free(question);
    chooser->asks = answer == NOT_FOUND;
    chooser->replaces = answer == 0;
    return chooser->replaces ? UI_CHOICE_MADE : UI_CHOICE_PENDING;
}

UiChoice ui_chooser(Ui *ui, UiChooser *chooser) {
    if (chooser->asks) {
        return ask_to_replace(ui, chooser);
    }
    Rect area = ui_dialog_begin(ui, chooser->title, WIDTH, HEIGHT);
    const Rect buttons = rect_cut_bottom(&area, UI_CONTROL_HEIGHT);
    show_note(ui, chooser, rect_cut_bottom(&area, NOTE_HEIGHT));
    const Rect field = rect_cut_bottom(&area, UI_CONTROL_HEIGHT);
    show_folder(ui, chooser, rect_cut_top(&area, UI_CONTROL_HEIGHT));
    const bool opened = show_entries(ui, chooser, rect_inset(area, 0, UI_GAP));
    const UiTyped typed = show_field(ui, chooser, field);
    const UiChoice pressed = show_buttons(ui, chooser, buttons);
    if (ui_dialog_end(ui) || typed.cancelled || pressed == UI_CHOICE_CANCELLED) {
        return UI_CHOICE_CANCELLED;
    }
    if (chooser->needs_focus) {
        ui_request_frame(ui);
    }
    const bool confirms = opened || typed.entered || pressed == UI_CHOICE_MADE;
    return confirms && confirm(ui, chooser) ? UI_CHOICE_MADE : UI_CHOICE_PENDING;
}
