#include "tests/support/check.h"
#include "tests/support/scratch.h"

#include "core/worlds/registry.h"
#include "formats/experiment_file.h"
#include "tests/support/shortcuts.h"
#include "viewer/live/bookmarks.h"
#include "viewer/live/slider_range.h"

static Experiment *meadow(const char *attributes, const char *inside) {
    char *xml =
        string_printf("<experiment world=\"critters\" %s>%s</experiment>", attributes, inside);
    Diagnostics diagnostics = {0};
    Experiment *experiment = experiment_file_parse("meadow.xml", xml, strlen(xml), &diagnostics);
    REQUIRE(experiment != NULL && experiment_finish(experiment, &diagnostics));
    assert_no_diagnostics(&diagnostics);
    free(xml);
    return experiment;
}

#define BLIGHT_AT(tick) "<at tick=\"" #tick "\"><do action=\"blight\"/></at>"

TEST(marks_are_in_order_and_say_what_happened) {
    Experiment *experiment =
        meadow("", BLIGHT_AT(300) "<at tick=\"50\"><do action=\"spawn\" x=\"3\" y=\"4\"/></at>");
    Samples samples = {0};
    const int64_t alive[] = {0, 9, 0, 0, 4, 0};
    for (size_t i = 0; i < COUNT_OF(alive); i++) {
        LIST_PUSH(&samples, (Sample){.tick = 100 * (int64_t)i, .alive = alive[i]});
    }
    Marks marks = {0};
    marks_add_interventions(&marks, experiment);
    marks_add_extinctions(&marks, &samples);
    REQUIRE(marks.count == 4);
    assert_string_equal(marks.items[0].label, "Do spawn at 3, 4");
    assert_int_equal(marks.items[1].kind, MARK_EXTINCTION);
    assert_int_equal(marks_beside(&marks, 50, 1)->tick, 200);
    assert_int_equal(marks_beside(&marks, 500, -1)->tick, 300);
    assert_null(marks_beside(&marks, 500, 1));
    assert_null(marks_beside(&marks, 50, -1));
    marks_free(&marks);
    LIST_FREE(&samples);
    experiment_free(experiment);
}

// Takes the experiment.
static bool shows_at_200(const char *folder, Experiment *experiment, const char *name) {
    Diagnostics diagnostics = {0};
    Bookmarks bookmarks;
    REQUIRE(bookmarks_open(&bookmarks, folder, experiment, &diagnostics));
    const bool shows = string_equal(bookmarks_name_at(&bookmarks, experiment, 200), name);
    bookmarks_free(&bookmarks);
    experiment_free(experiment);
    return shows;
}

TEST(a_bookmark_shows_in_the_runs_that_share_its_past) {
    static const char NAME[] = "the \"boom\"\nof Zoë";
    Scratch scratch = scratch_new();
    const char *folder = scratch_path(&scratch, "data/bookmarks");
    Experiment *experiment = meadow("", BLIGHT_AT(100));
    Diagnostics diagnostics = {0};
    Bookmarks one;
    Bookmarks other;
    REQUIRE(bookmarks_open(&one, folder, experiment, &diagnostics));
    REQUIRE(bookmarks_open(&other, folder, experiment, &diagnostics));
    assert_true(bookmarks_set(&one, experiment, 200, NAME, &diagnostics));
    assert_true(bookmarks_set(&other, experiment, 7, "from another window", &diagnostics));
    assert_true(shows_at_200(folder, meadow("ticks=\"900\"", BLIGHT_AT(100)), NAME));
    assert_true(shows_at_200(folder, meadow("", BLIGHT_AT(100) BLIGHT_AT(200)), NAME));
    assert_true(shows_at_200(folder, meadow("", BLIGHT_AT(101)), NULL));
    assert_true(shows_at_200(folder, meadow("seed=\"2\"", BLIGHT_AT(100)), NULL));
    assert_true(bookmarks_set(&one, experiment, 200, NULL, &diagnostics));
    assert_non_null(bookmarks_name_at(&one, experiment, 7));
    assert_true(shows_at_200(folder, experiment, NULL));
    bookmarks_free(&one);
    bookmarks_free(&other);
    scratch_free(&scratch);
}

TEST(a_damaged_file_of_bookmarks_is_named_and_left_alone) {
    static const char DAMAGED[] = "5 0 fine\nsoon 0 wrong\n";
    Scratch scratch = scratch_new();
    Experiment *experiment = meadow("", "");
    Diagnostics diagnostics = {0};
    Bookmarks bookmarks;
    REQUIRE(bookmarks_open(&bookmarks, scratch.folder, experiment, &diagnostics));
    scratch_write(&scratch, path_name(bookmarks.path), DAMAGED);
    assert_false(bookmarks_set(&bookmarks, experiment, 9, "new", &diagnostics));
    assert_int_equal(diagnostics.items[0].line, 2);
    assert_string_equal(scratch_read(&scratch, path_name(bookmarks.path)), DAMAGED);
    diagnostics_free(&diagnostics);
    bookmarks_free(&bookmarks);
    experiment_free(experiment);
    scratch_free(&scratch);
}

TEST(every_slider_is_legal_from_end_to_end_and_holds_the_default) {
    static const char *const WORLDS[] = {"blocks", "cambrium", "critters", "boids",
                                         "floys",  "traffic",  "sticks"};
    for (size_t i = 0; i < COUNT_OF(WORLDS); i++) {
        const FieldTable *table = &world_type_find(WORLDS[i])->parameters;
        for (const Field *field = table->fields; field < table->fields + table->count; field++) {
            if (field->type <= FIELD_INTEGER && !field->start_only) {
                const UiRange range = slider_range(field, field->initial, field->initial);
                assert_true(range.low < range.high);
                assert_true(field_allows(field, range.low) && field_allows(field, range.high));
                assert_true(range.low <= field->initial && field->initial <= range.high);
            }
        }
    }
    const Field growth = {"growth", FIELD_INTEGER, .high = 1e6, .initial = 10};
    assert_near(slider_range(&growth, 10, 10).high, 50, 0);
    assert_near(slider_range(&growth, 10, 1700).high, 2000, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_are_in_order_and_say_what_happened),
        cmocka_unit_test(a_bookmark_shows_in_the_runs_that_share_its_past),
        cmocka_unit_test(a_damaged_file_of_bookmarks_is_named_and_left_alone),
        cmocka_unit_test(every_slider_is_legal_from_end_to_end_and_holds_the_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
