// Each class of neuron, with values worked out by hand; and the compiled brain against the plain
// network.
#include "core/network/evaluate.h"
#include "core/worlds/sticks/brain.h"
#include "core/worlds/sticks/wiring.h"
#include "tests/support/check.h"

enum { STEPS = 5 };

typedef struct Mind {
    Observer observer;
    Model model;
    Networks networks;
    Brain *brain;
    double *state, *signals;
    Random random;
    int64_t decisions;
} Mind;

static void repeat_plainly(Observer *observer, const Decision *decision) {
    Mind *mind = (Mind *)observer;
    NetworkState plain = network_state_new(&mind->networks.items[0]);
    assert_int_equal(plain.node_count, decision->node_count);
    memcpy(plain.values, decision->before, plain.node_count * sizeof *plain.values);
    memcpy(plain.draws, decision->draws, plain.node_count * sizeof *plain.draws);
    memcpy(plain.memory, decision->memory, plain.memory_count * sizeof *plain.memory);
    network_step(&mind->networks.items[0], &plain);
    assert_memory_equal(plain.values, decision->after, plain.node_count * sizeof *plain.values);
    assert_memory_equal(plain.memory, mind->state + plain.node_count,
                        plain.memory_count * sizeof *plain.memory);
    network_state_free(&plain);
    mind->decisions++;
}

static Mind mind_of(const char *genotype, double birth_noise) {
    Mind mind = {.observer = {.on_decision = repeat_plainly}, .random = random_stream(1, 0, 0, 0)};
    Diagnostics diagnostics = {0};
    REQUIRE(model_build(ENCODING_F1, genotype, &mind.model, &diagnostics));
    diagnostics_free(&diagnostics);
    model_wire(&mind.model, &mind.networks);
    mind.brain = brain_new(&mind.model);
    mind.state = NEW_ARRAY(double, brain_state_size(mind.brain));
    mind.signals = NEW_ARRAY(double, mind.model.neurons.count);
    brain_start(mind.brain, mind.state, birth_noise, &mind.random);
    return mind;
}

static void mind_free(Mind *mind) {
    model_free(&mind->model);
    networks_free(&mind->networks);
    brain_free(mind->brain);
    free(mind->state);
    free(mind->signals);
}

static void think(Mind *mind, double noise) {
    brain_step(mind->brain, mind->state, mind->signals,
               (BrainStep){noise, &mind->random, &mind->observer, 1});
}

static double value_of(const Mind *mind, const char *name) {
    const size_t node = network_find_node(&mind->networks.items[0], name);
    REQUIRE(node != NOT_FOUND);
    return mind->state[node];
}

TEST(each_class_gives_its_worked_values) {
    // Where there is a G, it is the first neuron, and feels 0.1, 0.3, 0.6, 1 and -1.
    static const double FELT[STEPS] = {0.1, 0.3, 0.6, 1, -1};
    static const struct {
        const char *genotype, *node;
        double values[STEPS];
    } CASES[] = {
        {"X[N,1:1][*]", "n0", {0.039979, 0.109954, 0.199589, 0.298375, 0.396737}},
        {"X[Nu,1:1][*]", "n0", {0.519989, 0.554977, 0.599795, 0.649188, 0.698369}},
        {"X[N,s:0.5,fo:0]", "n0", {0.462117, 0.462117, 0.462117, 0.462117, 0.462117}},
        {"X[N,1:99,fo:1,in:0,si:0.1][*]", "n0", {0.462117, 0.462117, 0.462117, 0.462117, 0.462117}},
        {"X[*]", "n0", {1, 1, 1, 1, 1}},
        {"X[Sin,f0:0.5,t:1]", "n0", {0.997495, 0.909297, 0.598472, 0.141120, -0.350783}},
        {"X[G][Sin,f0:0,-1:1]", "n1", {0.099833, 0.389418, 0.841471, 0.909297, 0.841471}},
        {"X[G][D,-1:2]", "n1", {0.2, 0.4, 0.6, 0.8, -4}},
        {"X[G][Thr,-1:1,t:0.6,lo:-0.5,hi:1]", "n1", {-0.5, -0.5, 1, 1, -0.5}},
        {"X[G][Delay,-1:1,t:2]", "n1", {0, 0, 0.1, 0.3, 0.6}},
        // A thinking neuron reads another's value of the step before, and a muscle that of now.
        {"X[G][D,-1:2][Ch,-1:1]", "n2", {0, 0.2, 0.4, 0.6, 0.8}},
        {"XX[G][D,-1:2][|,-1:1]", "n2", {0.2, 0.4, 0.6, 0.8, -1}},
        {"XX[G][@,-1:-0.5]", "n1", {-0.05, -0.15, -0.3, -0.5, 0.5}},
        {"X[G][Ch,-1:1,-1:3][ChSel,-1:2,ch:1]", "n2", {0, 0.6, 1.8, 3.6, 6}},
        {"X[G][Ch,-1:1,-1:3][ChSel,-1:2,ch:2]", "n2", {0, 0, 0, 0, 0}},
        {"X[G][*][Ch,-1:2,-1:4][ChMux,-3:1,-1:1]", "n3", {0, 3.3, 3.6, 4, 2}},
        {"X[G][Fuzzy,-1:5]", "n1", {0, 0, 0, 0, 0}},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Mind mind = mind_of(CASES[i].genotype, 0);
        for (size_t step = 0; step < STEPS; step++) {
            mind.signals[0] = FELT[step];
            think(&mind, 0);
            check_near(value_of(&mind, CASES[i].node), CASES[i].values[step], 1e-6,
                       CASES[i].genotype, __FILE__, __LINE__);
        }
        assert_int_equal(mind.decisions, STEPS);
        mind_free(&mind);
    }
}

TEST(rnd_is_uniform_and_noise_has_its_deviation) {
    enum { DRAWS = 4000 };
    Mind uniform = mind_of("X[Rnd]", 0);
    Mind noisy = mind_of("X[D][Fuzzy]", 0.01);
    double sum = 0, squares = 0, noise_squares = 0;
    for (size_t i = 0; i < DRAWS; i++) {
        think(&uniform, 0);
        think(&noisy, 0.2);
        sum += uniform.state[0];
        squares += uniform.state[0] * uniform.state[0];
        noise_squares += noisy.state[0] * noisy.state[0];
        assert_same_real(noisy.state[1], 0);
    }
    // Each bound is four standard errors.
    assert_near(sum / DRAWS, 0, 0.037);
    assert_near(squares / DRAWS, 1.0 / 3, 0.019);
    assert_near(sqrt(noise_squares / DRAWS), 0.2, 0.009);
    mind_free(&uniform);
    mind_free(&noisy);
}

static char *tangle(Random *random, int count) {
    static const char *const CLASSES[] = {"N",          "N,fo:999,in:1,si:-99999",
                                          "Nu",         "*",
                                          "Sin",        "Rnd",
                                          "D",          "Thr,hi:1",
                                          "Delay,t:3",  "Ch",
                                          "ChSel,ch:1", "ChMux",
                                          "G",          "T",
                                          "|",          "@",
                                          "Fuzzy"};
    Text text = {0};
    text_append(&text, "XX");
    for (int i = 0; i < count; i++) {
        text_printf(&text, "[%s", CLASSES[random_below(random, COUNT_OF(CLASSES))]);
        for (uint64_t links = random_below(random, 20); links > 0; links--) {
            const double scale = random_unit(random) < 0.1 ? 999999 : 1;
            text_printf(&text, ",%d:%d", (int)random_below(random, (uint32_t)count) - i,
                        (int)(scale * random_between(random, -3, 3)));
        }
        text_append(&text, "]");
    }
    return text_release(&text);
}

TEST(tangled_brains_stay_finite_and_give_the_bits_of_the_plain_network) {
    Random random = random_stream(7, 0, 0, 0);
    for (int round = 0; round < 30; round++) {
        char *genotype = tangle(&random, round == 0 ? 600 : 1 + round);
        Mind mind = mind_of(genotype, 0.01);
        for (int step = 0; step < 100; step++) {
            for (size_t i = 0; i < mind.model.neurons.count; i++) {
                mind.signals[i] = random_between(&random, -1, 1);
            }
            think(&mind, round % 2 * 0.1);
            for (size_t i = 0; i < brain_state_size(mind.brain); i++) {
                assert_true(isfinite(mind.state[i]));
            }
        }
        assert_int_equal(mind.decisions, 100);
        mind_free(&mind);
        free(genotype);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_class_gives_its_worked_values),
        cmocka_unit_test(rnd_is_uniform_and_noise_has_its_deviation),
        cmocka_unit_test(tangled_brains_stay_finite_and_give_the_bits_of_the_plain_network),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
