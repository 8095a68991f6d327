#include "core/base/maths.h"
#include "core/worlds/sticks/assignment.h"
#include "core/worlds/sticks/kinship.h"
#include "tests/core/worlds/sticks/breeding.h"

static const DissimilarityWeights USUAL = {.degree = 1, .neurons = 0.1};

static double between(const char *first, const char *second, DissimilarityWeights weights) {
    Model a = valid_model(ENCODING_F1, first);
    Model b = valid_model(ENCODING_F1, second);
    const double dissimilarity = model_dissimilarity(&a, &b, weights);
    assert_same_real(model_dissimilarity(&b, &a, weights), dissimilarity);
    model_free(&a);
    model_free(&b);
    return dissimilarity;
}

TEST(the_usual_weights_give_framsticks_values) {
    assert_same_real(between("X", "XX", USUAL), 2);
    assert_same_real(between("X(X,X)", "XXX", USUAL), 2);
    assert_near(between("X[T][G]", "X", USUAL), 0.2, 1e-12);
    assert_same_real(between("X(X[N],XX)", "X(XX,X[N])", USUAL), 0);
}

TEST(each_weight_has_its_own_term) {
    assert_same_real(between("X", "XXXX", (DissimilarityWeights){.part_count = 2}), 6);
    assert_same_real(between("X[T][T]X", "X[T]X[T]", (DissimilarityWeights){.neurons = 3}), 6);
    // Neurons on a joint, on a part and on nothing do not stand in for each other.
    assert_same_real(between("X[G]", "X[N,Sin:1]", (DissimilarityWeights){.neurons = 1}), 3);
    // The ends are 0.5 and 0.65 from the centre.
    assert_near(between("X", "LX", (DissimilarityWeights){.geometry = 1}), 0.3, 1e-9);
}

TEST(geometry_ignores_turning_and_mirroring) {
    const DissimilarityWeights shape = {.geometry = 1};
    assert_true(between("XLX(RRX(LLX,),XX,)", "XLX(X(LLX,),XX,)", shape) > 0.5);
    assert_near(between("XLX(RRX(LLX,),XX,)", "(,RXLX(RRX(LLX,),XX,))", shape), 0, 1e-6);
    assert_near(between("XLX(RRX(LLX,),XX,)", "XLX(,XX,rrX(,LLX))", shape), 0, 1e-4);
}

static double least_by_trial(const double *costs, size_t size, size_t row, unsigned taken) {
    double least = row == size ? 0 : (double)INFINITY;
    for (size_t column = 0; row < size && column < size; column++) {
        if ((taken >> column & 1U) == 0) {
            const double rest = least_by_trial(costs, size, row + 1, taken | 1U << column);
            least = maths_min(least, costs[row * size + column] + rest);
        }
    }
    return least;
}

TEST(the_hungarian_method_agrees_with_trying_every_pairing) {
    Random random = {3};
    for (size_t round = 0; round < 700; round++) {
        const size_t size = 1 + round % 7;
        double costs[7 * 7];
        for (size_t i = 0; i < size * size; i++) {
            costs[i] = round % 2 == 0 ? random_between(&random, -5, 5) : random_below(&random, 3);
        }
        assert_near(assignment_least_cost(costs, size), least_by_trial(costs, size, 0, 0), 1e-9);
    }
}

TEST(running_sums_are_right_even_beyond_the_kept_rows) {
    Model models[] = {valid_model(ENCODING_F1, "X"), valid_model(ENCODING_F1, "X[T]X"),
                      valid_model(ENCODING_F1, "X(X,X)"), valid_model(ENCODING_F1, "XXXX[G]")};
    typedef struct Guest {
        const Model *model;
        int64_t instances;
    } Guest;
    LIST(Guest) guests = {0};
    Kinship *kinship = kinship_new(4);
    kinship_restart(kinship, USUAL);
    Random random = {4};
    for (int round = 0; round < 500; round++) {
        const size_t index = random_below(&random, (uint32_t)guests.count);
        if (guests.count > random_below(&random, 12)) {
            kinship_remove(kinship, index);
            LIST_REMOVE(&guests, index);
        } else {
            const Model *model = &models[random_below(&random, COUNT_OF(models))];
            kinship_insert(kinship, index, model);
            LIST_INSERT(&guests, index, (Guest){.model = model});
        }
        for (size_t i = 0; i < guests.count; i++) {
            guests.items[i].instances = random_below(&random, 3);
            kinship_count_instances(kinship, i, guests.items[i].instances);
        }
        for (size_t i = 0; i < guests.count; i++) {
            double sum = 0;
            for (size_t j = 0; j < guests.count; j++) {
                sum += (double)guests.items[j].instances *
                       model_dissimilarity(guests.items[i].model, guests.items[j].model, USUAL);
            }
            assert_near(kinship_sum(kinship, i), sum, 1e-9);
        }
    }
    kinship_free(kinship);
    LIST_FREE(&guests);
    for (size_t i = 0; i < COUNT_OF(models); i++) {
        model_free(&models[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_usual_weights_give_framsticks_values),
        cmocka_unit_test(each_weight_has_its_own_term),
        cmocka_unit_test(geometry_ignores_turning_and_mirroring),
        cmocka_unit_test(the_hungarian_method_agrees_with_trying_every_pairing),
        cmocka_unit_test(running_sums_are_right_even_beyond_the_kept_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
