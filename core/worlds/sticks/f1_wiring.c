#include "core/worlds/sticks/f1_wiring.h"

#include "core/worlds/sticks/f1_tokens.h"

static double read_value(Builder *builder, const F1Item *item) {
    double value = 0;
    if (gene_span_number(builder->text, item->value, &value)) {
        return value;
    }
    builder_warn(builder, item->text, "\"%s\" is not a number, and counts as 0",
                 gene_span_quote(builder->text, item->value).text);
    return 0;
}

static void connect(Builder *builder, size_t to, size_t from, const F1Item *item) {
    builder_connect(builder, (ModelConnection){.to = to,
                                               .from = from,
                                               .weight = read_value(builder, item),
                                               .weight_text = item->value,
                                               .text = item->text});
}

// A private neuron is free unless its class wants a host, and takes nothing from the stick.
static ModelNeuron *add_neuron(Builder *builder, const F1Site *site, GeneSpan text,
                               GeneSpan class_name, bool is_private) {
    ModelNeuron *neuron = builder_add_neuron(builder, text, class_name);
    if (neuron == NULL) {
        return NULL;
    }
    const NeuronHost host = neuron_wanted_host(neuron);
    if (host == HOST_JOINT) {
        neuron->joint = site->joint;
    } else if (host == HOST_PART || !is_private) {
        neuron->part = builder->model->joints.items[site->joint].second;
    }
    if (!is_private && neuron_class_info(neuron->class_id)->duty == DUTY_MUSCLE) {
        neuron_set_property(neuron, MUSCLE_POWER, site->muscle_power);
    }
    if (!is_private && neuron->class_id == CLASS_BEND) {
        neuron_set_property(neuron, MUSCLE_RANGE, site->bend_range);
    }
    return neuron;
}

static void read_item(Builder *builder, const F1Site *site, size_t owner, const F1Item *item) {
    Model *model = builder->model;
    ModelNeuron *neuron = &model->neurons.items[owner];
    const size_t property = f1_set_property(builder->text, item, neuron->class_id);
    const GeneQuote quote = gene_span_quote(builder->text, item->text);
    if (property != NOT_FOUND) {
        const NeuronProperty *range = &neuron_class_info(neuron->class_id)->properties[property];
        const double value = read_value(builder, item);
        builder_warn_of_range(builder, item->value, range->name, value, range->low, range->high);
        neuron_set_property(neuron, property, value);
    } else if (item->kind == F1_ITEM_SETTING && neuron->class_id != CLASS_UNKNOWN) {
        builder_warn_of_property(builder, item->key, item->text, neuron);
    } else if (item->kind == F1_ITEM_OTHER) {
        builder_warn(builder, item->text, "\"%s\" means nothing here, and is ignored", quote.text);
    } else if (item->kind == F1_ITEM_PRIVATE &&
               add_neuron(builder, site, item->text, item->key, true) != NULL) {
        connect(builder, owner, model->neurons.count - 1, item);
    }
}

static void add_neurons(Builder *builder, const F1Site *site, const F1Neuron *read) {
    const size_t owner = builder->model->neurons.count;
    add_neuron(builder, site, site->text, read->class_name, false);
    if (read->prefix.length > 0) {
        add_neuron(builder, site, read->prefix, read->prefix, false);
        builder_connect(
            builder,
            (ModelConnection){
                .to = owner + 1, .from = owner, .weight = 1, .fixed = true, .text = read->prefix});
    }
    for (size_t i = 0; i < read->items.count && !builder->failed; i++) {
        read_item(builder, site, owner, &read->items.items[i]);
    }
}

typedef struct MainNeuron {
    F1Neuron read;
    size_t in_model;
} MainNeuron;

static void add_links(Builder *builder, const MainNeuron *mains, size_t count, size_t receiver) {
    const F1Neuron *read = &mains[receiver].read;
    for (size_t i = 0; i < read->items.count && !builder->failed; i++) {
        const F1Item *item = &read->items.items[i];
        if (item->kind != F1_ITEM_LINK) {
            continue;
        }
        const double source = (double)receiver + f1_link_offset(builder->text, item);
        if (source >= 0 && source < (double)count) {
            connect(builder, mains[receiver].in_model, mains[(size_t)source].in_model, item);
        } else {
            builder_warn(builder, item->text, "the input \"%s\" is ignored, as it points %s neuron",
                         gene_span_quote(builder->text, item->text).text,
                         source < 0 ? "before the first" : "past the last");
        }
    }
}

void f1_wire(Builder *builder, const F1Sites *sites) {
    MainNeuron *mains = NEW_ARRAY(MainNeuron, sites->count);
    for (size_t i = 0; i < sites->count && !builder->failed; i++) {
        mains[i] = (MainNeuron){f1_neuron(builder->text, sites->items[i].text),
                                builder->model->neurons.count};
        add_neurons(builder, &sites->items[i], &mains[i].read);
    }
    for (size_t i = 0; i < sites->count; i++) {
        add_links(builder, mains, sites->count, i);
        LIST_FREE(&mains[i].read.items);
    }
    free(mains);
}
