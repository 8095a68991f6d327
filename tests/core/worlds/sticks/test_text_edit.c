#include "core/base/numbers.h"
#include "core/worlds/sticks/genes.h"
#include "core/worlds/sticks/sticks.h"
#include "core/worlds/sticks/text_edit.h"
#include "formats/creature_file.h"
#include "tests/support/check.h"

static Genome *genome_of(const char *prefixed) {
    return sticks_genome_new(&STICKS, "", prefixed[0] == '/' ? ENCODING_F0 : ENCODING_F1, prefixed);
}

// Frees the genome.
static void expect_text(Genome *genome, const char *expected) {
    assert_string_equal(value_text(&genome->records.items[1].genes[GENOTYPE_TEXT]), expected);
    genome_free(genome);
}

#define F0 "//0\np:\nn:\nn:\n"

typedef struct Edit {
    const char *before;
    size_t first, second; // the edit's indices
    const char *after;    // NULL if it is refused
} Edit;

TEST(a_weight_is_written_where_it_stood_or_was_left_out) {
    static const Edit EDITS[] = {
        {"X[|0 : 1.50 ,G:2]", 1, 0, "X[|0 : -0.25 ,G:2]"},
        {"X[|0:1,G:2]", 0, 0, "X[|0:1,G:-0.25]"},
        {"X[|0:1,G:2]", 2, 0, "X[|0:1,G:2]"},
        {"X[0:-.250]", 0, 0, "X[0:-.250]"},
        {"X[0:]", 0, 0, "X[0:-0.25]"},
        {F0 "c:0,1 \n", 0, 0, F0 "c:0,1, w=-0.25 \n"},
        {F0 "c:w=3,n1=0,1,w=\"4\"", 0, 0, F0 "c:w=3,n1=0,1,w=\"-0.25\""},
    };
    for (size_t i = 0; i < COUNT_OF(EDITS); i++) {
        Genome *genome = genome_of(EDITS[i].before);
        sticks_write_weight(genome, EDITS[i].first, -0.25);
        expect_text(genome, EDITS[i].after);
    }
}

TEST(removing_a_connection_keeps_every_neuron) {
    static const Edit EDITS[] = {
        {"X[N, 0:1, 0:2]", 0, 0, "X[N, 0:2]"},
        {"X[|0:1, 0:2]", 0, 0, "X[|0:2]"},
        {"X[0:1]", 0, 0, "X[]"},
        {"X[|0:1]", 0, 0, "X[|N]"},
        {"X[|0:1,,0:2]", 0, 0, "X[|N,,0:2]"},
        {"X[G:3]", 0, 0, "X[G:0]"},
        {"X[|0:1]", 1, 0, "X[|0:1]"},
        {F0 "c:0,1\r\n  c:1,0 \r\n#", 1, 0, F0 "c:0,1\r\n#"},
    };
    for (size_t i = 0; i < COUNT_OF(EDITS); i++) {
        Genome *genome = genome_of(EDITS[i].before);
        sticks_remove_connection(genome, EDITS[i].first);
        expect_text(genome, EDITS[i].after);
    }
}

TEST(a_new_connection_counts_only_main_neurons) {
    static const Edit EDITS[] = {
        {"X[|G:1][T][]", 0, 4, "X[|G:1][T][-2:0.5]"},
        {"X[|G:1 ][T]", 3, 0, "X[|G:1,1:0.5 ][T]"},
        {"X[|][T]", 1, 0, "X[|,1:0.5][T]"},
        {"X[|G:1]", 2, 0, NULL},
        {"X[|G:1]", 0, 1, NULL},
        {F0 "  n:\n", 2, 0, F0 "  n:\n  c:0, 2, 0.5\n"},
    };
    for (size_t i = 0; i < COUNT_OF(EDITS); i++) {
        const Edit *edit = &EDITS[i];
        Genome *genome = genome_of(edit->before);
        Diagnostics diagnostics = {0};
        assert_int_equal(
            sticks_add_connection(genome, edit->first, edit->second, 0.5, &diagnostics),
            edit->after != NULL);
        assert_diagnosed(&diagnostics, edit->after != NULL ? NULL : "within another neuron's");
        expect_text(genome, edit->after != NULL ? edit->after : edit->before);
    }
}

TEST(a_property_is_written_at_its_last_setting_or_added) {
    static const Edit EDITS[] = {
        {"X[fo:1, !:2]", 0, SIGMOID_FORCE, "X[fo:1, !:0.5]"},
        {"X[|]", 0, MUSCLE_RANGE, "X[|,r:0.5]"},
        {"X[|0:1]", 1, MUSCLE_POWER, NULL},
        {F0 "n:", 2, SIGMOID_FORCE, F0 "n:d=\"N:fo=0.5\""},
        {F0 "n:p=0", 2, SIGMOID_FORCE, F0 "n:p=0, d=\"N:fo=0.5\""},
        {F0 "n:0,,T,i=a", 2, TOUCH_RANGE, F0 "n:0,,\"T:r=0.5\",i=a"},
        {F0 "n:d=N:in=0", 2, SIGMOID_FORCE, F0 "n:d=\"N:in=0, fo=0.5\""},
        {F0 "n:d=\"N:in=0, 7\"", 2, SIGMOID_FORCE, F0 "n:d=\"N:in=0, 0.5\""},
    };
    for (size_t i = 0; i < COUNT_OF(EDITS); i++) {
        const Edit *edit = &EDITS[i];
        Genome *genome = genome_of(edit->before);
        assert_int_equal(sticks_write_property(genome, edit->first, edit->second, 0.5),
                         edit->after != NULL);
        expect_text(genome, edit->after != NULL ? edit->after : edit->before);
    }
}

TEST(an_edit_beyond_the_limits_is_refused) {
    char *text = string_printf("X[]%*s", LONGEST_GENOTYPE - 3, "");
    Genome *genome = genome_of(text);
    Diagnostics diagnostics = {0};
    assert_false(sticks_add_connection(genome, 0, 0, 1, &diagnostics));
    assert_diagnosed(&diagnostics, "at most 200000 bytes");
    expect_text(genome, text);
    free(text);
}

static CreatureFile *parse(const Text *xml) {
    Diagnostics diagnostics = {0};
    CreatureFile *file = creature_file_parse("a.xml", xml->bytes, xml->length, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    return file;
}

// Frees the file and the genome.
static void expect_saved(CreatureFile *file, Genome *edited, const char *expected) {
    Diagnostics diagnostics = {0};
    Text saved = {0};
    assert_true(creature_file_splice(file, 0, edited, &saved, &diagnostics));
    assert_string_equal(text_string(&saved), expected);
    text_free(&saved);
    genome_free(edited);
    creature_file_free(file);
}

#define PICK(random, ...)                                                                          \
    ((const char *const[]){                                                                        \
        __VA_ARGS__})[random_below(random, COUNT_OF(((const char *const[]){__VA_ARGS__})))]

enum { WEIGHT_COUNT = 5 };

// A file in a style that follows from `style` alone. Neuron i has one input, of weight i.
static Text file_with(Random style, const NumberText *weights) {
    Random *random = &style;
    const bool is_f0 = random_chance(random, 0.5);
    const bool in_cdata = random_chance(random, 0.3);
    const char *line_end = PICK(random, "\n", "\r\n");
    Text xml = {0};
    text_printf(&xml, "<creature world='sticks'>%s<!-- 1 --><genotype>%s%s%s", line_end,
                in_cdata ? "<![CDATA[" : "", is_f0 ? "//0" : "X", line_end);
    text_append(&xml, is_f0 ? "p:" : "");
    for (size_t i = 0; i < WEIGHT_COUNT; i++) {
        const char *blank = in_cdata ? " " : PICK(random, "", " ", "\t", "&#32;", "<!-- 0:1 -->");
        if (is_f0) {
            text_printf(&xml, "%s# \u00E9%sn:%s%sc:%zu,0,%s%s%s%s", line_end, line_end, line_end,
                        blank, i, PICK(random, "", "w=", "i=1,w="), blank, weights[i].text, blank);
        } else {
            text_printf(&xml, "%s[%s%s:%s%s%s]%s", PICK(random, "", "X", "(,lX"),
                        PICK(random, "", "N,", "fo:1,"), PICK(random, "0", "G"), blank,
                        weights[i].text, blank, PICK(random, "", line_end));
        }
    }
    text_printf(&xml, "%s</genotype ><note>1</note></creature>", in_cdata ? "]]>" : "");
    return xml;
}

static double any_weight(Random *random) {
    const double size = pow(10, random_integer(random, -9, 5));
    return number_round(random_between(random, -size, size), random_integer(random, 1, 17));
}

TEST(a_saved_weight_changes_its_number_and_no_other_byte) {
    Random random = {7};
    for (int trial = 0; trial < 1000; trial++) {
        const Random style = {random_bits(&random)};
        NumberText weights[WEIGHT_COUNT];
        for (size_t i = 0; i < WEIGHT_COUNT; i++) {
            weights[i] = random_chance(&random, 0.5) ? (NumberText){"+1.250"}
                                                     : number_exact(any_weight(&random));
        }
        Text before = file_with(style, weights);
        CreatureFile *file = parse(&before);
        Genome *edited = genome_copy(file->creatures.items[0].genome);
        const size_t changed = random_below(&random, WEIGHT_COUNT);
        const double weight = any_weight(&random);
        sticks_write_weight(edited, changed, weight);
        Model model = sticks_model(edited);
        assert_same_real(model.connections.items[changed].weight, weight);
        weights[changed] = number_exact(weight);
        Text after = file_with(style, weights);
        expect_saved(file, edited, text_string(&after));
        model_free(&model);
        text_free(&after);
        text_free(&before);
    }
}

TEST(comments_between_two_edits_stay_in_place) {
    Text xml = {0};
    text_append(&xml, "<creature world='sticks'><genotype>X[0:1] <!-- a -->\n X<!-- b "
                      "-->[0:2]</genotype></creature>");
    CreatureFile *file = parse(&xml);
    Genome *edited = genome_copy(file->creatures.items[0].genome);
    sticks_write_weight(edited, 0, 20);
    sticks_write_weight(edited, 1, 3);
    expect_saved(file, edited,
                 "<creature world='sticks'><genotype>X[0:20] <!-- a -->\n X<!-- b "
                 "-->[0:3]</genotype></creature>");
    text_free(&xml);
}

TEST(a_saved_new_line_ends_as_the_others_do) {
    Text xml = {0};
    text_append(&xml, "<creature world='sticks'><genotype>//0\r\np:\r\nn:</genotype></creature>");
    CreatureFile *file = parse(&xml);
    Genome *edited = genome_copy(file->creatures.items[0].genome);
    assert_true(sticks_add_connection(edited, 0, 0, 2, &(Diagnostics){0}));
    expect_saved(
        file, edited,
        "<creature world='sticks'><genotype>//0\r\np:\r\nn:\r\nc:0, 0, 2</genotype></creature>");
    text_free(&xml);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_weight_is_written_where_it_stood_or_was_left_out),
        cmocka_unit_test(removing_a_connection_keeps_every_neuron),
        cmocka_unit_test(a_new_connection_counts_only_main_neurons),
        cmocka_unit_test(a_property_is_written_at_its_last_setting_or_added),
        cmocka_unit_test(an_edit_beyond_the_limits_is_refused),
        cmocka_unit_test(a_saved_weight_changes_its_number_and_no_other_byte),
        cmocka_unit_test(comments_between_two_edits_stay_in_place),
        cmocka_unit_test(a_saved_new_line_ends_as_the_others_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
