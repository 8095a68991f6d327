#include "core/worlds/sticks/f1_variation.h"
#include "core/worlds/sticks/perturb.h"

// That a new neuron brings a new partner though an old one would do, and so starts its own circuit.
#define NEW_PARTNER_CHANCE 0.25

typedef bool ClassTest(NeuronClass class_id);
typedef bool ItemTest(const DraftNeuron *neuron, const DraftItem *item);

typedef struct ItemPlace {
    DraftNeuron *neuron; // NULL if there is none
    size_t index;
} ItemPlace;

static bool is_any(NeuronClass class_id) {
    return class_id < CLASS_COUNT;
}

static bool is_muscle(NeuronClass class_id) {
    return neuron_class_info(class_id)->duty == DUTY_MUSCLE;
}

static bool has_output(NeuronClass class_id) {
    return class_id != CLASS_UNKNOWN && !is_muscle(class_id);
}

static bool takes_inputs(NeuronClass class_id) {
    return class_id != CLASS_UNKNOWN && neuron_class_info(class_id)->takes_inputs;
}

static bool needs_input(NeuronClass class_id) {
    return takes_inputs(class_id) && class_id != CLASS_SINE;
}

static bool has_properties(NeuronClass class_id) {
    return neuron_class_info(class_id)->property_count > 0;
}

static size_t draw_neuron(const Draft *draft, ClassTest *suits, size_t except, Random *random) {
    Lottery lottery = {.random = random};
    size_t drawn = NOT_FOUND;
    for (size_t i = 0; i < draft->genes.count; i++) {
        const DraftGene gene = draft->genes.items[i];
        if (gene.symbol == NEURON_GENE && gene.neuron != except &&
            suits(draft->neurons.items[gene.neuron].class_id) && lottery_offer(&lottery)) {
            drawn = gene.neuron;
        }
    }
    return drawn;
}

static size_t input_count(const DraftNeuron *neuron) {
    size_t count = 0;
    for (size_t i = 0; i < neuron->items.count; i++) {
        count += draft_item_is_input(&neuron->items.items[i]) ? 1 : 0;
    }
    return count;
}

static void add_link(DraftNeuron *receiver, size_t source, double weight) {
    LIST_PUSH(&receiver->items, (DraftItem){.role = DRAFT_LINK, .source = source, .value = weight});
}

static void add_setting(DraftNeuron *neuron, size_t property, double value) {
    LIST_PUSH(&neuron->items,
              (DraftItem){.role = DRAFT_SETTING, .property = property, .value = value});
}

// To `heir`, or nowhere if that is NULL.
static void hand_over_inputs(DraftNeuron *neuron, DraftNeuron *heir) {
    for (size_t i = neuron->items.count; i-- > 0;) {
        if (draft_item_is_input(&neuron->items.items[i])) {
            if (heir != NULL) {
                LIST_PUSH(&heir->items, neuron->items.items[i]);
            }
            LIST_REMOVE(&neuron->items, i);
        }
    }
}

// A muscle takes one input, so there the new link replaces the old.
static void connect(Draft *draft, size_t source, size_t to, Random *random) {
    DraftNeuron *receiver = &draft->neurons.items[to];
    if (is_muscle(receiver->class_id)) {
        hand_over_inputs(receiver, NULL);
    }
    add_link(receiver, source, perturb_new_weight(receiver->class_id, random));
}

// After the neurons of a random stick.
static size_t draw_host(const DraftGenes *genes, Random *random) {
    Lottery lottery = {.random = random};
    size_t place = 0;
    for (size_t i = 0; i < genes->count; i++) {
        place = genes->items[i].symbol == 'X' && lottery_offer(&lottery) ? i + 1 : place;
    }
    while (place < genes->count && genes->items[place].symbol == NEURON_GENE) {
        place++;
    }
    return place;
}

// Without links; NOT_FOUND if no class that suits may be added.
static size_t create_neuron(Draft *draft, ClassTest *suits, const Variation *variation,
                            Random *random) {
    Lottery lottery = {.random = random};
    DraftNeuron neuron = {.is_new = true};
    for (NeuronClass class_id = CLASS_UNKNOWN + 1; class_id < CLASS_COUNT; class_id++) {
        if (variation->may_add[class_id] && suits(class_id) && lottery_offer(&lottery)) {
            neuron.class_id = class_id;
        }
    }
    if (lottery.offers == 0) {
        return NOT_FOUND;
    }
    // Muscles that all swing in step only shuffle on the spot.
    if (neuron.class_id == CLASS_SINE) {
        add_setting(&neuron, SINE_PHASE, perturb_new_phase(random));
    }
    const size_t index = draft->neurons.count;
    const size_t place = draw_host(&draft->genes, random);
    LIST_PUSH(&draft->neurons, neuron);
    LIST_INSERT(&draft->genes, place, (DraftGene){NEURON_GENE, index});
    return index;
}

// Anything with an output will do for a neuron that still lacks an input, even itself.
static void feed(Draft *draft, size_t neuron, Random *random) {
    const DraftNeuron *receiver = &draft->neurons.items[neuron];
    if (needs_input(receiver->class_id) && input_count(receiver) == 0) {
        const size_t source = draw_neuron(draft, has_output, NOT_FOUND, random);
        if (source != NOT_FOUND) {
            connect(draft, source, neuron, random);
        }
    }
}

static bool add_neuron(Draft *draft, const Variation *variation, Random *random) {
    const size_t added = create_neuron(draft, is_any, variation, random);
    if (added == NOT_FOUND) {
        return false;
    }
    const NeuronClass class_id = draft->neurons.items[added].class_id;
    const bool sends = has_output(class_id);
    size_t partner = draw_neuron(draft, sends ? needs_input : has_output, added, random);
    if (partner == NOT_FOUND || random_chance(random, NEW_PARTNER_CHANCE)) {
        const size_t created =
            create_neuron(draft, sends ? is_muscle : has_output, variation, random);
        partner = created != NOT_FOUND ? created : partner;
    }
    if (partner != NOT_FOUND) {
        DraftNeuron *other = &draft->neurons.items[partner];
        if (needs_input(class_id) && is_muscle(other->class_id) && input_count(other) > 0) {
            // It steps in between the muscle and its source, and so keeps the gait.
            hand_over_inputs(other, &draft->neurons.items[added]);
            add_link(other, added, 1);
        } else {
            connect(draft, sends ? added : partner, sends ? partner : added, random);
        }
        if (other->is_new) {
            feed(draft, partner, random);
        }
    }
    feed(draft, added, random);
    return true;
}

void f1_mend_links(Draft *draft, Random *random) {
    size_t *ranks = draft_ranks(draft);
    for (size_t n = 0; n < draft->neurons.count; n++) {
        DraftNeuron *neuron = &draft->neurons.items[n];
        const size_t before = neuron->items.count;
        for (size_t i = before; ranks[n] != NOT_FOUND && i-- > 0;) {
            const DraftItem *item = &neuron->items.items[i];
            if (item->role == DRAFT_LINK && ranks[item->source] == NOT_FOUND) {
                LIST_REMOVE(&neuron->items, i);
            }
        }
        if (neuron->items.count < before && is_muscle(neuron->class_id)) {
            feed(draft, n, random);
        }
    }
    free(ranks);
}

static bool remove_neuron(Draft *draft, Random *random) {
    const size_t drawn = draw_neuron(draft, is_any, NOT_FOUND, random);
    for (size_t i = 0; i < draft->genes.count; i++) {
        if (draft->genes.items[i].symbol == NEURON_GENE && draft->genes.items[i].neuron == drawn) {
            LIST_REMOVE(&draft->genes, i);
            f1_mend_links(draft, random);
            return true;
        }
    }
    return false;
}

static bool add_connection(Draft *draft, Random *random) {
    const size_t source = draw_neuron(draft, has_output, NOT_FOUND, random);
    const size_t to = draw_neuron(draft, takes_inputs, NOT_FOUND, random);
    if (source == NOT_FOUND || to == NOT_FOUND) {
        return false;
    }
    const DraftNeuron *receiver = &draft->neurons.items[to];
    for (size_t i = 0; i < receiver->items.count; i++) {
        const DraftItem *item = &receiver->items.items[i];
        if (item->role == DRAFT_LINK && item->source == source) {
            return false;
        }
    }
    connect(draft, source, to, random);
    return true;
}

static bool add_property(Draft *draft, Random *random) {
    const size_t drawn = draw_neuron(draft, has_properties, NOT_FOUND, random);
    if (drawn == NOT_FOUND) {
        return false;
    }
    DraftNeuron *neuron = &draft->neurons.items[drawn];
    const NeuronClassInfo *info = neuron_class_info(neuron->class_id);
    const size_t property = random_below(random, (uint32_t)info->property_count);
    for (size_t i = 0; i < neuron->items.count; i++) {
        const DraftItem *item = &neuron->items.items[i];
        if (item->role == DRAFT_SETTING && item->property == property) {
            return false;
        }
    }
    const double initial = info->properties[property].initial;
    add_setting(neuron, property, perturb_property(neuron->class_id, property, initial, random));
    return true;
}

static bool is_input(const DraftNeuron *neuron, const DraftItem *item) {
    (void)neuron;
    return draft_item_is_input(item);
}

static bool is_spare_input(const DraftNeuron *neuron, const DraftItem *item) {
    return draft_item_is_input(item) && (!is_muscle(neuron->class_id) || input_count(neuron) > 1);
}

static bool is_setting(const DraftNeuron *neuron, const DraftItem *item) {
    (void)neuron;
    return item->role == DRAFT_SETTING;
}

static ItemPlace draw_item(Draft *draft, ItemTest *suits, Random *random) {
    Lottery lottery = {.random = random};
    ItemPlace drawn = {0};
    for (size_t n = 0; n < draft->neurons.count; n++) {
        DraftNeuron *neuron = &draft->neurons.items[n];
        for (size_t i = 0; i < neuron->items.count; i++) {
            if (suits(neuron, &neuron->items.items[i]) && lottery_offer(&lottery)) {
                drawn = (ItemPlace){neuron, i};
            }
        }
    }
    return drawn;
}

static bool remove_item(ItemPlace place) {
    if (place.neuron != NULL) {
        LIST_REMOVE(&place.neuron->items, place.index);
    }
    return place.neuron != NULL;
}

static bool revalue_item(ItemPlace place, Random *random) {
    if (place.neuron == NULL) {
        return false;
    }
    DraftItem *item = &place.neuron->items.items[place.index];
    const double old = item->value;
    item->value = item->role == DRAFT_SETTING
                      ? perturb_property(place.neuron->class_id, item->property, old, random)
                      : perturb_weight(old, random);
    item->is_revalued = true;
    return item->value != old;
}

bool f1_mutate_brain(Draft *draft, F1Mutation mutation, const Variation *variation,
                     Random *random) {
    if (mutation == MUTATE_WEIGHT || mutation == MUTATE_VALUE) {
        ItemTest *suits = mutation == MUTATE_WEIGHT ? is_input : is_setting;
        return revalue_item(draw_item(draft, suits, random), random);
    }
    const bool adds = random_chance(random, 0.5);
    if (mutation == MUTATE_NEURON) {
        return adds ? add_neuron(draft, variation, random) : remove_neuron(draft, random);
    }
    if (mutation == MUTATE_CONNECTION) {
        return adds ? add_connection(draft, random)
                    : remove_item(draw_item(draft, is_spare_input, random));
    }
    return adds ? add_property(draft, random) : remove_item(draw_item(draft, is_setting, random));
}
