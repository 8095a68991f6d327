// Two edits of one file, merged onto the text of the second.
#include "core/worlds/genome_merge.h"
#include "tests/formats/editing.h"

#define ANIMAL(parts) "<creature world='cambrium'>" parts "</creature>"
#define TAIL(formula) ANIMAL("<eye id='E'/><brain id='B'/><tail id='T' formula='" formula "'/>")
#define LINK(from, weight) "<link from='" from "' to='eat' weight='" weight "'/>"
#define BLOCK(links)                                                                               \
    "<creature world='blocks' procedure='dp4'><network name='sta'>" links "</network></creature>"
#define STICKS(genes) "<creature world='sticks'><genotype>" genes "</genotype></creature>"
#define CRITTER(x) "<creature world='critters' x-genes='" x "' y-genes='++++----'/>"

typedef struct Case {
    const char *base, *mine, *theirs;
    const char *result; // the merged file, or a part of the reason why there is none
} Case;

static Editing merge(const Case *given, Diagnostics *clashes) {
    Editing base = editing_open("a.xml", given->base);
    Editing mine = editing_open("a.xml", given->mine);
    Editing theirs = editing_open("a.xml", given->theirs);
    Genome *merged = genome_merge(base.genome, mine.genome, theirs.genome, clashes);
    genome_free(theirs.genome);
    theirs.genome = merged;
    editing_close(&base);
    editing_close(&mine);
    return theirs;
}

TEST(edits_of_different_genes_are_both_kept) {
    static const Case CASES[] = {
        {TAIL("B*1 + E.red*2"), TAIL("B*5 + E.red*2"), "<!-- new -->" TAIL("B*1 + E.red*7"),
         "<!-- new -->" TAIL("B*5 + E.red*7")},
        {TAIL("B*1"), TAIL("B*5"), TAIL("B*1 + E.red*7"), TAIL("B*5 + E.red*7")},
        {TAIL("B*1"), TAIL("B*5"), TAIL("B*5"), TAIL("B*5")},
        {BLOCK(LINK("dead", "1") LINK("hungry", "2")), BLOCK(LINK("dead", "3") LINK("hungry", "2")),
         BLOCK(LINK("hungry", "4") LINK("dead", "1")),
         BLOCK(LINK("hungry", "4") LINK("dead", "3"))},
        {BLOCK(LINK("dead", "1")), BLOCK(LINK("dead", "1") LINK("hungry", "2")),
         BLOCK(LINK("bigger", "1")), BLOCK(LINK("hungry", "2") LINK("bigger", "1"))},
        {ANIMAL("<eye id='E'/>"), ANIMAL("<eye id='E' at='1'/>"), ANIMAL("<eye id='Left'/>"),
         ANIMAL("<eye id='Left' at='1'/>")},
        {STICKS("X[T]X[|,-1:2]"), STICKS("X[T]X[|,-1:3]"), STICKS("X[T]X[|,-1:2]X"),
         STICKS("X[T]X[|,-1:3]X")},
        {CRITTER("++++++++"), CRITTER("-+++++++"), CRITTER("+++++++-"), CRITTER("-++++++-")},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics clashes = {0};
        Editing merged = merge(&CASES[i], &clashes);
        assert_no_diagnostics(&clashes);
        editing_expect(&merged, CASES[i].result);
    }
}

TEST(edits_of_one_gene_clash) {
    static const Case CASES[] = {
        {BLOCK(LINK("dead", "1")), BLOCK(LINK("dead", "2")), BLOCK(LINK("dead", "3")),
         "link dead->eat: weight is 2 here, and 3 in the file"},
        {BLOCK(LINK("dead", "1")), BLOCK(LINK("dead", "2")), BLOCK(""),
         "changed here, and removed"},
        {BLOCK(LINK("dead", "1")), BLOCK(""), BLOCK(LINK("dead", "2")),
         "removed here, and changed"},
        {BLOCK(""), BLOCK(LINK("dead", "1")), BLOCK(LINK("dead", "2")), "added both here and"},
        {TAIL("B*1"), TAIL("B*2"), TAIL("B*3"), "tail T: formula is changed both"},
        {TAIL("B*1"), TAIL("B*2"), TAIL("B*7 + E.red*1"), "formula is changed both"},
        {TAIL("E.red*1 + B*2"), TAIL("E.red*1 + B*3"), TAIL("E.red*1 - B*2"), "changed both"},
        {TAIL("E.red*1"), TAIL("E.red*1 + B*3"),
         ANIMAL("<eye id='E'/><tail id='T' formula='E.red*1'/>"), "with both edits, no part"},
        {STICKS("X[T]X[N]X[|]"), STICKS("X[T]X[N]X[|,-2:1]"), STICKS("X[T][G]X[N]X[|]"),
         "changed both"},
        {BLOCK(""), BLOCK(""), ANIMAL(""), "different worlds"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics clashes = {0};
        Editing merged = merge(&CASES[i], &clashes);
        assert_null(merged.genome);
        assert_diagnosed(&clashes, CASES[i].result);
        editing_close(&merged);
    }
}

TEST(a_creature_is_found_again_in_a_changed_population) {
#define BOID(name, vision) "<creature name='" name "' vision='" vision "'/>"
    Editing old = editing_open("a.xml", "<creature world='boids' name='B' vision='5'/>");
    static const struct {
        const char *creatures;
        size_t place;
    } CASES[] = {{BOID("A", "5") BOID("B", "6"), 1},
                 {BOID("B", "6") BOID("A", "5"), 0},
                 {BOID("A", "5") BOID("B", "6") BOID("B", "5"), 2},
                 {BOID("A", "5"), NOT_FOUND}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        char *text = string_printf("<population world='boids'>%s</population>", CASES[i].creatures);
        Editing now = editing_open("a.xml", text);
        assert_int_equal(creature_file_find_again(now.file, old.genome, 1, 2), CASES[i].place);
        editing_close(&now);
        free(text);
    }
    editing_close(&old);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edits_of_different_genes_are_both_kept),
        cmocka_unit_test(edits_of_one_gene_clash),
        cmocka_unit_test(a_creature_is_found_again_in_a_changed_population),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
