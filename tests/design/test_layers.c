// The rules of docs/internals/architecture.md for what may include what.
#include "formats/disk/files.h"
#include "tests/support/check.h"
#include "tests/support/manual/manual_page.h"

// A folder may include those of a lower level. The first that a path starts with is its own.
typedef struct Layer {
    const char *folder;
    int level;
} Layer;

static const Layer LAYERS[] = {
    {"core/base/", 0},       {"core/network/", 1}, {"core/worlds/", 2}, {"core/run/", 3},
    {"formats/figures/", 5}, {"formats/", 4},      {"simulator/", 5},   {"ui/", 6},
    {"viewer/", 7},          {"inspector/", 7},
};

static const char *const KNOWING_WORLDS[] = {"core/worlds/registry.c", "formats/cam/",
                                             "formats/framsticks/"};

static const Layer *layer_of(const char *path) {
    for (size_t i = 0; i < COUNT_OF(LAYERS); i++) {
        if (string_starts_with(path, LAYERS[i].folder)) {
            return &LAYERS[i];
        }
    }
    return NULL;
}

static bool keeps_to_its_world(const char *file, const char *header) {
    for (size_t i = 0; i < COUNT_OF(KNOWING_WORLDS); i++) {
        if (string_starts_with(file, KNOWING_WORLDS[i])) {
            return true;
        }
    }
    const char *rest = header;
    const char *end = string_skip(&rest, "core/worlds/") ? strchr(rest, '/') : NULL;
    return end == NULL || strncmp(file, header, (size_t)(end - header) + 1) == 0;
}

static bool may_include(const char *file, const char *header) {
    const Layer *own = layer_of(file), *other = layer_of(header);
    if (own == NULL || other == NULL || !keeps_to_its_world(file, header)) {
        return false;
    }
    return own == other || (other->level < own->level && !string_starts_with(header, "simulator/"));
}

// Returns how many includes it has.
static size_t check_includes(const char *file, Text *faults) {
    static const char START[] = "#include \"";
    Diagnostics diagnostics = {0};
    Text source = {0};
    file_read(file, &source, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    size_t count = 0;
    for (const char *at = text_string(&source); (at = strstr(at, START)) != NULL; count++) {
        at += strlen(START);
        char *header = string_copy_bytes(at, strcspn(at, "\""));
        if (!may_include(file, header)) {
            text_printf(faults, "%s includes %s\n", file, header);
        }
        free(header);
    }
    text_free(&source);
    return count;
}

TEST(includes_point_one_way) {
    static const char *const FOLDERS[] = {"core", "formats", "simulator",
                                          "ui",   "viewer",  "inspector"};
    Text faults = {0};
    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        Words files = {0};
        manual_list_files(FOLDERS[i], ".c", &files);
        manual_list_files(FOLDERS[i], ".h", &files);
        size_t includes = 0;
        for (size_t k = 0; k < files.count; k++) {
            includes += check_includes(files.items[k], &faults);
        }
        assert_true(includes > 0);
        words_free(&files);
    }
    assert_string_equal(text_string(&faults), "");
}

TEST(the_wrong_ways_are_known_as_wrong) {
    assert_false(may_include("core/worlds/world.c", "core/run/run.h"));
    assert_false(may_include("formats/samples.c", "formats/figures/canvas.h"));
    assert_false(may_include("simulator/run.c", "formats/figures/canvas.h"));
    assert_false(may_include("viewer/main.c", "inspector/usage.h"));
    assert_false(may_include("viewer/main.c", "simulator/commands.h"));
    assert_false(may_include("viewer/main.c", "tests/support/check.h"));
    assert_false(may_include("viewer/main.c", "core/worlds/boids/boids.h"));
    assert_false(may_include("core/worlds/floys/step.c", "core/worlds/boids/sky.h"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(includes_point_one_way),
        cmocka_unit_test(the_wrong_ways_are_known_as_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
