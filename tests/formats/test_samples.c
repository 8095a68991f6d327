#include "core/worlds/registry.h"
#include "formats/samples.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

TEST(every_world_has_samples_with_a_summary) {
    char *folder = samples_folder(NULL);
    REQUIRE(folder != NULL);
    SampleCreatures samples = samples_read(folder);
    for (size_t world = 0; world < world_type_count(); world++) {
        size_t count = 0;
        for (size_t i = 0; i < samples.count; i++) {
            count +=
                samples.items[i].file->creatures.items[0].genome->world == world_type_at(world);
        }
        assert_true(count > 0);
    }
    for (size_t i = 0; i < samples.count; i++) {
        assert_true(strlen(samples.items[i].summary) > 10);
        assert_null(strchr(samples.items[i].summary, '\n'));
        assert_true(samples_hold(folder, samples.items[i].file->path));
    }
    Scratch scratch = scratch_new();
    assert_false(samples_hold(folder, scratch_write(&scratch, "mine.xml", "")));
    assert_false(samples_hold(NULL, scratch_path(&scratch, "mine.xml")));
    scratch_free(&scratch);
    samples_free(&samples);
    free(folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_world_has_samples_with_a_summary)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
