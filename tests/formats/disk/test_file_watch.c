#include "formats/disk/file_watch.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static int reports(FileWatch *watch, int polls) {
    int count = 0;
    for (int i = 0; i < polls; i++) {
        count += file_watch_poll(watch);
    }
    return count;
}

static FileWatch watch_on(const char *path) {
    FileWatch watch = {0};
    char *own = string_copy(path);
    file_watch_set(&watch, &own, 1);
    assert_int_equal(reports(&watch, 10), 1);
    file_watch_set(&watch, &own, 1);
    assert_int_equal(reports(&watch, 10), 0);
    free(own);
    return watch;
}

static void each_way_of_saving_is_told_once(void **state) {
    (void)state;
    Scratch scratch = scratch_new();
    const char *path = scratch_write(&scratch, "a", "one");
    FileWatch watch = watch_on(path);

    struct stat before;
    REQUIRE(stat(path, &before) == 0);
    scratch_write(&scratch, "a", "two");
    REQUIRE(utimensat(AT_FDCWD, path, (struct timespec[]){before.st_atim, before.st_mtim}, 0) == 0);
    assert_int_equal(reports(&watch, 10), 1);

    REQUIRE(rename(scratch_write(&scratch, "new", "six"), path) == 0);
    assert_int_equal(reports(&watch, 10), 1);

    REQUIRE(unlink(path) == 0);
    assert_int_equal(reports(&watch, WATCH_MISSING_POLLS), 0);
    scratch_write(&scratch, "a", "ten");
    assert_int_equal(reports(&watch, 10), 1);

    scratch_write(&scratch, "a", "ten");
    assert_int_equal(reports(&watch, 10), 0);

    REQUIRE(unlink(path) == 0);
    assert_int_equal(reports(&watch, 20), 1);
    file_watch_free(&watch);
    scratch_free(&scratch);
}

static void a_file_that_grows_is_told_when_it_is_whole(void **state) {
    (void)state;
    Scratch scratch = scratch_new();
    FileWatch watch = watch_on(scratch_write(&scratch, "a", "old"));
    scratch_write(&scratch, "a", "");
    assert_int_equal(reports(&watch, 3), 0);
    scratch_write(&scratch, "a", "half");
    assert_int_equal(reports(&watch, 1), 0);
    scratch_write(&scratch, "a", "half and half");
    assert_int_equal(reports(&watch, 1), 0);
    assert_int_equal(reports(&watch, 10), 1);
    file_watch_free(&watch);
    scratch_free(&scratch);
}

static void a_link_is_followed_wherever_it_leads(void **state) {
    (void)state;
    Scratch scratch = scratch_new();
    const char *link = scratch_path(&scratch, "link");
    REQUIRE(symlink(scratch_write(&scratch, "a", "one"), link) == 0);
    FileWatch watch = watch_on(link);
    scratch_write(&scratch, "a", "two");
    assert_int_equal(reports(&watch, 10), 1);
    REQUIRE(unlink(link) == 0 && symlink(scratch_write(&scratch, "b", "six"), link) == 0);
    assert_int_equal(reports(&watch, 10), 1);
    file_watch_free(&watch);
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_way_of_saving_is_told_once),
        cmocka_unit_test(a_file_that_grows_is_told_when_it_is_whole),
        cmocka_unit_test(a_link_is_followed_wherever_it_leads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
