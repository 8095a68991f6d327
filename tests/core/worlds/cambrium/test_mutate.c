#include "core/worlds/cambrium/formula.h"
#include "core/worlds/cambrium/mutate.h"
#include "tests/support/check.h"

enum { BIRTHS = 4000, BRAIN = 1, LAST_TAIL = 8 };

static double change(const Genome *parent, const Genome *child, size_t record, size_t gene) {
    return child->records.items[record].genes[gene].number -
           parent->records.items[record].genes[gene].number;
}

static size_t link_count(const Genome *genome) {
    Networks networks = genome_networks(genome);
    const size_t count = networks.count > 0 ? networks.items[0].links.count : 0;
    networks_free(&networks);
    return count;
}

TEST(numbers_change_at_their_rate_and_by_their_steps) {
    Genome *adam = cambrium_adam();
    Random random = random_stream(1, 0, 0, 0);
    assert_null(cambrium_mutate(adam, &(Rules){0}, &random));
    int split_changes = 0;
    int rises = 0;
    double angle_squares = 0;
    for (int i = 0; i < BIRTHS; i++) {
        Genome *child = cambrium_mutate(adam, &(Rules){.mutation = 0.5}, &random);
        REQUIRE(child != NULL);
        const double percent = change(adam, child, 0, GENE_SPLIT_ENERGY) / 20;
        assert_true(percent == 0 || (fabs(percent) >= 1 && fabs(percent) <= 9));
        split_changes += percent != 0;
        rises += percent > 0;
        const uint32_t color = (uint32_t)child->records.items[0].genes[GENE_COLOR].number;
        assert_in_range(color >> 16, 79, 81);
        assert_in_range((color >> 8) & 255, 79, 81);
        assert_in_range(color & 255, 0, 1);
        assert_near(change(adam, child, LAST_TAIL, GENE_AT), 0, 0.0871);
        angle_squares += pow(change(adam, child, LAST_TAIL, GENE_TAIL_ANGLE), 2);
        assert_near(change(adam, child, BRAIN, GENE_BRAIN_CONSTANT), -0.0745, 0.07451);
        assert_near(change(adam, child, BRAIN, GENE_BRAIN_RANDOM), 0.0745, 0.07451);
        assert_same_real(change(adam, child, 0, GENE_RADIUS), 0);
        assert_string_equal(value_text(&child->records.items[LAST_TAIL].genes[GENE_FORMULA]),
                            "RightEye.green*8");
        genome_free(child);
    }
    assert_near((double)split_changes / BIRTHS, 0.5, 0.03);
    assert_near((double)rises / split_changes, 0.5, 0.04);
    // Half of the births, three draws, and 295 is the mean square of 1 to 29.
    assert_near(angle_squares / BIRTHS / (0.5 * 3 * 295e-6), 1, 0.1);
    genome_free(adam);
}

TEST(wiring_drifts_grows_shrinks_and_gains_cells) {
    Genome *adam = cambrium_adam();
    Random random = random_stream(2, 0, 0, 0);
    int drifted = 0;
    int added = 0;
    int removed = 0;
    int spliced = 0;
    for (int i = 0; i < 400; i++) {
        Genome *child = cambrium_mutate(adam, &(Rules){.wiring_mutation = 1}, &random);
        if (child != NULL) {
            const bool has_new_cell = child->records.count > adam->records.count;
            spliced += has_new_cell;
            drifted += link_count(child) == 5;
            added += link_count(child) == 6 && !has_new_cell;
            removed += link_count(child) == 4;
        }
        genome_free(child);
    }
    assert_in_range(drifted, 180, 260);
    assert_in_range(added, 50, 110);
    assert_in_range(removed, 50, 110);
    assert_in_range(spliced, 8, 35);
    genome_free(adam);
}

TEST(any_line_of_descent_stays_valid) {
    const Rules rules = {.mutation = 0.3, .wiring_mutation = 1, .part_mutation = 0.7};
    size_t fewest_parts = SIZE_MAX;
    size_t most_parts = 0;
    for (int64_t line = 0; line < 20; line++) {
        Random random = random_stream(3, line, 0, 0);
        Genome *genome = cambrium_adam();
        value_set_text(&genome->records.items[BRAIN].genes[GENE_FORMULA], "-brain-0,5+2*LeftEye.0");
        for (int generation = 0; generation < 200; generation++) {
            Genome *child = cambrium_mutate(genome, &rules, &random);
            if (child != NULL) {
                genome_free(genome);
                genome = child;
            }
            Diagnostics diagnostics = {0};
            if (!genome_check(genome, &diagnostics)) {
                assert_no_diagnostics(&diagnostics);
            }
            diagnostics_free(&diagnostics);
            const size_t parts = genome->records.count - 1;
            fewest_parts = parts < fewest_parts ? parts : fewest_parts;
            most_parts = parts > most_parts ? parts : most_parts;
        }
        genome_free(genome);
    }
    assert_int_equal(fewest_parts, 0);
    assert_true(most_parts > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_change_at_their_rate_and_by_their_steps),
        cmocka_unit_test(wiring_drifts_grows_shrinks_and_gains_cells),
        cmocka_unit_test(any_line_of_descent_stays_valid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
