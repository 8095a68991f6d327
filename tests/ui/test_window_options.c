#include "tests/support/check.h"
#include "ui/window.h"

TEST(bad_values_are_named_and_change_nothing) {
    UiOptions options = {0};
    Diagnostics diagnostics = {0};
    assert_true(ui_options_set(&options, "size", "1024x640", &diagnostics));
    assert_true(ui_options_set(&options, "scale", "1.5", &diagnostics));
    assert_true(ui_options_set(&options, "theme", "dark", &diagnostics));
    static const char *const BAD[][3] = {
        {"size", "1024", "WIDTHxHEIGHT"}, {"size", "0x640", "WIDTHxHEIGHT"},
        {"size", "800x600x", "800x600x"}, {"scale", "0", "0.5 to 4"},
        {"scale", "nan", "0.5 to 4"},     {"theme", "drak", "dark"},
    };
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        assert_false(ui_options_set(&options, BAD[i][0], BAD[i][1], &diagnostics));
        assert_diagnosed(&diagnostics, BAD[i][2]);
    }
    assert_true(options.dark && options.width == 1024 && options.height == 640);
    assert_same_real(options.scale, 1.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(bad_values_are_named_and_change_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
