#include "core/worlds/sticks/variation.h"

#include "core/base/maths.h"
#include "core/base/numbers.h"
#include "core/worlds/sticks/f1_variation.h"
#include "core/worlds/sticks/perturb.h"

enum { MOST_TRIES = 100 };

static const char F9_STEPS[] = "LRBFDU";

typedef struct Breeding {
    const char *first, *second; // the second is NULL in a mutation
    const Variation *variation;
    Random *random;
} Breeding;

// Writes a child into an empty text, or returns false.
typedef bool Operator(const Breeding *breeding, Text *child);

// F1_MUTATION_COUNT if all odds are 0.
static F1Mutation draw_mutation(const double *odds, Random *random) {
    F1Mutation drawn = F1_MUTATION_COUNT;
    double total = 0;
    for (F1Mutation mutation = 0; mutation < F1_MUTATION_COUNT; mutation++) {
        total += odds[mutation];
        if (odds[mutation] > 0 && random_chance(random, odds[mutation] / total)) {
            drawn = mutation;
        }
    }
    return drawn;
}

static bool mutate_f1(const Breeding *breeding, Text *child) {
    const F1Mutation mutation = draw_mutation(breeding->variation->odds, breeding->random);
    if (mutation == F1_MUTATION_COUNT) {
        return false;
    }
    Draft draft = {0};
    draft_read(&draft, breeding->first);
    const bool acted =
        mutation < MUTATE_NEURON
            ? f1_mutate_body(&draft, mutation, breeding->variation, breeding->random)
            : f1_mutate_brain(&draft, mutation, breeding->variation, breeding->random);
    const bool is_made = acted && draft_is_all_read(&draft);
    if (is_made) {
        draft_write(&draft, child);
    }
    draft_free(&draft);
    return is_made;
}

static bool cross_f1(const Breeding *breeding, Text *child) {
    Draft draft = {0};
    f1_cross(breeding->first, breeding->second, breeding->variation->proportional_cuts,
             breeding->random, &draft);
    draft_write(&draft, child);
    draft_free(&draft);
    return true;
}

static void append_steps(Text *steps, const char *f9) {
    for (; *f9 != '\0'; f9++) {
        if (strchr(F9_STEPS, *f9) != NULL) {
            text_append_char(steps, *f9);
        }
    }
}

static bool mutate_f9(const Breeding *breeding, Text *child) {
    enum { CHANGE, INSERT, DELETE, WAY_COUNT };
    Random *random = breeding->random;
    append_steps(child, breeding->first);
    const uint32_t way = random_below(random, WAY_COUNT);
    const size_t place = random_below(random, (uint32_t)child->length + (way == INSERT ? 1 : 0));
    const char step[] = {F9_STEPS[random_below(random, sizeof F9_STEPS - 1)], '\0'};
    if (way == CHANGE && text_string(child)[place] == step[0]) {
        return false;
    }
    text_splice(child, place, way == INSERT ? 0 : 1, way == DELETE ? "" : step);
    return true;
}

static GeneSpan span_between(const Text *text, double a, double b) {
    const size_t start = (size_t)(maths_min(a, b) * (double)(text->length + 1));
    return (GeneSpan){start, (size_t)(maths_max(a, b) * (double)(text->length + 1)) - start};
}

static bool cross_f9(const Breeding *breeding, Text *child) {
    Text donor = {0};
    append_steps(child, breeding->first);
    append_steps(&donor, breeding->second);
    const double a = random_unit(breeding->random);
    const double b = random_unit(breeding->random);
    const GeneSpan lost = span_between(child, a, b);
    const GeneSpan gained = span_between(&donor, a, b);
    char *piece = string_copy_bytes(text_string(&donor) + gained.start, gained.length);
    text_splice(child, lost.start, lost.length, piece);
    free(piece);
    text_free(&donor);
    return true;
}

// Empty if the text is invalid.
static Model model_of(Encoding encoding, const char *text) {
    Model model = {0};
    Diagnostics diagnostics = {0};
    model_build(encoding, text, &model, &diagnostics);
    diagnostics_free(&diagnostics);
    return model;
}

static void write_f0_weight(Text *text, const ModelConnection *connection, double weight) {
    const NumberText number = number_exact(weight);
    if (connection->weight_text.length > 0) {
        text_splice(text, connection->weight_text.start, connection->weight_text.length,
                    number.text);
        return;
    }
    const size_t end = connection->text.start + connection->text.length;
    text_splice(text, end, 0, number.text);
    text_splice(text, end, 0, ", w=");
}

static bool mutate_f0(const Breeding *breeding, Text *child) {
    Model model = model_of(ENCODING_F0, breeding->first);
    bool is_made = false;
    if (model.connections.count > 0) {
        const uint32_t drawn = random_below(breeding->random, (uint32_t)model.connections.count);
        const ModelConnection *connection = &model.connections.items[drawn];
        const double weight = perturb_weight(connection->weight, breeding->random);
        text_append(child, breeding->first);
        write_f0_weight(child, connection, weight);
        is_made = weight != connection->weight;
    }
    model_free(&model);
    return is_made;
}

static int compare_later_first(const void *a, const void *b) {
    const size_t first = ((const ModelConnection *)a)->text.start;
    const size_t second = ((const ModelConnection *)b)->text.start;
    return (first < second) - (first > second);
}

// Of the first connection between the same neurons that is not yet taken, or NULL.
static const double *take_counterpart(Model *donor, const ModelConnection *connection) {
    for (size_t i = 0; i < donor->connections.count; i++) {
        ModelConnection *other = &donor->connections.items[i];
        if (other->to == connection->to && other->from == connection->from) {
            other->to = NOT_FOUND;
            return &other->weight;
        }
    }
    return NULL;
}

static void sort_later_first(Model *model) {
    if (model->connections.count > 0) {
        qsort(model->connections.items, model->connections.count, sizeof(ModelConnection),
              compare_later_first);
    }
}

static bool cross_f0(const Breeding *breeding, Text *child) {
    Model host = model_of(ENCODING_F0, breeding->first);
    Model donor = model_of(ENCODING_F0, breeding->second);
    // So that an edit moves no text that is still to be edited.
    sort_later_first(&host);
    sort_later_first(&donor);
    text_append(child, breeding->first);
    bool shares_any = false;
    for (size_t i = 0; i < host.connections.count; i++) {
        const ModelConnection *connection = &host.connections.items[i];
        const double *weight = take_counterpart(&donor, connection);
        shares_any = shares_any || weight != NULL;
        if (weight != NULL && *weight != connection->weight &&
            random_chance(breeding->random, 0.5)) {
            write_f0_weight(child, connection, *weight);
        }
    }
    model_free(&host);
    model_free(&donor);
    return shares_any;
}

static bool breed(Encoding encoding, Operator *operate, const Breeding *breeding, Text *child) {
    Text made = {0};
    bool is_valid = false;
    for (int try = 0; try < MOST_TRIES && !is_valid; try++) {
        text_clear(&made);
        if (operate(breeding, &made)) {
            Model model = model_of(encoding, text_string(&made));
            is_valid = model.parts.count > 0;
            model_free(&model);
        }
    }
    if (is_valid) {
        text_append(child, text_string(&made));
    }
    text_free(&made);
    return is_valid;
}

bool genotype_mutate(Encoding encoding, const char *parent, const Variation *variation,
                     Random *random, Text *child) {
    static Operator *const MUTATIONS[ENCODING_COUNT] = {
        [ENCODING_F1] = mutate_f1, [ENCODING_F0] = mutate_f0, [ENCODING_F9] = mutate_f9};
    const Breeding breeding = {parent, NULL, variation, random};
    return breed(encoding, MUTATIONS[encoding], &breeding, child);
}

bool genotype_cross(Encoding encoding, const char *first, const char *second,
                    const Variation *variation, Random *random, Text *child) {
    static Operator *const CROSSINGS[ENCODING_COUNT] = {
        [ENCODING_F1] = cross_f1, [ENCODING_F0] = cross_f0, [ENCODING_F9] = cross_f9};
    const Breeding breeding = {first, second, variation, random};
    return breed(encoding, CROSSINGS[encoding], &breeding, child);
}
