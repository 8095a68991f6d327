#include "core/run/lineage/lineage_pedigree.h"
#include "formats/results/phylogeny.h"
#include "tests/support/check.h"

static void add(Lineage *lineage, Id id, Id parent, Id mate, Id founder, int64_t tick) {
    assert_true(lineage_add(lineage, (Ancestry){id, {parent, mate}, founder, tick, 10 * id}));
}

// 1 has the children 3 and 6. No census meets 3, whose child 5 is a cross with the founder 2.
static Lineage family(void) {
    Lineage lineage = {0};
    add(&lineage, 1, 0, 0, 1, 0);
    add(&lineage, 2, 0, 0, 2, 0);
    add(&lineage, 3, 1, 0, 1, 20);
    add(&lineage, 5, 3, 2, 1, 70);
    add(&lineage, 6, 1, 0, 1, 150);
    static const int64_t COUNTS[][3] = {{0, 1, 3},   {0, 2, 1},   {100, 1, 6},
                                        {100, 5, 2}, {200, 5, 1}, {200, 6, 3}};
    for (size_t i = 0; i < COUNT_OF(COUNTS); i++) {
        if (i % 2 == 0) {
            lineage_begin_census(&lineage, COUNTS[i][0]);
        }
        assert_true(lineage_count(&lineage, COUNTS[i][1], COUNTS[i][2]));
    }
    lineage_finish(&lineage);
    return lineage;
}

static void expect(void (*write)(const Lineage *, Text *), const Lineage *lineage,
                   const char *expected) {
    Text text = {0};
    write(lineage, &text);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

TEST(clades_sum_their_members) {
    Lineage lineage = family();
    lineage_finish(&lineage);
    const Taxon *root = &lineage.taxa.items[0];
    assert_int_equal(root->clade_size, 4);
    assert_int_equal(root->clade_final_count, 4);
    assert_int_equal(root->clade_last_seen, 200);
    assert_near(root->clade_weight, 2.75, 1e-12);
    assert_int_equal(lineage.taxa.items[1].clade_size, 1);
    assert_int_equal(lineage_commonest(&lineage), lineage_find(&lineage, 6));
    assert_int_equal(lineage_census_at(&lineage, 199), 1);
    assert_int_equal(lineage_census_at(&lineage, -1), NOT_FOUND);
    lineage_free(&lineage);
}

TEST(an_impossible_family_is_refused) {
    Lineage lineage = family();
    assert_false(lineage_add(&lineage, (Ancestry){.id = 6}));
    assert_false(lineage_add(&lineage, (Ancestry){7, {4, 0}, 1, 300, 0}));
    assert_false(lineage_add(&lineage, (Ancestry){7, {7, 0}, 1, 300, 0}));
    assert_false(lineage_add(&lineage, (Ancestry){7, {6, 0}, 1, 149, 0}));
    assert_false(lineage_count(&lineage, 4, 1));
    assert_false(lineage_count(&lineage, 1, 0));
    assert_int_equal(lineage.taxa.count, 5);
    lineage_free(&lineage);
}

TEST(the_tree_is_written_as_csv_and_newick) {
    Lineage lineage = family();
    expect(phylogeny_to_csv, &lineage,
           "id,ancestor_list,origin_time,destruction_time,founder,depth,first_bearer,first_seen,"
           "last_seen,peak_count,final_count\n"
           "1,[none],0,200,1,0,10,0,100,6,0\n"
           "2,[none],0,100,2,0,20,0,0,1,0\n"
           "3,[1],20,100,1,1,30,,,0,0\n"
           "5,\"[3,2]\",70,inf,1,2,50,100,200,2,1\n"
           "6,[1],150,inf,1,1,60,200,200,3,3\n");
    expect(phylogeny_to_newick, &lineage, "(((g5:50)g3:20,g6:150)g1:0,g2:0);\n");
    lineage_free(&lineage);
    expect(phylogeny_to_newick, &lineage, ";\n");
}

TEST(a_pedigree_has_the_ancestors_that_were_never_stored) {
    Lineage lineage = family();
    Genotype mate = {.ancestry = {7, {6, 0}, 1, 160, 0}};
    Genotype child = {.ancestry = {8, {5, 7}, 1, 170, 0}, .unsaved_parents = {NULL, &mate}};
    Lineage line = lineage_pedigree(&lineage, &child, PEDIGREE_FIRST_PARENTS);
    expect(phylogeny_to_newick, &line, "((((g8:100)g5:50)g3:20)g1:0);\n");
    assert_int_equal(line.taxa.items[0].peak, 6);
    Lineage both = lineage_pedigree(&lineage, &child, PEDIGREE_BOTH_PARENTS);
    expect(phylogeny_to_newick, &both, "((((g8:100)g5:50)g3:20,(g7:10)g6:150)g1:0,g2:0);\n");
    lineage_free(&both);
    lineage_free(&line);
    lineage_free(&lineage);
}

TEST(a_line_may_be_longer_than_any_stack) {
    enum { LENGTH = 200000 };
    Lineage lineage = {0};
    for (Id id = 1; id <= LENGTH; id++) {
        add(&lineage, id, id - 1, 0, 1, id);
    }
    lineage_finish(&lineage);
    assert_int_equal(lineage.taxa.items[0].clade_size, LENGTH);
    Text text = {0};
    phylogeny_to_newick(&lineage, &text);
    assert_int_equal(strspn(text_string(&text), "("), LENGTH);
    assert_true(string_ends_with(text_string(&text), ")g2:1)g1:1);\n"));
    text_free(&text);
    lineage_free(&lineage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clades_sum_their_members),
        cmocka_unit_test(an_impossible_family_is_refused),
        cmocka_unit_test(the_tree_is_written_as_csv_and_newick),
        cmocka_unit_test(a_pedigree_has_the_ancestors_that_were_never_stored),
        cmocka_unit_test(a_line_may_be_longer_than_any_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
