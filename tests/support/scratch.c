#include "tests/support/scratch.h"

#include "formats/disk/files.h"
#include "tests/support/check.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <unistd.h>

Scratch scratch_new(void) {
    const char *parent = getenv("TMPDIR");
    char *pattern = path_join(parent != NULL ? parent : "/tmp", "biotope-test-XXXXXX");
    REQUIRE(mkdtemp(pattern) != NULL);
    const Scratch scratch = {.folder = realpath(pattern, NULL)};
    free(pattern);
    return scratch;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

void scratch_free(Scratch *scratch) {
    enum { OPEN_FOLDERS = 16 };
    REQUIRE(nftw(scratch->folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0);
    for (size_t i = 0; i < scratch->strings.count; i++) {
        free(scratch->strings.items[i]);
    }
    LIST_FREE(&scratch->strings);
    free(scratch->folder);
    scratch->folder = NULL;
}

static const char *keep(Scratch *scratch, char *string) {
    LIST_PUSH(&scratch->strings, string);
    return string;
}

const char *scratch_path(Scratch *scratch, const char *name) {
    return keep(scratch, path_join(scratch->folder, name));
}

const char *scratch_write_bytes(Scratch *scratch, const char *name, const char *bytes,
                                size_t length) {
    const char *path = scratch_path(scratch, name);
    Diagnostics diagnostics = {0};
    file_write(path, bytes, length, WRITE_REPLACE, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    return path;
}

const char *scratch_write(Scratch *scratch, const char *name, const char *text) {
    return scratch_write_bytes(scratch, name, text, strlen(text));
}

const char *scratch_read(Scratch *scratch, const char *name) {
    Text contents = {0};
    Diagnostics diagnostics = {0};
    file_read(scratch_path(scratch, name), &contents, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    return keep(scratch, text_release(&contents));
}

size_t scratch_count(const Scratch *scratch) {
    DIR *folder = opendir(scratch->folder);
    REQUIRE(folder != NULL);
    size_t count = 0;
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        count += !string_equal(entry->d_name, ".") && !string_equal(entry->d_name, "..");
    }
    closedir(folder);
    return count;
}

bool scratch_same_bytes(Scratch *scratch, const char *a, const char *b) {
    Diagnostics diagnostics = {0};
    Text first = {0}, second = {0};
    REQUIRE(file_read(scratch_path(scratch, a), &first, &diagnostics));
    REQUIRE(file_read(scratch_path(scratch, b), &second, &diagnostics));
    const bool same =
        first.length == second.length && memcmp(first.bytes, second.bytes, first.length) == 0;
    text_free(&first);
    text_free(&second);
    return same;
}
