#include "core/worlds/cambrium/genes.h"
#include "core/worlds/genome_edit.h"
#include "tests/support/check.h"

enum { BRAIN = 1, LEFT_EYE = 3 };

static const char *formula_of(const Genome *genome, const char *id) {
    return value_text(&genome->records.items[part_find(genome, id)].genes[GENE_FORMULA]);
}

TEST(formulas_follow_a_renamed_part_and_a_bad_name_changes_nothing) {
    Genome *adam = cambrium_adam();
    Diagnostics diagnostics = {0};
    assert_true(genome_set_gene(adam, LEFT_EYE, GENE_ID, "Port", &diagnostics));
    assert_string_equal(formula_of(adam, "RightEngine"), "Port.green*8 + Brain*5");
    assert_false(genome_set_gene(adam, LEFT_EYE, GENE_ID, "Brain", &diagnostics));
    assert_int_equal(diagnostics.count, 1);
    assert_diagnosed(&diagnostics, "two parts have the id");
    assert_false(genome_set_gene(adam, LEFT_EYE, GENE_ID, "a b", &diagnostics));
    assert_diagnosed(&diagnostics, "cannot be a part's id");
    assert_string_equal(formula_of(adam, "MidEngine"), "RightEye.green*8 + Port.green*8");
    genome_free(adam);
}

TEST(parts_are_added_moved_and_removed_with_their_links) {
    Genome *adam = cambrium_adam();
    Diagnostics diagnostics = {0};
    const size_t cell = genome_add_part(adam, PART_BRAIN, &diagnostics);
    assert_int_equal(cell + 1, part_find(adam, "MidEngine"));
    assert_true(genome_move_part(adam, cell, (Vector){0, -20}, &diagnostics));
    assert_same_real(adam->records.items[cell].genes[GENE_AT].number, -PI / 2);
    assert_same_real(adam->records.items[cell].genes[GENE_DISTANCE].number, 0.5);
    assert_true(genome_remove_part(adam, LEFT_EYE, &diagnostics));
    assert_string_equal(formula_of(adam, "RightEngine"), "Brain*5");
    assert_true(genome_remove_part(adam, BRAIN, &diagnostics));
    assert_true(genome_check(adam, &diagnostics));
    diagnostics_free(&diagnostics);
    assert_false(genome_remove_part(adam, 0, &diagnostics));
    assert_diagnosed(&diagnostics, "a creature is no part of a body");
    genome_free(adam);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(formulas_follow_a_renamed_part_and_a_bad_name_changes_nothing),
        cmocka_unit_test(parts_are_added_moved_and_removed_with_their_links),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
