#include "formats/figures/diagram/child_job.h"

#include "tests/support/check.h"

#include <signal.h>
#include <unistd.h>

enum { MANY_BYTES = 300000, PATIENT_MS = 60000 }; // more than a pipe holds

static bool write_much(const ChildJob *job __attribute__((unused)), FILE *out) {
    return fprintf(out, "%*s", MANY_BYTES, "end") > 0;
}

static bool die(const ChildJob *job __attribute__((unused)), FILE *out __attribute__((unused))) {
    return raise(SIGKILL) == 0;
}

static bool hang(const ChildJob *job __attribute__((unused)), FILE *out __attribute__((unused))) {
    return pause() != 0;
}

TEST(all_that_a_job_writes_arrives) {
    Text output = {0};
    assert_int_equal(child_job_run(&(ChildJob){write_much, PATIENT_MS}, &output), CHILD_DONE);
    assert_int_equal(output.length, MANY_BYTES);
    assert_contains(text_string(&output), " end");
    text_free(&output);
}

TEST(a_crash_and_a_hang_are_told_apart) {
    Text output = {0};
    assert_int_equal(child_job_run(&(ChildJob){die, PATIENT_MS}, &output), CHILD_FAILED);
    assert_int_equal(child_job_run(&(ChildJob){hang, 20}, &output), CHILD_TOO_SLOW);
    text_free(&output);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_that_a_job_writes_arrives),
        cmocka_unit_test(a_crash_and_a_hang_are_told_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
