// Our models beside those of the Framsticks SDK.
#include "core/base/numbers.h"
#include "core/worlds/sticks/model.h"
#include "formats/disk/files.h"
#include "formats/framsticks/container.h"
#include "tests/support/check.h"

#include <stdio.h>

enum { COLUMN_COUNT = 12 };

#define TOLERANCE 2e-4

typedef struct Row {
    char line[4096];
    const char *cells[COLUMN_COUNT];
} Row;

static bool read_row(FILE *table, Row *row) {
    do {
        if (fgets(row->line, sizeof row->line, table) == NULL) {
            return false;
        }
    } while (row->line[0] == '#');
    char *at = row->line;
    for (size_t i = 0; i < COLUMN_COUNT; i++) {
        row->cells[i] = at;
        at += strcspn(at, "\t\n");
        if (*at != '\0') {
            *at++ = '\0';
        }
    }
    return true;
}

// The texts must be equal, except that their numbers may differ by the tolerance.
static void expect_alike(const char *label, Text *built, const char *expected) {
    const char *ours = text_string(built);
    for (const char *theirs = expected; *ours != '\0' || *theirs != '\0';) {
        double a = 0;
        double b = 0;
        const size_t our_length = number_scan(ours, &a);
        const size_t their_length = number_scan(theirs, &b);
        const bool are_numbers = our_length > 0 && their_length > 0;
        if (are_numbers ? fabs(a - b) > TOLERANCE : *ours != *theirs) {
            check_fail(__FILE__, __LINE__, "%s gives\n%s\nand not\n%s", label, text_string(built),
                       expected);
        }
        ours += are_numbers ? our_length : 1;
        theirs += are_numbers ? their_length : 1;
    }
    text_free(built);
}

static void expect_number(const char *label, double built, const char *expected) {
    Text text = {0};
    text_append(&text, number_exact(built).text);
    expect_alike(label, &text, expected);
}

static void expect_counts(const char *label, const Model *model, const char *const *cells) {
    expect_number(label, (double)model->parts.count, cells[0]);
    expect_number(label, (double)model->joints.count, cells[1]);
    expect_number(label, (double)model->neurons.count, cells[2]);
    expect_number(label, (double)model->connections.count, cells[3]);
}

static void list_numbers(Text *list, const double *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        text_printf(list, "%s%s",
                    i > 0              ? ","
                    : list->length > 0 ? ";"
                                       : "",
                    number_exact(numbers[i]).text);
    }
}

static void list_neuron(Text *list, const ModelNeuron *neuron) {
    text_printf(list, "%s%s", list->length > 0 ? ";" : "", neuron->class_name);
    if (neuron->part != NOT_FOUND) {
        text_printf(list, " part=%zu", neuron->part);
    }
    if (neuron->joint != NOT_FOUND) {
        text_printf(list, " joint=%zu", neuron->joint);
    }
    text_append(list, neuron->part == neuron->joint && neuron->part == NOT_FOUND ? " free" : "");
    const NeuronClassInfo *info = neuron_class_info(neuron->class_id);
    // The direction of touch is newer than this SDK.
    const size_t count = neuron->class_id == CLASS_TOUCH ? TOUCH_RY : info->property_count;
    for (size_t i = 0; i < count; i++) {
        text_printf(list, " %s=%s", info->properties[i].name,
                    number_exact(neuron->properties[i]).text);
    }
}

static void expect_elements(const char *label, const Model *model, const char *const *cells) {
    Text lists[5] = {{0}};
    for (size_t i = 0; i < model->parts.count; i++) {
        const ModelPart *part = &model->parts.items[i];
        list_numbers(&lists[0], (double[]){part->position.x, part->position.y, part->position.z},
                     3);
        list_numbers(&lists[1],
                     (double[]){part->density, part->friction, part->ingestion, part->assimilation},
                     4);
    }
    for (size_t i = 0; i < model->joints.count; i++) {
        const ModelJoint *joint = &model->joints.items[i];
        list_numbers(&lists[2],
                     (double[]){(double)joint->first, (double)joint->second, joint->stamina}, 3);
    }
    for (size_t i = 0; i < model->neurons.count; i++) {
        list_neuron(&lists[3], &model->neurons.items[i]);
    }
    for (size_t i = 0; i < model->connections.count; i++) {
        const ModelConnection *link = &model->connections.items[i];
        list_numbers(&lists[4], (double[]){(double)link->to, (double)link->from, link->weight}, 3);
    }
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        expect_alike(label, &lists[i], cells[i]);
    }
}

static bool build(const char *label, const char *prefixed, const char *validity, Model *model) {
    Diagnostics diagnostics = {0};
    Encoding encoding = ENCODING_F1;
    const char *genes = NULL;
    REQUIRE(encoding_split(prefixed, &encoding, &genes, &diagnostics));
    const bool is_valid = model_build(encoding, genes, model, &diagnostics);
    expect_number(label, is_valid, validity);
    assert_int_equal(diagnostics_failed(&diagnostics, 0), !is_valid);
    diagnostics_free(&diagnostics);
    return is_valid;
}

TEST(f1_builds_what_the_sdk_builds) {
    FILE *table = fopen("tests/core/worlds/sticks/f1_models.tsv", "r");
    REQUIRE(table != NULL);
    size_t count = 0;
    for (Row row; read_row(table, &row); count++) {
        const char *genotype = row.cells[0];
        Model model;
        if (build(genotype, genotype, row.cells[1], &model)) {
            expect_counts(genotype, &model, row.cells + 2);
            expect_number(genotype, model.energy_factor, row.cells[6]);
            expect_elements(genotype, &model, row.cells + 7);
        }
        model_free(&model);
    }
    fclose(table);
    assert_int_equal(count, 63);
}

static void expect_spread(const char *label, const Model *model, const char *const *cells) {
    const double share = 1 / (double)model->parts.count;
    Vector3 mean = {0};
    for (size_t i = 0; i < model->parts.count; i++) {
        mean = vector3_add(mean, vector3_scale(model->parts.items[i].position, share));
    }
    double variance = 0;
    for (size_t i = 0; i < model->parts.count; i++) {
        const Vector3 apart = vector3_subtract(model->parts.items[i].position, mean);
        variance += share * vector3_dot(apart, apart);
    }
    const double figures[] = {mean.x, mean.y, mean.z, sqrt(variance)};
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        expect_number(label, figures[i], cells[i]);
    }
}

static const char *genotype_at(const Container *container, uint64_t index) {
    for (size_t i = 0; i < container->objects.count; i++) {
        const ContainerObject *object = &container->objects.items[i];
        if (string_equal(object->class_name, "org") && index-- == 0) {
            return container_entry(object, "genotype")->value;
        }
    }
    check_fail(__FILE__, __LINE__, "too few records");
}

static void expect_record(const char *folder, const Row *row) {
    char *path = string_printf("%s/%s", folder, row->cells[0]);
    char *label = string_printf("record %s of %s", row->cells[1], row->cells[0]);
    Diagnostics diagnostics = {0};
    Text bytes = {0};
    REQUIRE(file_read(path, &bytes, &diagnostics));
    Container *container = container_parse(path, text_string(&bytes), bytes.length, &diagnostics);
    text_free(&bytes);
    uint64_t index = 0;
    REQUIRE(container != NULL && number_parse_unsigned(row->cells[1], &index));
    Model model;
    if (build(label, genotype_at(container, index), row->cells[3], &model)) {
        expect_counts(label, &model, row->cells + 4);
        expect_spread(label, &model, row->cells + 8);
    }
    model_free(&model);
    container_free(container);
    diagnostics_free(&diagnostics);
    free(label);
    free(path);
}

TEST(the_sample_creatures_of_framsticks_have_the_same_counts_and_spread) {
    char *folder = corpus_path("framsticks");
    FILE *table = fopen("tests/core/worlds/sticks/corpus_models.tsv", "r");
    REQUIRE(table != NULL);
    size_t count = 0;
    for (Row row; read_row(table, &row); count++) {
        expect_record(folder, &row);
    }
    fclose(table);
    free(folder);
    assert_int_equal(count, 106);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(f1_builds_what_the_sdk_builds),
        cmocka_unit_test(the_sample_creatures_of_framsticks_have_the_same_counts_and_spread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
