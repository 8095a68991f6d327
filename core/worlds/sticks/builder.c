#include "core/worlds/sticks/builder.h"

#include "core/base/maths.h"
#include "core/base/numbers.h"

static Diagnostic *place(Diagnostic *diagnostic, GeneSpan at) {
    diagnostic->value.offset = at.start;
    diagnostic->value.length = at.length;
    return diagnostic;
}

static Diagnostic *tell(Builder *builder, Severity severity, GeneSpan at, const char *format,
                        va_list arguments) PRINTF_LIKE(4, 0);

static Diagnostic *tell(Builder *builder, Severity severity, GeneSpan at, const char *format,
                        va_list arguments) {
    Text message = {0};
    text_vprintf(&message, format, arguments);
    Diagnostic *told = diagnose_error(builder->diagnostics, "%s", text_string(&message));
    told->severity = severity;
    text_free(&message);
    return place(told, at);
}

Diagnostic *builder_fail(Builder *builder, GeneSpan at, const char *format, ...) {
    builder->failed = true;
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *error = tell(builder, SEVERITY_ERROR, at, format, arguments);
    va_end(arguments);
    return error;
}

Diagnostic *builder_warn(Builder *builder, GeneSpan at, const char *format, ...) {
    if (builder->warning_count++ >= MOST_GENOTYPE_WARNINGS) {
        return NULL;
    }
    va_list arguments;
    va_start(arguments, format);
    Diagnostic *warning = tell(builder, SEVERITY_WARNING, at, format, arguments);
    va_end(arguments);
    return warning;
}

void builder_warn_of_property(Builder *builder, GeneSpan at, GeneSpan setting,
                              const ModelNeuron *neuron) {
    Diagnostic *warning =
        builder_warn(builder, at, "\"%s\" is ignored, as class %s has no such property",
                     gene_span_quote(builder->text, setting).text, neuron->class_name);
    const NeuronClassInfo *info = neuron_class_info(neuron->class_id);
    if (warning == NULL || info->property_count == 0) {
        return;
    }
    Text all = {0};
    for (size_t i = 0; i < info->property_count; i++) {
        text_printf(&all, "%s%s (%s)", i > 0 ? ", " : "", info->properties[i].name,
                    info->properties[i].word);
    }
    diagnostic_hint(warning, "it has %s", text_string(&all));
    text_free(&all);
}

void builder_warn_of_range(Builder *builder, GeneSpan at, const char *name, double value,
                           double low, double high) {
    if (value >= low && value <= high) {
        return;
    }
    Diagnostic *warning = builder_warn(builder, at, "%s is out of range, and is taken as %s", name,
                                       number_rounded(maths_clamp(value, low, high), 7).text);
    if (warning != NULL) {
        diagnostic_hint(warning, "it goes from %s to %s", number_rounded(low, 7).text,
                        number_rounded(high, 7).text);
    }
}

bool builder_has_room(Builder *builder, GeneSpan at, size_t count, size_t most,
                      const char *things) {
    if (count >= most && !builder->failed) {
        builder_fail(builder, at, "a genotype may have at most %zu %s", most, things);
    }
    return !builder->failed;
}

ModelPart *builder_add_part(Builder *builder, GeneSpan at) {
    Model *model = builder->model;
    if (!builder_has_room(builder, at, model->parts.count, MOST_PARTS, "parts")) {
        return NULL;
    }
    LIST_PUSH(&model->parts, (ModelPart){.axes = AXES_UNTURNED,
                                         .density = 1,
                                         .friction = 0.4,
                                         .ingestion = 0.25,
                                         .assimilation = 0.25,
                                         .drawn_size = 0.2,
                                         .color = {1, 1, 1}});
    return &model->parts.items[model->parts.count - 1];
}

ModelJoint *builder_add_joint(Builder *builder, GeneSpan at, size_t first, size_t second) {
    Model *model = builder->model;
    if (!builder_has_room(builder, at, model->joints.count, MOST_JOINTS, "joints")) {
        return NULL;
    }
    LIST_PUSH(&model->joints, (ModelJoint){.first = first,
                                           .second = second,
                                           .stiffness = 1,
                                           .turning_stiffness = 1,
                                           .stamina = 0.25,
                                           .color = {1, 1, 1}});
    return &model->joints.items[model->joints.count - 1];
}

static void warn_of_class(Builder *builder, GeneSpan at, const char *name) {
    const Model *model = builder->model;
    for (size_t i = 0; i < model->neurons.count; i++) {
        if (string_equal(model->neurons.items[i].class_name, name)) {
            return;
        }
    }
    Diagnostic *warning =
        builder_warn(builder, at, "neurons of class \"%s\" cannot run here, and give 0", name);
    // Names are so short that a near one, such as S for S1, is as a rule another class.
    for (int id = CLASS_UNKNOWN + 1; warning != NULL && id < CLASS_COUNT; id++) {
        const NeuronClassInfo *info = neuron_class_info((NeuronClass)id);
        if (string_equal_loosely(name, info->name) || string_equal_loosely(name, info->word)) {
            diagnostic_hint(warning, "did you mean \"%s\"?", info->name);
        }
    }
}

ModelNeuron *builder_add_neuron(Builder *builder, GeneSpan at, GeneSpan class_name) {
    Model *model = builder->model;
    if (!builder_has_room(builder, at, model->neurons.count, MOST_NEURONS, "neurons")) {
        return NULL;
    }
    ModelNeuron neuron = {.class_name = "N", .part = NOT_FOUND, .joint = NOT_FOUND, .text = at};
    if (class_name.length > 0) {
        const GeneQuote name = gene_span_quote(builder->text, class_name);
        memcpy(neuron.class_name, name.text, sizeof neuron.class_name);
    }
    neuron.class_id = neuron_class_named(neuron.class_name);
    if (neuron.class_id == CLASS_UNKNOWN) {
        warn_of_class(builder, class_name, neuron.class_name);
    }
    const NeuronClassInfo *info = neuron_class_info(neuron.class_id);
    for (size_t i = 0; i < info->property_count; i++) {
        neuron.properties[i] = info->properties[i].initial;
    }
    LIST_PUSH(&model->neurons, neuron);
    return &model->neurons.items[model->neurons.count - 1];
}

void builder_connect(Builder *builder, ModelConnection connection) {
    Model *model = builder->model;
    if (builder_has_room(builder, connection.text, model->connections.count, MOST_CONNECTIONS,
                         "connections")) {
        connection.weight =
            maths_clamp(connection.weight, -HEAVIEST_CONNECTION, HEAVIEST_CONNECTION);
        LIST_PUSH(&model->connections, connection);
    }
}

NeuronHost neuron_wanted_host(const ModelNeuron *neuron) {
    static const struct {
        const char *name;
        NeuronHost host;
    } FOREIGN[] = {
        {"Sti", HOST_PART}, {"Tcontact", HOST_PART}, {"Tproximity", HOST_PART}, {"S0", HOST_PART},
        {"S1", HOST_PART},  {"LMu", HOST_JOINT},     {"M", HOST_JOINT},
    };
    for (size_t i = 0; neuron->class_id == CLASS_UNKNOWN && i < COUNT_OF(FOREIGN); i++) {
        if (string_equal(neuron->class_name, FOREIGN[i].name)) {
            return FOREIGN[i].host;
        }
    }
    return neuron_class_info(neuron->class_id)->host;
}

void neuron_set_property(ModelNeuron *neuron, size_t property, double value) {
    const NeuronProperty *range = &neuron_class_info(neuron->class_id)->properties[property];
    neuron->properties[property] = maths_clamp(value, range->low, range->high);
}

// Turns `from` towards `to`, and `to` along with it.
static void turn_pair(Vector3 *from, Vector3 *to, double angle) {
    const Vector turn = maths_direction(angle);
    const Vector3 old = *from;
    *from = vector3_add(vector3_scale(old, turn.x), vector3_scale(*to, turn.y));
    *to = vector3_subtract(vector3_scale(*to, turn.x), vector3_scale(old, turn.y));
}

Axes axes_turned(const Axes *axes, Vector3 angles) {
    Axes turned = *axes;
    turn_pair(&turned.x, &turned.y, angles.z);
    turn_pair(&turned.x, &turned.z, angles.y);
    turn_pair(&turned.y, &turned.z, angles.x);
    return turned;
}

void part_place(ModelPart *second, const ModelPart *first, Vector3 angles, Vector3 offset) {
    second->axes = axes_turned(&first->axes, angles);
    second->position = vector3_add(first->position, axes_apply(&second->axes, offset));
}
