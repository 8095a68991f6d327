#include "core/worlds/sticks/variation.h"
#include "formats/disk/files.h"
#include "formats/framsticks/container.h"
#include "tests/core/worlds/sticks/breeding.h"

enum { ROUNDS = 400 };

// Each neuron has its own class and each link its own weight, so that both can be followed.
static const char WALKER[] =
    "X[Sin,f0:0.1]lX[N,-1:11,2:12,in:0.5](RX[|,-1:13],X[G]X[@,-4:14],CX[Nu,-2:15,0:16])";

static Variation usual(void) {
    Variation variation = {.odds = {4, 1, 1, 4, 4, 2, 1, 4, 2},
                           .modifiers = "LlRrCcQqFfMm",
                           .proportional_cuts = true};
    const char *const classes[] = {"N", "*", "Sin", "G", "T", "S", "|", "@"};
    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        variation.may_add[neuron_class_named(classes[i])] = true;
    }
    return variation;
}

static Variation only(F1Mutation mutation) {
    Variation variation = usual();
    memset(variation.odds, 0, sizeof variation.odds);
    variation.odds[mutation] = 1;
    return variation;
}

typedef struct Child {
    char *text;
    Model model;
} Child;

// A mutant if `second` is NULL.
static Child child_of(Encoding encoding, const char *first, const char *second, Variation variation,
                      uint64_t seed) {
    Random random = {hash_scramble(seed)};
    Text text = {0};
    REQUIRE(second == NULL ? genotype_mutate(encoding, first, &variation, &random, &text)
                           : genotype_cross(encoding, first, second, &variation, &random, &text));
    const Model model = valid_model(encoding, text_string(&text));
    return (Child){text_release(&text), model};
}

static void child_free(Child *child) {
    free(child->text);
    model_free(&child->model);
}

static int count_in_body(const char *text, const char *symbols) {
    int count = 0;
    for (; *text != '\0'; text++) {
        text += *text == '[' ? strcspn(text, "]") : 0;
        count += strchr(symbols, *text) != NULL ? 1 : 0;
    }
    return count;
}

static size_t neuron_of_class(const Model *model, NeuronClass class_id) {
    for (size_t i = 0; i < model->neurons.count; i++) {
        if (model->neurons.items[i].class_id == class_id) {
            return i;
        }
    }
    return NOT_FOUND;
}

// Counts the links of WALKER that still come from a source of the same class.
static int kept_links(const Model *model) {
    static const NeuronClass SOURCES[] = {CLASS_SINE, CLASS_TILT, CLASS_SIGMOID,
                                          CLASS_SINE, CLASS_TILT, CLASS_UNIPOLAR};
    int kept = 0;
    for (size_t i = 0; i < model->connections.count; i++) {
        const ModelConnection *link = &model->connections.items[i];
        for (size_t k = 0; k < COUNT_OF(SOURCES); k++) {
            kept += link->weight == 11 + (double)k &&
                    model->neurons.items[link->from].class_id == SOURCES[k];
        }
    }
    return kept;
}

static void assert_muscles_have_one_input(const Model *model) {
    for (size_t n = 0; n < model->neurons.count; n++) {
        size_t inputs = 0;
        for (size_t i = 0; i < model->connections.count; i++) {
            inputs += model->connections.items[i].to == n ? 1 : 0;
        }
        if (neuron_class_info(model->neurons.items[n].class_id)->duty == DUTY_MUSCLE) {
            assert_int_equal(inputs, 1);
        }
    }
}

TEST(each_operator_of_the_body_adds_or_removes_its_own_symbol) {
    const char *const symbols[] = {"X", "(", ",", "LlRrCcQqFfMm"};
    for (F1Mutation mutation = 0; mutation < MUTATE_NEURON; mutation++) {
        int added = 0;
        for (uint64_t seed = 0; seed < ROUNDS; seed++) {
            Child child = child_of(ENCODING_F1, WALKER, NULL, only(mutation), seed);
            for (F1Mutation kind = 0; kind < MUTATE_NEURON; kind++) {
                const int change =
                    count_in_body(child.text, symbols[kind]) - count_in_body(WALKER, symbols[kind]);
                if (mutation != MUTATE_BRANCHING || kind != MUTATE_COMMA) {
                    assert_int_equal(abs(change), kind == mutation ? 1 : 0);
                }
                added += kind == mutation && change > 0;
            }
            assert_int_equal(child.model.joints.count, count_in_body(child.text, "X"));
            assert_int_equal(kept_links(&child.model), 6);
            child_free(&child);
        }
        assert_in_range(added, ROUNDS * 0.35, ROUNDS * 0.65);
    }
}

TEST(only_the_allowed_modifiers_and_classes_appear) {
    Variation variation = {.odds = {[MUTATE_MODIFIER] = 1, [MUTATE_NEURON] = 3},
                           .modifiers = "E",
                           .may_add[CLASS_WATER] = true};
    int neurons = 0;
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        Child child = child_of(ENCODING_F1, "LX", NULL, variation, seed);
        assert_string_equal(child.text, child.model.neurons.count > 0 ? "LX[Water]" : "LEX");
        neurons += (int)child.model.neurons.count;
        child_free(&child);
    }
    assert_share(neurons, ROUNDS, 0.75);
}

TEST(a_first_neuron_comes_as_a_driven_muscle) {
    int oscillators = 0;
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        Child child = child_of(ENCODING_F1, "XX", NULL, only(MUTATE_NEURON), seed);
        assert_int_equal(child.model.neurons.count, 2);
        assert_int_equal(count_in_body(child.text, "X"), 2);
        assert_non_null(strpbrk(child.text, "|@"));
        assert_muscles_have_one_input(&child.model);
        oscillators += neuron_of_class(&child.model, CLASS_SINE) != NOT_FOUND;
        child_free(&child);
    }
    assert_share(oscillators, ROUNDS, 1 / 6.0);
}

TEST(neurons_come_connected_and_go_without_disturbing_other_links) {
    int added = 0;
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        Child child = child_of(ENCODING_F1, WALKER, NULL, only(MUTATE_NEURON), seed);
        const Model *model = &child.model;
        assert_muscles_have_one_input(model);
        if (model->neurons.count > 6) {
            added++;
            assert_in_range(model->neurons.count, 7, 8);
            // At most a muscle's link is replaced, and there is a new one.
            assert_in_range(kept_links(model), 5, 6);
            assert_true(model->connections.count > (size_t)kept_links(model));
        } else {
            assert_int_equal(model->neurons.count, 5);
            const bool has_muscles = strchr(child.text, '|') && strchr(child.text, '@');
            const bool has_sigmoid = neuron_of_class(model, CLASS_SIGMOID) != NOT_FOUND;
            assert_int_equal(kept_links(model), !has_muscles ? 5 : has_sigmoid ? 4 : 3);
        }
        child_free(&child);
    }
    assert_share(added, ROUNDS, 0.5);
}

TEST(one_connection_comes_goes_or_takes_over_a_muscle) {
    int outcomes[3] = {0};
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        Child child = child_of(ENCODING_F1, WALKER, NULL, only(MUTATE_CONNECTION), seed);
        const size_t count = child.model.connections.count;
        REQUIRE(count >= 5 && count <= 7);
        outcomes[count - 5]++;
        assert_int_equal(child.model.neurons.count, 6);
        assert_int_equal(kept_links(&child.model), count == 7 ? 6 : 5);
        assert_muscles_have_one_input(&child.model);
        child_free(&child);
    }
    assert_true(outcomes[0] > 0 && outcomes[1] > 0 && outcomes[2] > 0);
}

static int changed_properties(const Model *a, const Model *b) {
    REQUIRE(a->neurons.count == b->neurons.count);
    int changes = 0;
    for (size_t n = 0; n < a->neurons.count; n++) {
        for (size_t i = 0; i < MOST_NEURON_PROPERTIES; i++) {
            changes += a->neurons.items[n].properties[i] != b->neurons.items[n].properties[i];
        }
    }
    return changes;
}

static int colons(const char *text) {
    int count = 0;
    for (; *text != '\0'; text++) {
        count += *text == ':';
    }
    return count;
}

TEST(a_setting_a_weight_or_a_value_changes_alone) {
    Model parent = valid_model(ENCODING_F1, WALKER);
    int added = 0;
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        for (F1Mutation mutation = MUTATE_SETTING; mutation <= MUTATE_VALUE; mutation++) {
            Child child = child_of(ENCODING_F1, WALKER, NULL, only(mutation), seed);
            const int more = colons(child.text) - colons(WALKER);
            added += more > 0;
            assert_int_equal(abs(more), mutation == MUTATE_SETTING);
            assert_int_equal(child.model.connections.count, 6);
            assert_int_equal(kept_links(&child.model), mutation == MUTATE_WEIGHT ? 5 : 6);
            assert_in_range(changed_properties(&parent, &child.model), mutation == MUTATE_VALUE,
                            mutation != MUTATE_WEIGHT);
            child_free(&child);
        }
    }
    assert_in_range(added, ROUNDS * 0.35, ROUNDS * 0.65);
    model_free(&parent);
}

TEST(half_of_the_steps_of_a_weight_have_a_deviation_of_2) {
    enum { DRAWS = 4000 };
    int far = 0;
    for (uint64_t seed = 0; seed < DRAWS; seed++) {
        Child child = child_of(ENCODING_F1, "X[G:5]", NULL, only(MUTATE_WEIGHT), seed);
        const double weight = child.model.connections.items[0].weight;
        assert_near(weight * 1000, round(weight * 1000), 1e-9);
        far += fabs(weight - 5) > 2;
        child_free(&child);
    }
    assert_share(far, DRAWS, 0.3173 / 2);
}

TEST(old_spellings_survive_and_dead_text_stays_dead) {
    Variation variation = only(MUTATE_SETTING);
    int bare = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Child child =
            child_of(ENCODING_F1, "X[|!:.5](X[@ 7:1, G :-.4](X)X[T]", NULL, variation, seed);
        assert_int_equal(child.model.neurons.count, 5);
        assert_contains(child.text, "[@G :-.4");
        assert_true(string_ends_with(child.text, "](X))"));
        bare += string_starts_with(child.text, "X[|N](");
        child_free(&child);
    }
    assert_true(bare > 0);
}

TEST(with_nothing_to_act_on_an_operator_fails_and_appends_nothing) {
    Random random = {1};
    Text child = {0};
    const Variation weights = only(MUTATE_WEIGHT);
    assert_false(genotype_mutate(ENCODING_F1, "X", &weights, &random, &child));
    assert_false(genotype_mutate(ENCODING_F1, WALKER, &(Variation){0}, &random, &child));
    assert_false(genotype_mutate(ENCODING_F0, "p:\n", &weights, &random, &child));
    assert_false(genotype_cross(ENCODING_F0, "p:\n", "p:\n", &weights, &random, &child));
    assert_int_equal(child.length, 0);
}

TEST(a_body_at_the_limit_can_only_shrink) {
    char parent[MOST_PARTS] = {0};
    memset(parent, 'X', MOST_PARTS - 1);
    for (uint64_t seed = 0; seed < 8; seed++) {
        Child child = child_of(ENCODING_F1, parent, NULL, only(MUTATE_STICK), seed);
        assert_int_equal(child.model.parts.count, MOST_PARTS - 1);
        child_free(&child);
    }
}

TEST(proportional_cuts_keep_the_number_of_neurons) {
    const char *other = "FFX(X[T][T]((X,X[S]),X[T]),FX)";
    Variation variation = usual();
    int mixed = 0;
    int resized = 0;
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        variation.proportional_cuts = true;
        Child twin = child_of(ENCODING_F1, WALKER, WALKER, variation, seed);
        assert_string_equal(twin.text, WALKER);
        const char *host = "X[G]X[G](X[G],XX[G])";
        Child child = child_of(ENCODING_F1, host, other, variation, seed);
        assert_int_equal(child.model.neurons.count, 4);
        assert_int_equal(child.model.joints.count, count_in_body(child.text, "X"));
        assert_int_equal(count_in_body(child.text, "("), count_in_body(child.text, ")"));
        mixed += strchr(child.text, 'G') != NULL && strchr(child.text, 'T') != NULL;
        variation.proportional_cuts = false;
        Child free_cut = child_of(ENCODING_F1, host, other, variation, seed);
        resized += free_cut.model.neurons.count != 4;
        child_free(&twin);
        child_free(&child);
        child_free(&free_cut);
    }
    assert_true(mixed > ROUNDS / 2 && resized > ROUNDS / 2);
}

TEST(a_link_keeps_its_source_across_a_piece_of_another_length) {
    int moved = 0;
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        Child child = child_of(ENCODING_F1, "X[Sin]X[G]X[|,-2:1]", "X[T][T][T][T]X[T][T][T][T]",
                               usual(), seed);
        const size_t sine = neuron_of_class(&child.model, CLASS_SINE);
        assert_muscles_have_one_input(&child.model);
        if (sine != NOT_FOUND && child.model.connections.count > 0) {
            assert_int_equal(child.model.connections.items[0].from, sine);
            moved += strstr(child.text, "-2:") == NULL;
        }
        child_free(&child);
    }
    assert_true(moved > ROUNDS / 10);
}

TEST(f9_changes_one_letter_and_swaps_a_like_stretch) {
    int lengths[3] = {0};
    int mixed = 0;
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        Child mutant = child_of(ENCODING_F9, "UU U\n", NULL, usual(), seed);
        const size_t length = strlen(mutant.text);
        REQUIRE(length >= 2 && length <= 4);
        lengths[length - 2]++;
        assert_in_range(count_in_body(mutant.text, "U"), length == 4 ? 3 : 2, length == 4 ? 4 : 2);
        Child cross = child_of(ENCODING_F9, "UUUUUU", "LLLLLL", usual(), seed);
        assert_int_equal(count_in_body(cross.text, "UL"), 6);
        mixed += strstr(cross.text, "UL") != NULL && strstr(cross.text, "LU") != NULL;
        child_free(&mutant);
        child_free(&cross);
    }
    assert_true(lengths[0] > 0 && lengths[1] > 0 && lengths[2] > 0 && mixed > 0);
}

#define F0_BODY "p:\np:1\nj:0,1\nn:\nn:j=0,d=|\n"

TEST(f0_changes_and_swaps_weights_even_where_none_is_written) {
    const char *first = F0_BODY "c:1,0\r\nc:0,0,w=\"2\"\nc:0,1,,";
    const char *second = F0_BODY "c:0,1,7\nc:0,0,8\nc:1,0,9\nc:1,1,10\n";
    const double own[] = {2, 1, 1};
    const double others[] = {8, 7, 9};
    int swaps = 0;
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        Child mutant = child_of(ENCODING_F0, first, NULL, usual(), seed);
        Child cross = child_of(ENCODING_F0, first, second, usual(), seed);
        assert_true(string_starts_with(mutant.text, F0_BODY));
        assert_int_equal(cross.model.connections.count, 3);
        int changes = 0;
        for (size_t i = 0; i < COUNT_OF(own); i++) {
            changes += mutant.model.connections.items[i].weight != own[i];
            const double weight = cross.model.connections.items[i].weight;
            assert_true(weight == own[i] || weight == others[i]);
            swaps += weight == others[i];
        }
        assert_int_equal(changes, 1);
        child_free(&mutant);
        child_free(&cross);
    }
    assert_share(swaps, 3 * ROUNDS, 0.5);
}

// Breeds within the family. Each child is checked, and replaces one of them. Returns the failures.
static int breed_chain(Encoding encoding, const char *first, const char *second, int births,
                       const Variation *variation, Random *random) {
    char *family[] = {string_copy(first), string_copy(second), string_copy(first)};
    int failures = 0;
    for (int birth = 0; birth < births; birth++) {
        const char *parent = family[random_below(random, COUNT_OF(family))];
        const char *mate = family[random_below(random, COUNT_OF(family))];
        Text child = {0};
        const bool mutates = random_chance(random, 0.7);
        if (mutates ? genotype_mutate(encoding, parent, variation, random, &child)
                    : genotype_cross(encoding, parent, mate, variation, random, &child)) {
            Model model = valid_model(encoding, text_string(&child));
            assert_false(mutates && string_equal(text_string(&child), parent));
            if (encoding == ENCODING_F1) {
                assert_int_equal(model.joints.count, count_in_body(text_string(&child), "X"));
            }
            model_free(&model);
            const size_t place = random_below(random, COUNT_OF(family));
            free(family[place]);
            family[place] = text_release(&child);
        } else {
            assert_int_equal(child.length, 0);
            failures++;
        }
    }
    for (size_t i = 0; i < COUNT_OF(family); i++) {
        free(family[i]);
    }
    return failures;
}

TEST(long_chains_stay_valid) {
    Random random = {5};
    Variation variation = usual();
    assert_int_equal(breed_chain(ENCODING_F1, "X", "X", 4000, &variation, &random), 0);
    assert_int_equal(breed_chain(ENCODING_F9, "U", "LDR", 2000, &variation, &random), 0);
    variation.proportional_cuts = false;
    memset(variation.may_add, true, sizeof variation.may_add);
    const char *odd =
        "(,X[][|][@ 1:1e999,,x:1,-:,>:1][Odd,0:1,Odd:2][Delay,t:3][Thr,t:-1e999]((X))X,(";
    assert_int_equal(breed_chain(ENCODING_F1, WALKER, odd, 3000, &variation, &random), 0);
}

static void breed_from_file(const char *name) {
    char *path = corpus_path(name);
    Diagnostics diagnostics = {0};
    Text bytes = {0};
    REQUIRE(file_read(path, &bytes, &diagnostics));
    Container *container = container_parse(path, text_string(&bytes), bytes.length, &diagnostics);
    text_free(&bytes);
    REQUIRE(container != NULL);
    const Variation variation = usual();
    Random random = {6};
    const char *previous[ENCODING_COUNT] = {0};
    size_t bred = 0;
    for (size_t i = 0; i < container->objects.count; i++) {
        const ContainerEntry *entry = container_entry(&container->objects.items[i], "genotype");
        Encoding encoding = ENCODING_F1;
        const char *genes = NULL;
        Model model = {0};
        if (entry != NULL && encoding_split(entry->value, &encoding, &genes, &diagnostics) &&
            model_build(encoding, genes, &model, &diagnostics)) {
            const char *mate = previous[encoding] != NULL ? previous[encoding] : genes;
            const int failures = breed_chain(encoding, genes, mate, 30, &variation, &random);
            assert_true(failures == 0 || encoding == ENCODING_F0);
            previous[encoding] = genes;
            bred++;
        }
        model_free(&model);
    }
    assert_true(bred > 0);
    diagnostics_free(&diagnostics);
    container_free(container);
    free(path);
}

TEST(the_creatures_of_framsticks_breed) {
    breed_from_file("framsticks/walking.gen");
    breed_from_file("framsticks/swimming.gen");
    breed_from_file("framsticks/neurons.gen");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_operator_of_the_body_adds_or_removes_its_own_symbol),
        cmocka_unit_test(only_the_allowed_modifiers_and_classes_appear),
        cmocka_unit_test(a_first_neuron_comes_as_a_driven_muscle),
        cmocka_unit_test(neurons_come_connected_and_go_without_disturbing_other_links),
        cmocka_unit_test(one_connection_comes_goes_or_takes_over_a_muscle),
        cmocka_unit_test(a_setting_a_weight_or_a_value_changes_alone),
        cmocka_unit_test(half_of_the_steps_of_a_weight_have_a_deviation_of_2),
        cmocka_unit_test(old_spellings_survive_and_dead_text_stays_dead),
        cmocka_unit_test(with_nothing_to_act_on_an_operator_fails_and_appends_nothing),
        cmocka_unit_test(a_body_at_the_limit_can_only_shrink),
        cmocka_unit_test(proportional_cuts_keep_the_number_of_neurons),
        cmocka_unit_test(a_link_keeps_its_source_across_a_piece_of_another_length),
        cmocka_unit_test(f9_changes_one_letter_and_swaps_a_like_stretch),
        cmocka_unit_test(f0_changes_and_swaps_weights_even_where_none_is_written),
        cmocka_unit_test(long_chains_stay_valid),
        cmocka_unit_test(the_creatures_of_framsticks_breed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
