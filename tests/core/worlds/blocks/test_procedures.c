// What blocks do in the world, against the rules and against their networks.
#include "core/network/stages.h"
#include "tests/core/worlds/blocks/staging.h"

// Where a block of side 20 at (300, 100) steps, among a red and a blue one that stand still.
static Offset step_among_others(Traits traits, double energy, bool with_corpse) {
    Trial trial = empty_field(1, "vision=50");
    place(&trial, traits, 300, 100, energy);
    place(&trial, idler(RED), 270, 70, 100);   // nearest, up and to the left
    place(&trial, idler(BLUE), 355, 150, 100); // down and to the right
    place(&trial, idler(BLUE), 360, 70, 100);
    if (with_corpse) {
        make_corpse(&trial, 4);
    }
    block_of(&trial, 1)->wander_steps = 5;
    block_of(&trial, 1)->wander_course = 4 * WANDER_SPAN + 5;
    trial_run_to(&trial, 1);
    const Square square = block_of(&trial, 1)->square;
    trial_free(&trial);
    return (Offset){square.x - 300, square.y - 100};
}

#define WANDERS                                                                                    \
    { 1, 2 }

TEST(each_way_of_moving_steps_as_its_name_says) {
    const struct {
        Procedure procedure;
        HowMoves moves;
        double energy;
        bool with_corpse;
        Offset step;
    } cases[] = {
        {DP1, MOVES_NONE, 400, false, {0, 0}},
        {DP1, MOVES_RANDOM, 400, false, WANDERS},
        {DP1, MOVES_TOWARD_ALL, 400, false, {-3, -3}},
        {DP1, MOVES_TOWARD_SAME_AWAY_OTHER, 400, false, {-3, -3}},
        {DP1, MOVES_AWAY_ALL, 400, false, {3, 3}},
        {DP1, MOVES_TOWARD_OTHER, 400, true, WANDERS},
        {DP1, MOVES_AWAY_OTHER, 400, false, WANDERS},
        {DP2, MOVES_RANDOM, 400, true, WANDERS},
        {DP2, MOVES_AWAY_ALL, 400, false, {3, 3}},
        {DP2, MOVES_AWAY_ALL, 400, true, {3, -3}},
        {DP2, MOVES_AWAY_OTHER, 400, false, {-3, 3}},
        {DP2, MOVES_TOWARD_SAME_AWAY_OTHER, 400, false, {-3, 3}},
        {DP2, MOVES_TOWARD_SAME, 400, false, {-3, -3}},
        {DP2, MOVES_TOWARD_OTHER, 400, false, {3, -3}}, // hungry: the nearer blue
        {DP2, MOVES_TOWARD_OTHER, 800, false, {3, 3}},  // sated: the middle of the blues
        {DP2, MOVES_TOWARD_ALL, 800, false, {3, -3}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Traits traits =
            with_genes(cases[i].procedure, RED, cases[i].moves, EATS_OTHER, DIVIDES_NEVER);
        const Offset step = step_among_others(traits, cases[i].energy, cases[i].with_corpse);
        assert_int_equal(step.x, cases[i].step.x);
        assert_int_equal(step.y, cases[i].step.y);
    }
}

TEST(dp1_attacks_only_the_nearest_and_dp2_the_oldest_that_it_may) {
    const struct {
        Procedure procedure;
        HowEats eats;
        bool with_corpse;
        Id eaten;
    } cases[] = {{DP1, EATS_OTHER, false, 0}, {DP2, EATS_OTHER, false, 3},
                 {DP1, EATS_ALL, false, 2},   {DP2, EATS_ALL, false, 2},
                 {DP1, EATS_NONE, true, 2},   {DP2, EATS_NONE, true, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Trial trial = empty_field(1, "");
        place(&trial, with_genes(cases[i].procedure, RED, MOVES_NONE, cases[i].eats, DIVIDES_NEVER),
              100, 100, 400);
        place(&trial, idler(RED), 121, 100, 300);
        place(&trial, idler(BLUE), 100, 121, 300);
        if (cases[i].with_corpse) {
            make_corpse(&trial, 2);
        }
        trial_run_to(&trial, 1);
        for (Id id = 2; id <= 3; id++) {
            assert_int_equal(block_of(&trial, id)->energy, id == cases[i].eaten ? 300 - 133 : 300);
            assert_true(id != cases[i].eaten || block_of(&trial, id)->is_dead);
        }
        trial_free(&trial);
    }
}

// One block, and perhaps another that touches it or is in sight.
typedef struct Meeting {
    bool facts[FACT_COUNT];
    bool touches;
} Meeting;

static Trial stage_meeting(const Traits *traits, const Meeting *meeting, uint64_t seed,
                           const char *settings) {
    const bool *facts = meeting->facts;
    Trial trial = empty_field(seed, settings);
    trial_set(&trial, facts[FACT_HUNGRY] ? "sated=750" : "sated=100");
    place(&trial, *traits, 300, 100, 400);
    place(&trial, idler(facts[FACT_DIFFERENT] ? BLUE : RED),
          !facts[FACT_COMPANY] ? 600
          : meeting->touches   ? 321
                               : 360,
          110, facts[FACT_BIGGER] ? 441 : 361);
    if (facts[FACT_DEAD]) {
        make_corpse(&trial, 2);
    }
    block_of(&trial, 2)->parent = facts[FACT_RELATED];
    arena_update((Arena *)trial.run->world, block_of(&trial, 2));
    block_of(&trial, 1)->wander_steps = 5;
    block_of(&trial, 1)->wander_course = 2 * WANDER_SPAN + 2;
    return trial;
}

// Told from the state of the world alone.
static const char *deed_done(Trial *trial) {
    const Counters before = trial->run->world->counters;
    trial_run_to(trial, 1);
    const Block *self = block_of(trial, 1);
    if (trial->run->world->counters.births > before.births) {
        return "divide";
    }
    if (trial->run->world->counters.deaths > before.deaths) {
        return "fight";
    }
    if (self->energy > 400) {
        return "eat";
    }
    const int64_t dx = self->square.x - 300;
    return dx == -1 ? "wander" : dx == 3 ? "toward" : dx == -3 ? "away" : "nothing";
}

// Whether the networks, evaluated plainly, can end the move with this deed.
static bool networks_allow(const Networks *networks, const Meeting *meeting, const char *deed) {
    NetworkState states[STAGE_COUNT];
    StageView stages[STAGE_COUNT];
    for (size_t stage = 0; stage < STAGE_COUNT; stage++) {
        const Network *network = &networks->items[stage];
        states[stage] = network_state_new(network);
        for (size_t fact = 0; fact < FACT_COUNT; fact++) {
            const size_t node = network_find_node(network, FACT_MEANINGS[fact].name);
            if (node != NOT_FOUND) {
                network_set_input(network, &states[stage], node, meeting->facts[fact]);
            }
        }
        network_step(network, &states[stage]);
        stages[stage] = (StageView){.state = &states[stage],
                                    .has_subject = meeting->facts[FACT_COMPANY] &&
                                                   meeting->touches == (stage <= STA)};
    }
    stages_follow(networks, stages);
    bool allowed = false;
    for (size_t stage = 0; stage < STAGE_COUNT; stage++) {
        const Network *network = &networks->items[stage];
        const size_t node =
            network_find_node(network, stage == STA && string_equal(deed, "away") ? "move" : deed);
        allowed |= stages[stage].fate >= STAGE_MAY_END && node != NOT_FOUND &&
                   contest_is_won_by(network, &states[stage],
                                     network_contest(network, &states[stage]), node);
        network_state_free(&states[stage]);
    }
    return allowed;
}

TEST(a_block_does_what_wins_in_its_networks) {
    const char *const deeds[] = {"divide", "fight", "eat", "wander", "toward", "away"};
    int counts[COUNT_OF(deeds)] = {0};
    for (uint64_t round = 0; round < 3000; round++) {
        Random random = random_stream(round, 0, 0, 0);
        const Traits traits = traits_random(round % 2 == 0 ? DP3 : DP4, RED, &random);
        Meeting meeting = {.touches = random_chance(&random, 0.6)};
        for (size_t fact = 0; fact <= FACT_HUNGRY; fact++) {
            meeting.facts[fact] = random_chance(&random, 0.5);
        }
        meeting.facts[FACT_COMPANY] = random_chance(&random, 0.9);
        meeting.facts[FACT_HAS_200] = true;
        Trial trial = stage_meeting(&traits, &meeting, round, "");
        Networks networks = genome_networks(block_of(&trial, 1)->genotype->genome);
        const char *deed = deed_done(&trial);
        assert_true(networks_allow(&networks, &meeting, deed));
        for (size_t i = 0; i < COUNT_OF(deeds); i++) {
            counts[i] += string_equal(deed, deeds[i]);
        }
        networks_free(&networks);
        trial_free(&trial);
    }
    for (size_t i = 0; i < COUNT_OF(deeds); i++) {
        assert_true(counts[i] > 100);
    }
}

static const char *deed_of(const Traits *traits, const Meeting *meeting, uint64_t seed,
                           const char *settings) {
    Trial trial = stage_meeting(traits, meeting, seed, settings);
    const char *deed = deed_done(&trial);
    trial_free(&trial);
    return deed;
}

TEST(without_retry_a_futile_action_ends_the_move) {
    const size_t dead = 2 * (size_t)FACT_DEAD;
    Traits traits = {.genes = {DP3, (int32_t)founder_color(RED)}};
    traits.weights[STB][dead][ANSWER_BLOCK] = traits.weights[STA][dead][ANSWER_FIGHT] = 1;
    const Meeting meeting = {{[FACT_DEAD] = true, [FACT_COMPANY] = true}, true};
    assert_string_equal(deed_of(&traits, &meeting, 1, "retry=true"), "divide");
    assert_string_equal(deed_of(&traits, &meeting, 1, "retry=false"), "nothing");
}

TEST(ties_are_drawn_evenly) {
    const size_t different = 2 * (size_t)FACT_DIFFERENT;
    Traits traits = {.genes = {DP3, (int32_t)founder_color(RED)}};
    traits.weights[STB][different][ANSWER_BLOCK] = traits.weights[SSB][different][ANSWER_BLOCK] = 1;
    const Meeting meeting = {{[FACT_DIFFERENT] = true, [FACT_HUNGRY] = true, [FACT_COMPANY] = true},
                             true};
    int fights = 0;
    int rightward = 0;
    for (uint64_t seed = 0; seed < 600; seed++) {
        fights += string_equal(deed_of(&traits, &meeting, seed, ""), "fight");
        Traits seeker = traits;
        seeker.weights[SSA][different][ANSWER_TOWARD] = 1;
        Trial trial = empty_field(seed, "");
        place(&trial, seeker, 300, 100, 100);
        place(&trial, idler(BLUE), 250, 100, 100);
        place(&trial, idler(BLUE), 380, 100, 100);
        trial_run_to(&trial, 1);
        rightward += block_of(&trial, 1)->square.x > 300;
        trial_free(&trial);
    }
    assert_in_range(fights, 160, 240);
    assert_in_range(rightward, 255, 345);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_way_of_moving_steps_as_its_name_says),
        cmocka_unit_test(dp1_attacks_only_the_nearest_and_dp2_the_oldest_that_it_may),
        cmocka_unit_test(a_block_does_what_wins_in_its_networks),
        cmocka_unit_test(without_retry_a_futile_action_ends_the_move),
        cmocka_unit_test(ties_are_drawn_evenly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
