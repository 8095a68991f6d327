#include "viewer/start/recent.h"

#include "formats/disk/files.h"
#include "formats/disk/user_folders.h"

static const char LIST_NAME[] = "recent-files";

Words recent_files(void) {
    char *list = user_data_path(LIST_NAME);
    Text text = {0};
    Words all = {0}, paths = {0};
    Diagnostics ignored = {0};
    if (list != NULL && file_read(list, &text, &ignored)) {
        words_split(text_string(&text), &all, &ignored);
    }
    for (size_t i = 0; i < all.count && paths.count < MOST_RECENT_FILES; i++) {
        if (file_exists(all.items[i])) {
            LIST_PUSH(&paths, string_copy(all.items[i]));
        }
    }
    words_free(&all);
    diagnostics_free(&ignored);
    text_free(&text);
    free(list);
    return paths;
}

static void write_list(const Text *text) {
    char *list = user_data_path(LIST_NAME);
    if (list == NULL) {
        return;
    }
    char *folder = path_folder(list);
    Diagnostics ignored = {0};
    if (folder_make(folder, &ignored)) {
        file_write(list, text_string(text), text->length, WRITE_REPLACE, &ignored);
    }
    diagnostics_free(&ignored);
    free(folder);
    free(list);
}

void recent_add(const char *path) {
    char *real = realpath(path, NULL);
    if (real == NULL) {
        return;
    }
    Words older = recent_files();
    Text text = {0};
    words_append_quoted(&text, real);
    text_append_char(&text, '\n');
    for (size_t i = 0; i < older.count; i++) {
        if (!string_equal(older.items[i], real)) {
            words_append_quoted(&text, older.items[i]);
            text_append_char(&text, '\n');
        }
    }
    write_list(&text);
    text_free(&text);
    words_free(&older);
    free(real);
}

void recent_clear(void) {
    write_list(&(Text){0});
}
