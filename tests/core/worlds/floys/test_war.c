#include "tests/core/worlds/floys/staging.h"

typedef struct Conduct {
    int bites_while_strong, bites_while_low;
    double distance_while_low; // the mean, from the enemy
    bool died;
} Conduct;

// One floy against a slow fighter that cannot lose. A wounded floy starts with low energy.
static Conduct duel(FloyClass kind, double energy, const char *settings) {
    Trial trial = trial_new("floys", 1, "mode=war founders=0 strangers=0 generation-ticks=9999");
    trial_set(&trial, settings);
    add_floy_at(&trial, floy_of_class(SIDE_LOCAL, kind), 300, 120, energy);
    add_floy_at(&trial, floy_with(SIDE_STRANGER, FLOY_TOP_SPEED, 2), 320, 125, 10000);
    trial_run_to(&trial, 0);
    Conduct conduct = {0};
    int low_ticks = 0;
    for (int tick = 0; tick < 300 && !conduct.died; tick++) {
        const Body floy = trial_body(&trial, 1);
        const Body enemy = trial_body(&trial, 2);
        step_once(&trial);
        const int bit = trial_body(&trial, 2).energy < enemy.energy;
        if (floy.energy < 25) {
            conduct.bites_while_low += bit;
            conduct.distance_while_low += hypot(floy.x - enemy.x, floy.y - enemy.y);
            low_ticks++;
        } else {
            conduct.bites_while_strong += bit;
        }
        conduct.died = trial_series(&trial, "locals") == 0;
    }
    conduct.distance_while_low /= low_ticks > 0 ? low_ticks : 1;
    trial_free(&trial);
    return conduct;
}

TEST(a_fighter_fights_to_the_death) {
    const Conduct fighter = duel(CLASS_FIGHTER, 50, "");
    assert_true(fighter.bites_while_strong > 10 && fighter.bites_while_low > 10 && fighter.died);
}

TEST(a_carrier_fights_until_it_is_low_and_then_retreats) {
    const Conduct carrier = duel(CLASS_CARRIER, 50, "");
    assert_true(carrier.bites_while_strong > 10 && carrier.bites_while_low == 0 && !carrier.died);
    const Conduct never_low = duel(CLASS_CARRIER, 50, "low-energy=0");
    assert_true(never_low.bites_while_low > 10 && never_low.died);
    assert_true(carrier.distance_while_low > 3 * never_low.distance_while_low);
}

TEST(a_pacifist_always_withdraws) {
    const Conduct strong = duel(CLASS_PACIFIST, 50, "");
    assert_true(strong.bites_while_strong + strong.bites_while_low == 0 && !strong.died);
    const Conduct wounded = duel(CLASS_PACIFIST, 24, "");
    assert_int_equal(wounded.bites_while_low, 0);
    assert_true(wounded.distance_while_low > 3 * duel(CLASS_FIGHTER, 24, "").distance_while_low);
}

static FloyClass class_of(const Trial *trial, Id id) {
    return (FloyClass)body_value(trial, id, "aggression-genes");
}

TEST(the_children_of_each_pair_of_classes_follow_mendels_ratios) {
    enum { BAND = 20000 };
    Trial trial = trial_new("floys", 1, "mode=war founders=20000 strangers=0 generation-ticks=1");
    trial_run_to(&trial, 0);
    assert_near(trial_series(&trial, "carriers") / BAND, 0.5, 0.015);
    FloyClass *elders = NEW_ARRAY(FloyClass, BAND + 1);
    for (Id id = 1; id <= BAND; id++) {
        elders[id] = class_of(&trial, id);
    }
    step_once(&trial);
    double children[CLASS_COUNT][CLASS_COUNT][CLASS_COUNT] = {{{0}}};
    for (Id id = BAND + 1; id <= BAND + BAND; id++) {
        const Body child = trial_body(&trial, id);
        assert_int_not_equal(child.parent, child.other_parent);
        children[elders[child.parent]][elders[child.other_parent]][class_of(&trial, id)]++;
    }
    for (int mother = 0; mother < CLASS_COUNT; mother++) {
        for (int father = 0; father < CLASS_COUNT; father++) {
            const double *counts = children[mother][father];
            const double all = counts[0] + counts[1] + counts[2];
            const double p = mother / 2.0;
            const double q = father / 2.0;
            const double shares[] = {(1 - p) * (1 - q), p * (1 - q) + (1 - p) * q, p * q};
            for (int i = 0; i < CLASS_COUNT; i++) {
                assert_near(counts[i] / all, shares[i],
                            4 * sqrt(shares[i] * (1 - shares[i]) / all));
            }
        }
    }
    free(elders);
    trial_free(&trial);
}

TEST(survivors_refill_their_band_and_meet_a_fresh_enemy) {
    Trial trial = trial_new("floys", 1, "mode=war strangers=20 stranger-aggression=1 aggression=0");
    run_to_generation(&trial, 1);
    assert_in_range(trial_series(&trial, "survivors"), 1, 14);
    assert_same_real(trial_series(&trial, "pacifists"), 15);
    assert_same_real(trial_series(&trial, "stranger-fighters"), 20);
    assert_same_real(trial_series(&trial, "mean-energy"), 50);
    trial_free(&trial);
}

TEST(a_band_that_is_wiped_out_ends_the_run_unless_no_bite_lands) {
    for (int lands = 0; lands < 2; lands++) {
        Trial trial = trial_new("floys", 1, "mode=war strangers=60 aggression=1 generations=1");
        trial_set(&trial, lands ? "bite-chance=1" : "bite-chance=0");
        run_to_generation(&trial, 1);
        assert_true(run_has_ended(trial.run));
        assert_same_real(trial_series(&trial, "survivors"), lands ? 0 : 15);
        assert_same_real(trial_series(&trial, "generation"), !lands);
        trial_free(&trial);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fighter_fights_to_the_death),
        cmocka_unit_test(a_carrier_fights_until_it_is_low_and_then_retreats),
        cmocka_unit_test(a_pacifist_always_withdraws),
        cmocka_unit_test(the_children_of_each_pair_of_classes_follow_mendels_ratios),
        cmocka_unit_test(survivors_refill_their_band_and_meet_a_fresh_enemy),
        cmocka_unit_test(a_band_that_is_wiped_out_ends_the_run_unless_no_bite_lands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
