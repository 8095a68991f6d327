#include "tests/support/program.h"
#include "tests/support/scratch.h"

#define ANIMAL(weight)                                                                             \
    "<creature world=\"cambrium\"><brain id=\"Brain\" constant=\"1\"/><mouth id=\"Mouth\"/>"       \
    "<tail id=\"Tail\" at=\"180deg\" formula=\"Brain*" weight "\"/></creature>"

// One animal, whose weight is edited at tick 5, and which is removed at tick 9.
static Scratch edited_run(void) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "e.xml",
                  "<experiment world=\"cambrium\" ticks=\"20\"><set name=\"founders\" value=\"0\"/>"
                  "<set name=\"plants\" value=\"0\"/>"
                  "<add>" ANIMAL("2") "</add><at tick=\"5\"><replace id=\"1\">" ANIMAL(
                      "3") "</replace></at>"
                           "<at tick=\"9\"><remove id=\"1\"/></at></experiment>");
    Program done = RUN_IN(scratch.folder, "biotope", "run", "e.xml", "-o", "r.biotope");
    assert_status(&done, 0);
    program_free(&done);
    return scratch;
}

static void expect(const Scratch *scratch, int status, const char *part, const char *const *words) {
    expect_in(scratch, words, status, part);
}

#define EXPECT(status, part, ...)                                                                  \
    expect(&scratch, status, part, WORDS("biotope", "lineage", "r.biotope", __VA_ARGS__))

TEST(a_line_tells_each_change_and_its_effect) {
    Scratch scratch = edited_run();
    EXPECT(0,
           "1. genotype 2, tick 5, first borne by creature 1: an edit of genotype 1\n"
           "    link Brain->Tail: weight 2 -> 3\n"
           "    Behaviour of brain (how fast each tail beats)\n"
           "      Tail differs by up to 1 ",
           "--id", "1");
    EXPECT(0, "it has a founder's genes", "--id", "1", "--tick", "4");
    EXPECT(0, "\"kind\": \"edit\"", "--genotype", "2", "--json");
    EXPECT(0, "((g2:5)g1:0);\n", "--id", "1", "--format", "newick");
    EXPECT(0,
           "The weight 3 arose at tick 5 in genotype 2, by an edit of genotype 1; before that it "
           "was 2.\n",
           "--id", "1", "--link", "Brain->Tail");
    EXPECT(0, "The weight 2 is the founder's", "--genotype", "1", "--link", "brain->tail");
    scratch_free(&scratch);
}

TEST(the_extension_picks_the_format_and_no_file_is_lost) {
    Scratch scratch = edited_run();
    EXPECT(0, "", "-o", "tree.csv");
    assert_contains(scratch_read(&scratch, "tree.csv"), "\n1,[none],0,20,");
    EXPECT(1, "--force", "-o", "tree.csv");
    EXPECT(0, "", "-o", "tree.csv", "--format", "newick", "--force");
    assert_contains(scratch_read(&scratch, "tree.csv"), "g1:0);");
    EXPECT(1, "the recording itself", "-o", "r.biotope", "--format", "csv", "--force");
    EXPECT(2, "give --format", "-o", "tree.pdf");
    scratch_free(&scratch);
}

TEST(bad_requests_say_why) {
    Scratch scratch = edited_run();
    EXPECT(1, "alive from tick 0", "--id", "1", "--tick", "15");
    EXPECT(1, "the run goes from 0 to 20", "--id", "1", "--tick", "21");
    EXPECT(1, "no creature has the id 70", "--id", "70");
    EXPECT(1, "their ids have only reached 2", "--genotype", "3");
    EXPECT(1, "did you mean \"Brain\"", "--id", "1", "--link", "Brian->Tail");
    EXPECT(2, "csv, newick, text or json", "--format", "nexus");
    EXPECT(2, "not both", "--id", "1", "--genotype", "1");
    EXPECT(2, "not as a tree", "--link", "Brain->Tail", "--format", "csv");
    EXPECT(2, "--tick needs --id", "--tick", "1");
    scratch_free(&scratch);
}

TEST(a_link_may_be_named_as_a_knockout_names_it) {
    Scratch scratch = scratch_new();
    expect(&scratch, 0, "", WORDS("biotope", "run", "blocks", "--ticks", "1", "-o", "r.biotope"));
    EXPECT(0, "Link hungry->none in ssa,", "--id", "1", "--link", "ssa:hungry->none");
    EXPECT(0, "in sta,", "--id", "1", "--link", "sta:hungry->none", "--net", "sta");
    EXPECT(1, "but --link names", "--id", "1", "--link", "sta:hungry->none", "--net", "ssa");
    EXPECT(1, "stx", "--id", "1", "--link", "stx:hungry->none");
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_tells_each_change_and_its_effect),
        cmocka_unit_test(the_extension_picks_the_format_and_no_file_is_lost),
        cmocka_unit_test(a_link_may_be_named_as_a_knockout_names_it),
        cmocka_unit_test(bad_requests_say_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
