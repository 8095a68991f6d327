#include "formats/disk/files.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

TEST(reading_gives_every_byte_or_names_the_cause) {
    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    Text contents = {0};
    const char *path = scratch_write_bytes(&scratch, "a", "x\0y", 3);
    assert_true(file_read(path, &contents, &diagnostics));
    assert_int_equal(contents.length, 3);
    assert_memory_equal(contents.bytes, "x\0y", 3);

    assert_false(file_read(scratch_path(&scratch, "gone"), &contents, &diagnostics));
    assert_diagnosed(&diagnostics, "gone: error: cannot read: no such file");
    assert_false(file_read(scratch.folder, &contents, &diagnostics));
    assert_diagnosed(&diagnostics, "it is a folder");
    assert_int_equal(truncate(path, LARGEST_FILE + 1), 0);
    assert_false(file_read(path, &contents, &diagnostics));
    assert_diagnosed(&diagnostics, "larger than the limit of 64 MB");
    scratch_free(&scratch);
}

TEST(a_new_file_replaces_nothing) {
    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    const char *path = scratch_path(&scratch, "a");
    assert_true(file_check_writable(path, WRITE_NEW, &diagnostics));
    assert_int_equal(scratch_count(&scratch), 0);
    assert_true(file_write(path, "one", 3, WRITE_NEW, &diagnostics));
    assert_false(file_write(path, "two", 3, WRITE_NEW, &diagnostics));
    assert_diagnosed(&diagnostics, "--force");
    assert_false(file_write(scratch_path(&scratch, "no/a"), "", 0, WRITE_NEW, &diagnostics));
    assert_diagnosed(&diagnostics, "its folder does not exist");
    assert_false(file_write(scratch.folder, "", 0, WRITE_REPLACE, &diagnostics));
    assert_diagnosed(&diagnostics, "it is a folder");
    assert_string_equal(scratch_read(&scratch, "a"), "one");
    assert_int_equal(scratch_count(&scratch), 1);
    scratch_free(&scratch);
}

TEST(replacing_keeps_permissions_and_links) {
    Scratch scratch = scratch_new();
    const char *path = scratch_write(&scratch, "real", "old");
    const char *link = scratch_path(&scratch, "link");
    assert_int_equal(chmod(path, 0640), 0);
    assert_int_equal(symlink("real", link), 0);
    scratch_write(&scratch, "link", "new");
    struct stat status;
    assert_true(lstat(link, &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat(path, &status) == 0 && (status.st_mode & 0777) == 0640);
    assert_string_equal(scratch_read(&scratch, "real"), "new");
    assert_true(file_is_same(path, link));
    scratch_free(&scratch);
}

TEST(a_failed_write_leaves_the_old_file_and_no_other) {
    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    const char *path = scratch_write(&scratch, "a", "old");
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}), 0);
    const bool is_written = file_write(path, "much too long", 13, WRITE_REPLACE, &diagnostics);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_false(is_written);
    assert_diagnosed(&diagnostics, "cannot write");
    assert_string_equal(scratch_read(&scratch, "a"), "old");
    assert_int_equal(scratch_count(&scratch), 1);
    scratch_free(&scratch);
}

TEST(a_read_only_file_and_a_full_disk_are_named) {
    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    const char *path = scratch_write(&scratch, "a", "old");
    assert_int_equal(chmod(path, 0444), 0);
    assert_false(file_write(path, "new", 3, WRITE_REPLACE, &diagnostics));
    assert_diagnosed(&diagnostics, "the file is read-only");
    assert_string_equal(scratch_read(&scratch, "a"), "old");
    if (file_exists("/dev/full")) {
        assert_false(file_write("/dev/full", "new", 3, WRITE_REPLACE, &diagnostics));
        assert_diagnosed(&diagnostics, "the disk is full");
    }
    scratch_free(&scratch);
}

TEST(links_that_dangle_circle_or_are_hard_lose_nothing) {
    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    const char *dangling = scratch_path(&scratch, "dangling");
    assert_int_equal(symlink("target", dangling), 0);
    assert_true(file_write(dangling, "old", 3, WRITE_REPLACE, &diagnostics));
    assert_string_equal(scratch_read(&scratch, "target"), "old");
    assert_no_diagnostics(&diagnostics);

    const char *circle = scratch_path(&scratch, "circle");
    assert_int_equal(symlink("circle", circle), 0);
    assert_false(file_write(circle, "new", 3, WRITE_REPLACE, &diagnostics));
    assert_diagnosed(&diagnostics, "lead in a circle");

    assert_int_equal(link(scratch_path(&scratch, "target"), scratch_path(&scratch, "hard")), 0);
    assert_true(file_write(dangling, "new", 3, WRITE_REPLACE, &diagnostics));
    assert_diagnosed(&diagnostics, "other hard links to dangling keep the old text");
    assert_string_equal(scratch_read(&scratch, "target"), "new");
    assert_string_equal(scratch_read(&scratch, "hard"), "old");
    scratch_free(&scratch);
}

static void expect_path(char *actual, const char *expected) {
    assert_string_equal(actual, expected);
    free(actual);
}

TEST(paths_come_apart_and_together) {
    assert_string_equal(path_name("a/b.xml"), "b.xml");
    assert_string_equal(path_extension("a/b.tar.gz"), ".gz");
    assert_string_equal(path_extension("a.b/.hidden"), "");
    expect_path(path_stem("a/b.xml"), "b");
    expect_path(path_folder("a/b/c"), "a/b");
    expect_path(path_folder("c"), ".");
    expect_path(path_folder("/c"), "/");
    expect_path(path_join("a/", "b"), "a/b");
    expect_path(path_join("a", "/b"), "/b");
    expect_path(path_beside("a/b.xml", "../c"), "a/../c");
    expect_path(path_beside("b.xml", "c"), "c");
}

static void the_program_finds_its_folder(void **argv0) {
    char *folder = path_of_program_folder(*argv0);
    REQUIRE(folder != NULL);
    char *program = path_join(folder, "test_files");
    assert_true(folder[0] == '/' && file_is_same(program, *argv0));
    free(program);
    free(folder);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reading_gives_every_byte_or_names_the_cause),
        cmocka_unit_test(a_new_file_replaces_nothing),
        cmocka_unit_test(a_read_only_file_and_a_full_disk_are_named),
        cmocka_unit_test(links_that_dangle_circle_or_are_hard_lose_nothing),
        cmocka_unit_test(replacing_keeps_permissions_and_links),
        cmocka_unit_test(a_failed_write_leaves_the_old_file_and_no_other),
        cmocka_unit_test(paths_come_apart_and_together),
        cmocka_unit_test_prestate(the_program_finds_its_folder, argc > 0 ? argv[0] : NULL),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
