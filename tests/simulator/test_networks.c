// What `biotope` says about networks that choose: descriptions, and means over a run.
#include "tests/support/program.h"
#include "tests/support/scratch.h"

static Scratch folder_with_blocks(void) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "a.xml",
                  "<creature world='blocks' procedure='dp4'><network name='soa'>"
                  "<link from='~hungry' to='divide' weight='8'/></network></creature>");
    scratch_write(&scratch, "b.xml", "<creature world='blocks' procedure='dp4'/>");
    scratch_write(&scratch, "c.xml",
                  "<creature world='blocks' procedure='dp1' how-divides='never'/>");
    return scratch;
}

static void expect(Program done, int status, const char *present, const char *absent) {
    assert_status(&done, status);
    assert_contains(text_string(status == 0 ? &done.out : &done.err), present);
    assert_null(strstr(text_string(&done.out), absent));
    program_free(&done);
}

TEST(a_block_is_described_by_what_applies_to_it) {
    Scratch scratch = folder_with_blocks();
    const char *in = scratch.folder;
    expect(RUN_IN(in, "biotope", "describe", "a.xml"), 0, "~hungry --(8)--> divide", "how-moves");
    expect(RUN_IN(in, "biotope", "describe", "a.xml"), 0, "must be above 0", "Made of");
    expect(RUN_IN(in, "biotope", "describe", "c.xml"), 0, "always wait", "-->");
    scratch_free(&scratch);
}

TEST(stats_give_mean_weights_and_shares_of_choices) {
    Scratch scratch = folder_with_blocks();
    const char *in = scratch.folder;
    expect(RUN_IN(in, "biotope", "run", "blocks", "--set", "founders=0", "--add", "a.xml", "--add",
                  "b.xml:3", "--ticks", "1", "-o", "r.biotope"),
           0, "alive", "how-");
    expect(RUN_IN(in, "biotope", "stats", "r.biotope", "--weights"), 0,
           "\n0,soa,~hungry,divide,2,4\n", "threshold");
    // One of the four divides, and the others toss a coin.
    expect(RUN_IN(in, "biotope", "stats", "r.biotope", "--choices"), 0,
           "\n0,soa,not hungry and company,divide,0.625,4\n", "~");
    expect(RUN_IN(in, "biotope", "stats", "r.biotope", "--choices"), 0,
           "\n1,soa,hungry and company,divide,0.5,", "~");
    expect(RUN_IN(in, "biotope", "stats", "r.biotope", "--choices", "--weights"), 2,
           "does not go with", "tick");
    expect(RUN_IN(in, "biotope", "run", "cambrium", "--ticks", "1", "-o", "p.biotope"), 0, "alive",
           "nan");
    expect(RUN_IN(in, "biotope", "stats", "p.biotope", "--weights"), 0, "\n1,brain,", "nan");
    expect(RUN_IN(in, "biotope", "stats", "p.biotope", "--choices"), 1, "true/false", "tick");
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_block_is_described_by_what_applies_to_it),
        cmocka_unit_test(stats_give_mean_weights_and_shares_of_choices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
