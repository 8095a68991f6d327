#include "core/worlds/sticks/text_edit.h"

#include "core/base/maths.h"
#include "core/base/numbers.h"
#include "core/worlds/sticks/f0_lines.h"
#include "core/worlds/sticks/f1_tokens.h"
#include "core/worlds/sticks/genes.h"

typedef struct Editor {
    Genome *genome;
    Encoding encoding;
    const char *text; // valid until a replacement succeeds
    Model model;
    Diagnostics refusal; // of the latest replacement
} Editor;

static Editor editor_open(Genome *genome) {
    return (Editor){
        genome, sticks_encoding(genome), sticks_text(genome), sticks_model(genome), {0}};
}

static void editor_close(Editor *editor) {
    model_free(&editor->model);
    diagnostics_free(&editor->refusal);
}

static bool have_same_neurons(const Model *a, const Model *b) {
    bool same = a->neurons.count == b->neurons.count;
    for (size_t i = 0; same && i < a->neurons.count; i++) {
        same = string_equal(a->neurons.items[i].class_name, b->neurons.items[i].class_name);
    }
    return same;
}

// Does nothing unless the result is a genotype with the same neurons.
PRINTF_LIKE(3, 4) static bool replace(Editor *editor, GeneSpan span, const char *format, ...) {
    Genome *genome = editor->genome;
    Value *gene = &genome->records.items[sticks_genotype_record(genome)].genes[GENOTYPE_TEXT];
    const size_t prefix = (size_t)(editor->text - value_text(gene));
    Text edited = {0};
    text_append_bytes(&edited, value_text(gene), prefix + span.start);
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&edited, format, arguments);
    va_end(arguments);
    text_append(&edited, editor->text + gene_span_end(span));

    Model model;
    diagnostics_free(&editor->refusal);
    const bool is_sound =
        model_build(editor->encoding, text_string(&edited) + prefix, &model, &editor->refusal) &&
        have_same_neurons(&model, &editor->model);
    if (is_sound) {
        value_set_text(gene, text_string(&edited));
    }
    model_free(&model);
    text_free(&edited);
    return is_sound;
}

static GeneSpan just_after(GeneSpan span) {
    return (GeneSpan){gene_span_end(span), 0};
}

static NumberText weight_text(double weight) {
    return number_exact(maths_clamp(weight, -HEAVIEST_CONNECTION, HEAVIEST_CONNECTION));
}

static void write_weight(Editor *editor, const ModelConnection *connection, double weight) {
    if (connection->fixed || connection->weight == weight) {
        return;
    }
    if (editor->encoding == ENCODING_F0 && connection->weight_text.length == 0) {
        replace(editor, just_after(connection->text), ", w=%s", weight_text(weight).text);
    } else {
        replace(editor, connection->weight_text, "%s", weight_text(weight).text);
    }
}

void sticks_write_weight(Genome *genome, size_t connection, double weight) {
    Editor editor = editor_open(genome);
    write_weight(&editor, &editor.model.connections.items[connection], weight);
    editor_close(&editor);
}

static size_t skip_back(const char *text, size_t at, const char *characters) {
    while (at > 0 && strchr(characters, text[at - 1]) != NULL) {
        at--;
    }
    return at;
}

static bool has_brackets(const Editor *editor, size_t neuron) {
    return editor->text[editor->model.neurons.items[neuron].text.start] == '[';
}

static void remove_item(Editor *editor, GeneSpan item) {
    const char *text = editor->text;
    const size_t before = skip_back(text, item.start, GENE_BLANKS);
    const size_t after = gene_span_end(item) + strspn(text + gene_span_end(item), GENE_BLANKS);
    GeneSpan with_comma = item;
    if (text[before - 1] == ',') {
        with_comma = gene_span(before - 1, gene_span_end(item));
    } else if (text[after] == ',') {
        with_comma = gene_span(item.start, after + 1 + strspn(text + after + 1, GENE_BLANKS));
    }
    // What comes first decides whether "|" is a prefix: [|1:2] must become [|N], and not [|].
    if (!replace(editor, with_comma, "%s", "") && !replace(editor, item, "%s", "")) {
        replace(editor, item, "N");
    }
}

// A connection's line is never the first.
static void remove_line(Editor *editor, GeneSpan line) {
    const char *text = editor->text;
    size_t start = skip_back(text, line.start, " \t") - 1;
    start -= text[start] == '\n' && text[start - 1] == '\r';
    const size_t end = gene_span_end(line);
    replace(editor, gene_span(start, end + strspn(text + end, " \t")), "%s", "");
}

void sticks_remove_connection(Genome *genome, size_t connection) {
    Editor editor = editor_open(genome);
    const ModelConnection *removed = &editor.model.connections.items[connection];
    if (editor.encoding == ENCODING_F0) {
        remove_line(&editor, removed->text);
    } else if (removed->fixed || !has_brackets(&editor, removed->from)) {
        write_weight(&editor, removed, 0);
    } else {
        remove_item(&editor, removed->text);
    }
    editor_close(&editor);
}

static bool append_item(Editor *editor, GeneSpan brackets, const char *key, NumberText value) {
    const size_t end = skip_back(editor->text, gene_span_end(brackets) - 1, GENE_BLANKS);
    const char *comma = strchr("[,", editor->text[end - 1]) != NULL ? "" : ",";
    return replace(editor, (GeneSpan){end, 0}, "%s%s:%s", comma, key, value.text);
}

static bool add_link(Editor *editor, size_t from, size_t to, double weight) {
    if (!has_brackets(editor, from) || !has_brackets(editor, to)) {
        const size_t inner = has_brackets(editor, to) ? from : to;
        diagnose_error(
            &editor->refusal,
            "f1 cannot link neuron %zu, as it is written within another neuron's brackets", inner);
        return false;
    }
    double offset = 0;
    for (size_t i = 0; i < editor->model.neurons.count; i++) {
        offset += has_brackets(editor, i) ? (i < from) - (i < to) : 0;
    }
    return append_item(editor, editor->model.neurons.items[to].text, number_exact(offset).text,
                       weight_text(weight));
}

// After the last line, and indented as that is.
static bool add_line(Editor *editor, size_t from, size_t to, double weight) {
    const char *text = editor->text;
    const size_t last = skip_back(text, strlen(text), GENE_BLANKS);
    size_t start = last;
    while (start > 0 && text[start - 1] != '\n') {
        start--;
    }
    return replace(editor, (GeneSpan){last + strspn(text + last, " \t"), 0}, "%s%.*sc:%zu, %zu, %s",
                   strstr(text, "\r\n") != NULL ? "\r\n" : "\n", (int)strspn(text + start, " \t"),
                   text + start, to, from, weight_text(weight).text);
}

bool sticks_add_connection(Genome *genome, size_t from, size_t to, double weight,
                           Diagnostics *diagnostics) {
    Editor editor = editor_open(genome);
    const bool added = editor.encoding == ENCODING_F0 ? add_line(&editor, from, to, weight)
                                                      : add_link(&editor, from, to, weight);
    for (size_t i = 0; i < editor.refusal.count; i++) {
        if (editor.refusal.items[i].severity == SEVERITY_ERROR) {
            diagnose_error(diagnostics, "%s", editor.refusal.items[i].message);
        }
    }
    editor_close(&editor);
    return added;
}

static const char *property_name(const ModelNeuron *neuron, size_t property) {
    return neuron_class_info(neuron->class_id)->properties[property].name;
}

static bool write_f1_property(Editor *editor, const ModelNeuron *neuron, size_t property,
                              NumberText value) {
    F1Neuron read = f1_neuron(editor->text, neuron->text);
    size_t after = read.items.count; // the last setting is the one that counts
    while (after > 0 && f1_set_property(editor->text, &read.items.items[after - 1],
                                        neuron->class_id) != property) {
        after--;
    }
    const bool written =
        after > 0 ? replace(editor, read.items.items[after - 1].value, "%s", value.text)
                  : append_item(editor, neuron->text, property_name(neuron, property), value);
    LIST_FREE(&read.items);
    return written;
}

static bool write_f0_property(Editor *editor, const ModelNeuron *neuron, size_t property,
                              NumberText value) {
    const char *name = property_name(neuron, property);
    const F0Value field = f0_details_field(editor->text, neuron->text);
    if (!field.given) {
        const char *comma = f0_line_fields(neuron->text).length > 0 ? ", " : "";
        return replace(editor, just_after(neuron->text), "%sd=\"N:%s=%s\"", comma, name,
                       value.text);
    }
    const F0Details details = f0_details(editor->text, field.text);
    F0Value settings[MOST_NEURON_PROPERTIES];
    f0_read_settings(editor->text, details.settings, neuron->class_id, settings);
    if (settings[property].given) {
        return replace(editor, settings[property].text, "%s", value.text);
    }
    const char *quote = field.quoted ? "" : "\"";
    const char *joiner = details.settings.length > 0 ? ", " : details.has_colon ? "" : ":";
    return replace(editor, field.text, "%s%.*s%s%s=%s%s", quote, (int)field.text.length,
                   editor->text + field.text.start, joiner, name, value.text, quote);
}

bool sticks_write_property(Genome *genome, size_t neuron, size_t property, double value) {
    Editor editor = editor_open(genome);
    const ModelNeuron *changed = &editor.model.neurons.items[neuron];
    const NeuronProperty *range = &neuron_class_info(changed->class_id)->properties[property];
    const NumberText text = number_exact(maths_clamp(value, range->low, range->high));
    bool written = changed->properties[property] == value;
    if (!written && editor.encoding == ENCODING_F0) {
        written = write_f0_property(&editor, changed, property, text);
    } else if (!written && has_brackets(&editor, neuron)) {
        written = write_f1_property(&editor, changed, property, text);
    }
    editor_close(&editor);
    return written;
}
