#include "core/base/random.h"
#include "core/worlds/sticks/builder.h"
#include "tests/support/check.h"

static Model built(Encoding encoding, const char *text) {
    Diagnostics diagnostics = {0};
    Model model;
    model_build(encoding, text, &model, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    return model;
}

static Model built_with_clamping(const char *f0, size_t clamped) {
    Diagnostics diagnostics = {0};
    Model model;
    assert_true(model_build(ENCODING_F0, f0, &model, &diagnostics));
    assert_int_equal(diagnostics.count, clamped);
    assert_diagnosed(&diagnostics, "is out of range");
    return model;
}

static void expect_at(const ModelPart *part, double x, double y, double z) {
    assert_near(vector3_length(vector3_subtract(part->position, (Vector3){x, y, z})), 0, 1e-6);
}

// In `marked`, braces stand around the bytes that the message must point at.
typedef struct Case {
    Encoding encoding;
    const char *marked, *message;
} Case;

static void expect_message(Case example, bool is_valid) {
    Text text = {0};
    text_append(&text, example.marked);
    const size_t start = strcspn(example.marked, "{");
    const size_t end = strcspn(example.marked, "}");
    text_splice(&text, end, 1, "");
    text_splice(&text, start, 1, "");
    Diagnostics diagnostics = {0};
    Model model;
    const bool has_built = model_build(example.encoding, text_string(&text), &model, &diagnostics);
    if (has_built != is_valid || diagnostics.count != 1 ||
        diagnostics.items[0].value.offset != start ||
        diagnostics.items[0].value.length != end - start - 1) {
        check_fail(__FILE__, __LINE__, "no such message for %s", example.marked);
    }
    assert_int_equal(model.parts.count > 0, is_valid);
    assert_diagnosed(&diagnostics, example.message);
    model_free(&model);
    text_free(&text);
}

TEST(a_fault_is_named_and_pointed_at) {
    static const Case FAULTS[] = {
        {ENCODING_F1, "{}", "has no stick"},
        {ENCODING_F1, "X(X,{x})", "\"x\" means nothing"},
        {ENCODING_F1, "X{\u00D7}X", "\"\u00D7\" means nothing"},
        {ENCODING_F1, "X[N]{]}", "no \"[\" is open"},
        {ENCODING_F1, "X{[}1:2X[G]", "has no \"]\""},
        {ENCODING_F1, "XX{[}G", "has no \"]\""},
        {ENCODING_F1, "L({[G]}X)", "no stick to sit on"},
        {ENCODING_F1, "{/}/0 p:", "must stand alone on the first line"},
        {ENCODING_F1, "{p}:1", "needs //0"},
        {ENCODING_F1, "X[{\001}]", "control character 1"},
        {ENCODING_F9, "{} ", "takes no step"},
        {ENCODING_F0, "{}# p:", "has no part"},
        {ENCODING_F0, "p:\n {q:1}\n", "must begin with"},
        {ENCODING_F0, "p:\n{p}", "must begin with"},
        {ENCODING_F0, "p:1, {2x}", "y must be a number"},
        {ENCODING_F0, "p:z{=}", "z must be a number"},
        {ENCODING_F0, "p:{1e999}", "x must lie within"},
        {ENCODING_F0, "p:i={\"}a\\\"\np:i=\"\"", "not closed"},
        {ENCODING_F0, "p:sh={1}", "solid shapes"},
        {ENCODING_F0, "p:\np:1\nj:0,{1.0}", "p2 must be a whole number"},
        {ENCODING_F0, "p:\nj:0,{1}\np:1", "no part 1"},
        {ENCODING_F0, "p:\n{j:0}", "needs p2"},
        {ENCODING_F0, "p:\n{j:0,0}", "to itself"},
        {ENCODING_F0, "p:\np:1\nj:0,1\n{j:1,0}", "joint 0 already joins"},
        {ENCODING_F0, "p:\np:2.01\n{j:0,1}", "this one is 2.01"},
        {ENCODING_F0, "p:\np:\n{j:0,1,dx=2,dy=1}", "at most 2 long"},
        {ENCODING_F0, "p:\np:\np:\nj:0,1,dx=1\n{j:2,0,dx=1}", "would move part 0"},
        {ENCODING_F0, "p:\np:1\n{p:2}\nj:0,1", "connect part 2"},
        {ENCODING_F0, "p:\nn:j={0}", "no joint 0"},
        {ENCODING_F0, "p:\nn:d=\"N:fo={fast}\"", "fo must be a number"},
        {ENCODING_F0, "p:\nn:\nc:0,{-1}", "no neuron -1"},
    };
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        expect_message(FAULTS[i], false);
    }
}

TEST(what_has_no_effect_gets_a_warning) {
    static const Case DOUBTS[] = {
        {ENCODING_F1, "X[{Fuzzy},a:1][Fuzzy]", "class \"Fuzzy\" cannot run here"},
        {ENCODING_F1, "X[{1:2}]", "past the last neuron"},
        {ENCODING_F1, "X[{-1e99:2}]", "before the first neuron"},
        {ENCODING_F1, "X[{0:2x}]", "counts as 0"},
        {ENCODING_F1, "X[T,{fo}:2]", "class T has no such property"},
        {ENCODING_F1, "X[Sin,{fo}:2]", "it has f0 (frequency), t ("},
        {ENCODING_F1, "X[{sin}]", "did you mean \"Sin\"?"},
        {ENCODING_F1, "X[{Touch}]", "did you mean \"T\"?"},
        {ENCODING_F0, "p:\nn:d={n}", "did you mean \"N\"?"},
        {ENCODING_F1, "X[N, {+1:2} ]", "means nothing here"},
        {ENCODING_F1, "X(X(X){X(?,X)},X)", "nothing grows after"},
        {ENCODING_F1, "X{,X}", "outside all parentheses"},
        {ENCODING_F1, "X{)X}", "no \"(\" is open"},
        {ENCODING_F9, "UU {up}D", "only the letters"},
        {ENCODING_F0, "p:\n{n:d=|}", "belongs on a joint"},
        {ENCODING_F0, "p:\nn:d=\"{Fuzzy}:a=b\"", "class \"Fuzzy\" cannot run here"},
    };
    for (size_t i = 0; i < COUNT_OF(DOUBTS); i++) {
        expect_message(DOUBTS[i], true);
    }
}

// Builds `head` and then `piece` so many times. The caller frees the diagnostics.
static bool builds_repeated(Encoding encoding, const char *head, const char *piece, size_t times,
                            Diagnostics *diagnostics) {
    Text text = {0};
    text_append(&text, head);
    for (size_t i = 0; i < times; i++) {
        text_append(&text, piece);
    }
    Model model;
    const bool has_built = model_build(encoding, text_string(&text), &model, diagnostics);
    model_free(&model);
    text_free(&text);
    return has_built;
}

TEST(each_limit_can_be_reached_and_not_passed) {
    static const struct {
        Encoding encoding;
        const char *head, *piece;
        size_t most;
        const char *message;
    } LIMITS[] = {
        {ENCODING_F1, "X", "L", LONGEST_GENOTYPE - 1, "at most 200000 bytes"},
        {ENCODING_F1, "X", "(", DEEPEST_BRANCHING, "at most 200 parentheses"},
        {ENCODING_F1, "", "X", MOST_PARTS - 1, "at most 1000 parts"},
        {ENCODING_F1, "X", "[]", MOST_NEURONS, "at most 2000 neurons"},
        {ENCODING_F1, "X", "[|G:1,T:1]", MOST_NEURONS / 4, "at most 2000 neurons"},
        {ENCODING_F9, "", "U", MOST_PARTS - 1, "at most 1000 parts"},
        {ENCODING_F0, "p:\nn:\n", "c:0,0\n", MOST_CONNECTIONS, "at most 20000 connections"},
    };
    for (size_t i = 0; i < COUNT_OF(LIMITS); i++) {
        Diagnostics diagnostics = {0};
        for (size_t extra = 0; extra <= 1; extra++) {
            assert_int_equal(builds_repeated(LIMITS[i].encoding, LIMITS[i].head, LIMITS[i].piece,
                                             LIMITS[i].most + extra, &diagnostics),
                             extra == 0);
        }
        assert_int_equal(diagnostics.count, 1);
        assert_diagnosed(&diagnostics, LIMITS[i].message);
    }
}

TEST(joints_have_a_limit_of_their_own) {
    Text text = {0};
    for (int part = 0; part < 80; part++) {
        text_append(&text, "p:\n");
        for (int other = 0; other < part; other++) {
            text_printf(&text, "j:%d,%d\n", other, part);
        }
    }
    Diagnostics diagnostics = {0};
    assert_false(builds_repeated(ENCODING_F0, text_string(&text), "", 0, &diagnostics));
    assert_diagnosed(&diagnostics, "at most 3000 joints");
    text_free(&text);
}

TEST(warnings_beyond_ten_are_only_counted) {
    Diagnostics diagnostics = {0};
    assert_true(builds_repeated(ENCODING_F1, "X", "[99:1]", 25, &diagnostics));
    assert_int_equal(diagnostics.count, MOST_GENOTYPE_WARNINGS + 1);
    assert_diagnosed(&diagnostics, "not shown: 15");
}

TEST(f1_reads_old_spellings_colours_and_a_missing_parenthesis) {
    Model model = built(ENCODING_F1, "DgHX(X[!:0.5,=:0.25,/:-3,G :1e9],X");
    assert_int_equal(model.parts.count, 4);
    const ModelNeuron *neurons = model.neurons.items;
    assert_same_real(neurons[0].properties[SIGMOID_FORCE], 0.5);
    assert_same_real(neurons[0].properties[SIGMOID_INERTIA], 0.25);
    assert_same_real(neurons[0].properties[SIGMOID_STEEPNESS], -3);
    assert_int_equal(neurons[1].class_id, CLASS_TILT);
    assert_same_real(model.connections.items[0].weight, HEAVIEST_CONNECTION);
    assert_near(model.joints.items[2].color.x, 0.625, 1e-12);
    assert_near(model.joints.items[2].color.y, 0.375, 1e-12);
    assert_near(model.parts.items[1].drawn_size, 0.325, 1e-12);
    assert_near(model.parts.items[2].drawn_size, 0.2625, 1e-12);
    model_free(&model);
}

TEST(f0_turns_an_offset_about_z_then_y_then_x) {
    Model model = built_with_clamping("p:1,2,3, rz=1.57079633\np:9,9,9\np:\np:1,3,5\n"
                                      "j:0,1, rx=1.57079633, dx=1, dy=0.5\n"
                                      "j:1,2, ry=1.57079633, dx=7\n"
                                      "j:1,3, rz=1\nm:se=2.5",
                                      1);
    expect_at(&model.parts.items[1], 1, 3, 3.5);
    expect_at(&model.parts.items[2], 3, 3, 3.5);
    expect_at(&model.parts.items[3], 1, 3, 5);
    assert_same_real(model.energy_factor, 2.5);
    model_free(&model);
}

TEST(f0_fields_follow_on_and_are_clamped) {
    Model model = built_with_clamping("p: i=\"\\\",\\\\\", m=4, 77, x=\"-1\" , , 1, dn=0.5, 99\r\n"
                                      "\t# p:\r\np:\r\nj:1,0, stif=0.5, 0.25\r\n"
                                      "n:j=0, d=@:p=0.9\r\nn:-1,0,\"|:r=0.3, p=0\"\r\nn:\r\n"
                                      "c:1,2\r\nc:0,2,-3\r\nc:w=5,n1=1,0",
                                      2);
    const ModelPart *part = &model.parts.items[0];
    expect_at(part, -1, 0, 1);
    assert_same_real(part->density, 0.5);
    assert_same_real(part->friction, 4);
    assert_same_real(model.joints.items[0].turning_stiffness, 0.25);
    const ModelNeuron *neurons = model.neurons.items;
    assert_same_real(neurons[0].properties[MUSCLE_POWER], 0.9);
    assert_same_real(neurons[1].properties[MUSCLE_POWER], 0.01);
    assert_same_real(neurons[1].properties[MUSCLE_RANGE], 0.3);
    assert_true(neurons[2].class_id == CLASS_SIGMOID && neurons[2].part == NOT_FOUND);
    const double weights[] = {-3, 1, 5};
    for (size_t i = 0; i < COUNT_OF(weights); i++) {
        assert_same_real(model.connections.items[i].weight, weights[i]);
    }
    model_free(&model);
}

TEST(f9_reuses_cells_and_edges) {
    Model model = built(ENCODING_F9, "RFLB RL\nUDD");
    assert_int_equal(model.parts.count, 6);
    assert_int_equal(model.joints.count, 6);
    expect_at(&model.parts.items[0], -0.0035, 0.0005, -0.0025);
    expect_at(&model.parts.items[2], 0.9985, 0.9965, 0.0015);
    expect_at(&model.parts.items[5], 0.0015, -0.0045, -0.9975);
    assert_true(model.joints.items[3].first == 3 && model.joints.items[3].second == 0);
    model_free(&model);
}

TEST(a_prefix_names_the_encoding) {
    static const struct {
        const char *prefixed, *genes;
        Encoding encoding;
    } PREFIXES[] = {
        {"X", "X", ENCODING_F1},          {"//0\np:", "p:", ENCODING_F0},
        {"//0\r\np:", "p:", ENCODING_F0}, {"//0", "", ENCODING_F0},
        {"/*9*/UD", "UD", ENCODING_F9},   {"\n  /*1*/X", "X", ENCODING_F1},
        {"/*9", "/*9", ENCODING_F1},      {"//", "//", ENCODING_F1},
    };
    Diagnostics diagnostics = {0};
    Encoding encoding = ENCODING_F1;
    const char *genes = NULL;
    for (size_t i = 0; i < COUNT_OF(PREFIXES); i++) {
        assert_true(encoding_split(PREFIXES[i].prefixed, &encoding, &genes, &diagnostics));
        assert_int_equal(encoding, PREFIXES[i].encoding);
        assert_string_equal(genes, PREFIXES[i].genes);
    }
    assert_false(encoding_split("/*4*/<X>X", &encoding, &genes, &diagnostics));
    assert_diagnosed(&diagnostics, "the encoding f4 is not supported");
    assert_false(encoding_split("//0s\np:", &encoding, &genes, &diagnostics));
    assert_diagnosed(&diagnostics, "the encoding f0s is not supported");
}

static void expect_sound(const Model *model) {
    for (size_t i = 0; i < model->parts.count; i++) {
        assert_true(isfinite(vector3_length(model->parts.items[i].position)));
    }
    for (size_t i = 0; i < model->connections.count; i++) {
        const ModelConnection *link = &model->connections.items[i];
        assert_true(link->to < model->neurons.count && link->from < model->neurons.count);
        assert_true(i == 0 || link[-1].to <= link->to);
    }
}

TEST(any_text_gives_a_sound_model_or_an_error_within_it) {
    static const char *const SEEDS[ENCODING_COUNT] = {
        "LX[|1:2,G:1](X[Sin,t:1],,cX(X[@,-1:2]))",
        "p:\np:\nj:0,1,dx=1\nn:j=0,d=\"|:p=1\"\nn:\nc:0,1,2", "UDLR"};
    static const char LETTERS[] = "X(),[]|@:=\"\\\n -.019e#pjncdUG\xC3\xA9";
    Random random = {5};
    size_t valid_count = 0;
    for (int trial = 0; trial < 9000; trial++) {
        const Encoding encoding = (Encoding)(trial % ENCODING_COUNT);
        Text text = {0};
        text_append(&text, SEEDS[encoding]);
        for (int32_t edits = random_integer(&random, 1, 4); edits > 0; edits--) {
            const char letter[2] = {LETTERS[random_below(&random, sizeof LETTERS)]};
            const size_t at = random_below(&random, (uint32_t)text.length + 1);
            text_splice(&text, at, at < text.length && random_chance(&random, 0.5), letter);
        }
        char *exact = string_copy(text_string(&text)); // so that a sanitiser sees its end
        Diagnostics diagnostics = {0};
        Model model;
        const bool is_valid = model_build(encoding, exact, &model, &diagnostics);
        assert_int_equal(is_valid, !diagnostics_failed(&diagnostics, 0));
        for (size_t i = 0; i < diagnostics.count; i++) {
            const ValuePlace place = diagnostics.items[i].value;
            assert_true(place.offset + place.length <= text.length);
        }
        expect_sound(&model);
        valid_count += is_valid;
        model_free(&model);
        diagnostics_free(&diagnostics);
        free(exact);
        text_free(&text);
    }
    assert_in_range(valid_count, 3000, 8000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_is_named_and_pointed_at),
        cmocka_unit_test(what_has_no_effect_gets_a_warning),
        cmocka_unit_test(each_limit_can_be_reached_and_not_passed),
        cmocka_unit_test(joints_have_a_limit_of_their_own),
        cmocka_unit_test(warnings_beyond_ten_are_only_counted),
        cmocka_unit_test(f1_reads_old_spellings_colours_and_a_missing_parenthesis),
        cmocka_unit_test(f0_turns_an_offset_about_z_then_y_then_x),
        cmocka_unit_test(f0_fields_follow_on_and_are_clamped),
        cmocka_unit_test(f9_reuses_cells_and_edges),
        cmocka_unit_test(a_prefix_names_the_encoding),
        cmocka_unit_test(any_text_gives_a_sound_model_or_an_error_within_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
