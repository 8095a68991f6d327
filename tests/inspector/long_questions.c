// The panels Why, Life and Descent, in every world.
#include "inspector/why/biography.h"
#include "tests/inspector/questions.h"
#include "tests/support/busy_runs.h"

static void check_life(const Case *one) {
    Diagnostics diagnostics = {0};
    Biography biography;
    REQUIRE(biography_read(one->document->subject.path, one->id, (SeekOptions){.threads = 1},
                           &biography, &diagnostics));
    WhyLines lines = biography_lines(&biography, NULL);
    screen_wait_value(one->session.window, "life/0/text", lines.items[0].text);
    screen_assert_legible(one->session.window);
    why_lines_free(&lines);
    biography_free(&biography);
    assert_no_diagnostics(&diagnostics);
}

static void check_step(const Case *one, size_t step) {
    Text about = {0};
    descent_describe_step(&one->descent, step, &about);
    about.bytes[0] = 'G';
    screen_wait_value(one->session.window, "descent/about/text", about.bytes);
    screen_assert_legible(one->session.window);
    text_free(&about);
}

static void shoot(ScreenWindow *window, const BusyRun *busy, const char *panel) {
    char *name = string_printf("%s-%s-%zu", panel, busy->world, busy->lines_read);
    screen_shoot(window, name);
    free(name);
}

TEST(every_world_answers_all_three_questions) {
    for (BusyRun busy = {0}; busy_run_next(&busy);) {
        Case one = case_open(busy.world, busy.settings, busy.ticks - 1);
        ScreenWindow *window = case_inspect(&one);
        screen_click(window, "question/Why");
        shoot(window, &busy, "why");
        case_check_why(&one);
        screen_click(window, "question/Life");
        check_life(&one);
        shoot(window, &busy, "life");
        screen_click(window, "question/Descent");
        const size_t last = one.descent.steps.count - 1;
        check_step(&one, last);
        shoot(window, &busy, "descent");
        for (size_t step = last; step-- > 0 && step + 3 >= last;) {
            screen_click(window, "descent/back");
            check_step(&one, step);
        }
        screen_fill(window, "command", "descent founder");
        check_step(&one, 0);
        assert_int_equal(screen_quit(window), 0);
        case_close(&one);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_world_answers_all_three_questions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
