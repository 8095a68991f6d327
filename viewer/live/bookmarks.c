// The file has a line for each bookmark: its tick, its past in decimal, and its name, as words of
// the command language.
#include "viewer/live/bookmarks.h"

#include "core/base/hash.h"
#include "core/base/numbers.h"
#include "formats/disk/files.h"
#include "formats/disk/user_folders.h"
#include "ui/command.h"

#include <inttypes.h>

static uint64_t hash_value(uint64_t hash, const Value *value) {
    return hash_string(hash_real(hash, value->number), value_text(value));
}

static uint64_t hash_start(const Experiment *experiment) {
    uint64_t hash = hash_string(experiment->seed, experiment->world->name);
    const FieldTable *parameters = &experiment->world->parameters;
    for (size_t i = 0; i < parameters->count; i++) {
        // Defaults do not count, so that a parameter added to the world loses no bookmark.
        Value usual = value_default(&parameters->fields[i]);
        if (!value_equal(&usual, &experiment->parameters[i])) {
            hash = hash_value(hash_string(hash, parameters->fields[i].name),
                              &experiment->parameters[i]);
        }
        value_free(&usual);
    }
    return hash;
}

static uint64_t hash_intervention(uint64_t hash, const Intervention *done) {
    hash = hash_integer(hash_integer(hash, done->kind), (uint64_t)done->tick);
    hash = hash_integer(hash, done->genome != NULL ? genome_hash(done->genome) : done->body_kind);
    hash = hash_real(hash, placed_or(done->placement.x, 0));
    hash = hash_real(hash, placed_or(done->placement.y, 0));
    hash = hash_value(hash_integer(hash, done->parameter), &done->value);
    hash = hash_integer(hash_integer(hash, (uint64_t)done->count), (uint64_t)done->id);
    return hash_integer(hash_integer(hash, done->seed), done->action);
}

static uint64_t hash_past(const Experiment *experiment, int64_t tick) {
    uint64_t hash = 0;
    const size_t end = experiment_first_intervention(experiment, tick);
    for (size_t i = 0; i < end; i++) {
        hash = hash_intervention(hash, &experiment->interventions.items[i]);
    }
    return hash;
}

static bool read_line(Bookmarks *bookmarks, const char *line) {
    Words words = {0};
    Diagnostics ignored = {0};
    uint64_t tick = 0;
    uint64_t past = 0;
    const bool is_split = words_split(line, &words, &ignored);
    const bool is_bookmark = words.count == 3 && number_parse_unsigned(words.items[0], &tick) &&
                             tick <= LAST_POSSIBLE_TICK &&
                             number_parse_unsigned(words.items[1], &past);
    if (is_bookmark) {
        LIST_PUSH(&bookmarks->list, (Bookmark){(int64_t)tick, past, string_copy(words.items[2])});
    }
    const bool is_blank = is_split && words.count == 0;
    words_free(&words);
    diagnostics_free(&ignored);
    return is_bookmark || is_blank;
}

static bool read_file(Bookmarks *bookmarks, Diagnostics *diagnostics) {
    if (bookmarks->path == NULL || !file_exists(bookmarks->path)) {
        return true;
    }
    Text text = {0};
    bool is_read = file_read(bookmarks->path, &text, diagnostics);
    uint32_t number = 1;
    for (const char *rest = text_string(&text); is_read && *rest != '\0'; number++) {
        const size_t length = strcspn(rest, "\n");
        char *line = string_copy_bytes(rest, length);
        is_read = read_line(bookmarks, line);
        if (!is_read) {
            diagnostic_hint(diagnose_file(diagnostics, bookmarks->path, "this is no bookmark"),
                            "mend or delete the line")
                ->line = number;
        }
        free(line);
        rest += length + (rest[length] == '\n');
    }
    text_free(&text);
    return is_read;
}

static bool write_file(const Bookmarks *bookmarks, Diagnostics *diagnostics) {
    Text text = {0};
    for (size_t i = 0; i < bookmarks->list.count; i++) {
        const Bookmark *bookmark = &bookmarks->list.items[i];
        text_printf(&text, "%" PRId64 " %" PRIu64, bookmark->tick, bookmark->past);
        words_append_quoted(&text, bookmark->name);
        text_append_char(&text, '\n');
    }
    char *folder = path_folder(bookmarks->path);
    const bool is_written =
        folder_make(folder, diagnostics) &&
        file_write(bookmarks->path, text_string(&text), text.length, WRITE_REPLACE, diagnostics);
    free(folder);
    text_free(&text);
    return is_written;
}

bool bookmarks_open(Bookmarks *bookmarks, const char *folder, const Experiment *experiment,
                    Diagnostics *diagnostics) {
    *bookmarks = (Bookmarks){0};
    if (folder != NULL) {
        bookmarks->path = string_printf("%s/%s-%s.txt", folder, experiment->world->name,
                                        hash_text(hash_start(experiment)).text);
    }
    return read_file(bookmarks, diagnostics);
}

void bookmarks_free(Bookmarks *bookmarks) {
    for (size_t i = 0; i < bookmarks->list.count; i++) {
        free(bookmarks->list.items[i].name);
    }
    LIST_FREE(&bookmarks->list);
    free(bookmarks->path);
    bookmarks->path = NULL;
}

static size_t find(const Bookmarks *bookmarks, const Experiment *experiment, int64_t tick) {
    for (size_t i = 0; i < bookmarks->list.count; i++) {
        const Bookmark *bookmark = &bookmarks->list.items[i];
        if (bookmark->tick == tick && bookmark->past == hash_past(experiment, tick)) {
            return i;
        }
    }
    return NOT_FOUND;
}

const char *bookmarks_name_at(const Bookmarks *bookmarks, const Experiment *experiment,
                              int64_t tick) {
    const size_t index = find(bookmarks, experiment, tick);
    return index != NOT_FOUND ? bookmarks->list.items[index].name : NULL;
}

bool bookmarks_set(Bookmarks *bookmarks, const Experiment *experiment, int64_t tick,
                   const char *name, Diagnostics *diagnostics) {
    if (bookmarks->path == NULL) {
        diagnostic_hint(diagnose_error(diagnostics, "there is no folder to keep bookmarks in"),
                        "set HOME or XDG_DATA_HOME");
        return false;
    }
    // Read anew, as another window may have changed the file.
    Bookmarks fresh = {.path = string_copy(bookmarks->path)};
    bool is_set = read_file(&fresh, diagnostics);
    const size_t old = find(&fresh, experiment, tick);
    if (old != NOT_FOUND) {
        free(fresh.list.items[old].name);
        LIST_REMOVE(&fresh.list, old);
    }
    if (name != NULL) {
        LIST_PUSH(&fresh.list, (Bookmark){tick, hash_past(experiment, tick), string_copy(name)});
    }
    is_set = is_set && write_file(&fresh, diagnostics);
    bookmarks_free(is_set ? bookmarks : &fresh);
    if (is_set) {
        *bookmarks = fresh;
    }
    return is_set;
}

void marks_add_bookmarks(Marks *marks, const Bookmarks *bookmarks, const Experiment *experiment) {
    for (size_t i = 0; i < bookmarks->list.count; i++) {
        const Bookmark *bookmark = &bookmarks->list.items[i];
        if (bookmark->past == hash_past(experiment, bookmark->tick)) {
            marks_add(marks, MARK_BOOKMARK, bookmark->tick, bookmark->name);
        }
    }
}
