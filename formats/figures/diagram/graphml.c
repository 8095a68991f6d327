#include "formats/figures/diagram/graphml.h"

#include "core/base/numbers.h"
#include "core/base/version.h"
#include "formats/xml/tags.h"

static const char *const ROLES[] = {
    [NODE_INPUT] = "input",       [NODE_SWITCH] = "switch", [NODE_TWIN] = "twin",
    [NODE_CONSTANT] = "constant", [NODE_INNER] = "inner",   [NODE_OUTPUT] = "output",
    [NODE_CHOICE] = "choice"};
static const char *const ACTIVATIONS[] = {[ACTIVATION_LINEAR] = "linear",
                                          [ACTIVATION_TABLE] = "table",
                                          [ACTIVATION_SIGMOID] = "sigmoid",
                                          [ACTIVATION_SINE] = "sine",
                                          [ACTIVATION_DIFFERENCE] = "difference",
                                          [ACTIVATION_STEP] = "step",
                                          [ACTIVATION_DELAY] = "delay",
                                          [ACTIVATION_PICK] = "pick",
                                          [ACTIVATION_BLEND] = "blend"};
static const char *const CHANGES[] = {[CHANGE_NONE] = NULL,
                                      [CHANGE_VALUE] = "changed",
                                      [CHANGE_ADDED] = "added",
                                      [CHANGE_REMOVED] = "removed"};
static const char *const EMPHASES[] = {
    [EMPHASIS_PLAIN] = NULL, [EMPHASIS_FAINT] = "faint", [EMPHASIS_MARKED] = "marked"};
static const char *const PROPERTIES[PROPERTY_SETTING] = {
    [PROPERTY_BIAS] = "bias", [PROPERTY_NOISE] = "noise", [PROPERTY_THRESHOLD] = "threshold"};

// Keys must be declared before the graph, and only those in use should be. So both grow together.
typedef struct Writer {
    Text keys, graph;
    const char *element; // "graph", "node" or "edge"
    LIST(char *) ids;    // of the nodes so far
    bool several;
} Writer;

static void append_attribute(Text *out, const char *name, const char *value) {
    text_printf(out, " %s=\"", name);
    xml_escape(value, strlen(value), '"', out);
    text_append_char(out, '"');
}

static void write_data(Writer *writer, const char *name, const char *type, const char *value) {
    // Gephi knows a label and a weight by the key's id.
    const bool is_known = string_equal(name, "label") || string_equal(name, "weight");
    char *id = is_known ? string_copy(name) : string_printf("%s_%s", writer->element, name);
    Text key = {0};
    text_append(&key, "  <key");
    append_attribute(&key, "id", id);
    append_attribute(&key, "for", writer->element);
    append_attribute(&key, "attr.name", name);
    append_attribute(&key, "attr.type", type);
    text_append(&key, "/>\n");
    if (strstr(text_string(&writer->keys), text_string(&key)) == NULL) {
        text_append(&writer->keys, text_string(&key));
    }
    text_append(&writer->graph,
                string_equal(writer->element, "graph") ? "    <data" : "      <data");
    append_attribute(&writer->graph, "key", id);
    text_append_char(&writer->graph, '>');
    xml_escape(value, strlen(value), 0, &writer->graph);
    text_append(&writer->graph, "</data>\n");
    text_free(&key);
    free(id);
}

// Nothing for NULL.
static void write_string(Writer *writer, const char *name, const char *value) {
    if (value != NULL) {
        write_data(writer, name, "string", value);
    }
}

static void write_real(Writer *writer, const char *name, double value) {
    write_data(writer, name, "double", number_exact(value).text);
}

static bool id_is_taken(const Writer *writer, const char *id) {
    for (size_t i = 0; i < writer->ids.count; i++) {
        if (string_equal(writer->ids.items[i], id)) {
            return true;
        }
    }
    return false;
}

// In a difference, a node that is gone may have the name of another.
static const char *add_id(Writer *writer, const Network *network, const Node *node) {
    char *name = writer->several ? string_printf("%s:%s", network->name, node->name)
                                 : string_copy(node->name);
    char *id = string_copy(name);
    for (size_t rank = 2; id_is_taken(writer, id); rank++) {
        free(id);
        id = string_printf("%s#%zu", name, rank);
    }
    free(name);
    LIST_PUSH(&writer->ids, id);
    return id;
}

static void write_properties(Writer *writer, const Node *node) {
    for (size_t i = 0; i < PROPERTY_COUNT; i++) {
        const NodeProperty *property = &node->properties[i];
        if (i < PROPERTY_SETTING && (property->name != NULL || property->value != 0)) {
            write_real(writer, PROPERTIES[i], property->value);
        } else if (property->name != NULL) {
            char *name = string_printf("setting_%s", property->name);
            write_real(writer, name, property->value);
            free(name);
        }
    }
}

static void write_node(Writer *writer, const Network *network, const Node *node,
                       const NodeMark *mark) {
    writer->element = "node";
    text_append(&writer->graph, "    <node");
    append_attribute(&writer->graph, "id", add_id(writer, network, node));
    text_append(&writer->graph, ">\n");
    write_string(writer, "label", node->title);
    write_string(writer, "name", node->name);
    write_string(writer, "network", network->name);
    write_string(writer, "role", ROLES[node->role]);
    write_string(writer, "kind", node->kind);
    write_string(writer, "activation",
                 node_is_computed(node) ? ACTIVATIONS[node->activation] : NULL);
    write_properties(writer, node);
    if (mark->has_value) {
        write_real(writer, "value", mark->value);
    }
    write_string(writer, "change", CHANGES[mark->change]);
    write_string(writer, "emphasis", EMPHASES[mark->emphasis]);
    text_append(&writer->graph, "    </node>\n");
}

static void write_links(Writer *writer, const DiagramPanel *panel, size_t first_id) {
    writer->element = "edge";
    for (size_t i = 0; i < panel->network.links.count; i++) {
        const Link *link = &panel->network.links.items[i];
        const LinkMark *mark = &panel->links[i];
        text_append(&writer->graph, "    <edge");
        append_attribute(&writer->graph, "source", writer->ids.items[first_id + link->from]);
        append_attribute(&writer->graph, "target", writer->ids.items[first_id + link->to]);
        text_append(&writer->graph, ">\n");
        write_real(writer, "weight", link->weight);
        write_string(writer, "network", panel->network.name);
        if (mark->change == CHANGE_VALUE) {
            write_real(writer, "old_weight", mark->old_weight);
        }
        write_string(writer, "change", CHANGES[mark->change]);
        write_string(writer, "emphasis", EMPHASES[mark->emphasis]);
        text_append(&writer->graph, "    </edge>\n");
    }
}

static void write_whole(Writer *writer, const Diagram *diagram) {
    writer->element = "graph";
    write_string(writer, "name", diagram->title);
    write_string(writer, "creator", "Biotope " BIOTOPE_VERSION);
    write_string(writer, "marked_means", diagram->marked_means);
    write_string(writer, "faint_means", diagram->faint_means);
    Text notes = {0};
    for (size_t i = 0; i < diagram->notes.count; i++) {
        text_printf(&notes, "%s%s", i > 0 ? " " : "", diagram->notes.items[i]);
    }
    write_string(writer, "notes", notes.bytes);
    text_free(&notes);
    for (size_t i = 0; i < diagram->genes.count; i++) {
        char *name = string_printf("gene_%s", diagram->genes.items[i].name);
        write_string(writer, name, diagram->genes.items[i].value);
        free(name);
    }
}

void graphml_append(const Diagram *diagram, Text *out) {
    Writer writer = {.several = diagram->panels.count > 1};
    write_whole(&writer, diagram);
    for (size_t p = 0; p < diagram->panels.count; p++) {
        const DiagramPanel *panel = &diagram->panels.items[p];
        const size_t first_id = writer.ids.count;
        for (size_t i = 0; i < panel->network.nodes.count; i++) {
            write_node(&writer, &panel->network, &panel->network.nodes.items[i], &panel->nodes[i]);
        }
        write_links(&writer, panel, first_id);
    }
    text_printf(out,
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n"
                "%s  <graph edgedefault=\"directed\">\n%s  </graph>\n</graphml>\n",
                text_string(&writer.keys), text_string(&writer.graph));
    for (size_t i = 0; i < writer.ids.count; i++) {
        free(writer.ids.items[i]);
    }
    LIST_FREE(&writer.ids);
    text_free(&writer.keys);
    text_free(&writer.graph);
}
