// A draft of a network figure's caption.
#include "inspector/export/request.h"

#include "core/base/numbers.h"
#include "core/network/table.h"
#include "core/worlds/world.h"
#include "formats/figures/diagram/arrangement.h"
#include "formats/figures/diagram/body.h"

static void describe_size(const Diagram *diagram, Text *out) {
    size_t nodes = 0;
    size_t links = 0;
    for (size_t i = 0; i < diagram->panels.count; i++) {
        nodes += diagram->panels.items[i].network.nodes.count;
        links += diagram->panels.items[i].network.links.count;
    }
    if (links > 0) {
        text_printf(out, " The figure has %s and %s.", number_counted((int64_t)nodes, "node").text,
                    number_counted((int64_t)links, "link").text);
    }
}

static void describe_subject(const Document *document, const Diagram *diagram, Text *out) {
    const size_t count = diagram->panels.count;
    const DiagramPanel *panels = diagram->panels.items;
    if (count == 0) {
        text_append(out, "The genes");
    } else if (count > 1 && count == document->networks.count) {
        text_printf(out, "The %zu networks", count);
    } else if (count > 1) {
        text_append(out, "Networks");
    } else if (document->networks.count > 1) {
        text_printf(out, "The network %s (%s)", panels[0].network.name, panels[0].network.purpose);
    } else {
        text_append(out, network_is_table(&panels[0].network) ? "The behaviour" : "The network");
    }
    char *title = figure_title(document);
    text_append(out, " of ");
    text_append_printable(out, title);
    text_printf(out, ", in the world \"%s\"%s.", document_genome(document)->world->name,
                diagram->body != NULL ? ", with its body" : "");
    free(title);
    if (count > 1 && panels[0].network.is_stage) {
        text_append(out, " They are asked in turn, and the first that acts ends the move.");
    }
}

static void describe_panels(const Diagram *diagram, Text *out) {
    text_append(out, body_is_shown(diagram) ? " (a) The body." : "");
    for (size_t i = 0; i < arrangement_plate_count(diagram); i++) {
        const char *words = "The genes";
        if (i < diagram->panels.count) {
            const char *heading = diagram->panels.items[i].heading;
            words = heading != NULL ? heading : "The network";
        }
        text_printf(out, " (%c) %s%s", arrangement_letter(diagram, i), words,
                    string_ends_with(words, ".") ? "" : ".");
    }
}

static bool has_role(const Diagram *diagram, NodeRole role) {
    bool found = false;
    for (size_t i = 0; i < diagram->panels.count; i++) {
        const Network *network = &diagram->panels.items[i].network;
        found |= !network_is_table(network) && network_count_role(network, role) > 0;
    }
    return found;
}

// A caption must not speak of marks that the figure lacks.
static void describe_links(const Diagram *diagram, const FigureStyle *style, bool has_labels,
                           Text *out) {
    bool has_positive = false;
    bool has_negative = false;
    for (size_t i = 0; i < diagram->panels.count; i++) {
        const Network *network = &diagram->panels.items[i].network;
        for (size_t k = 0; k < network->links.count; k++) {
            has_positive |= network->links.items[k].weight > 0;
            has_negative |= network->links.items[k].weight < 0;
        }
    }
    if (has_positive && has_negative) {
        text_printf(out, " Positive weights are %s and negative ones %s;",
                    style->greyscale ? "solid lines" : "solid blue lines",
                    style->greyscale ? "dashed" : "dashed orange");
    } else if (has_positive || has_negative) {
        text_printf(out, " No weight shown is %s;", has_positive ? "negative" : "positive");
    } else {
        return;
    }
    text_printf(out, " a wider line is a larger weight%s.",
                has_labels ? ", and the number on it is the weight" : "");
}

static void describe_drawing(const Diagram *diagram, const FigureStyle *style,
                             const DiagramOutcome *outcome, Text *out) {
    if (outcome->has_graph) {
        describe_links(diagram, style, outcome->has_labels, out);
    }
    if (outcome->has_matrix) {
        text_printf(out, " The matrix gives the weight of each link%s.",
                    outcome->has_shading ? " by its shade" : "");
    }
    if (outcome->has_table) {
        text_append(out, " The table gives what the genes choose in each situation.");
    }
}

static void describe_marks(const FigureRequest *request, const Diagram *diagram, Text *out) {
    if (has_role(diagram, NODE_TWIN)) {
        text_append(out, " An input marked ~ is 1 while the input of that name is false.");
    }
    if (has_role(diagram, NODE_CHOICE)) {
        text_append(out, " An output's score is the sum of its weighted inputs, and the "
                         "highest score wins.");
    }
    if (request->other != NULL) {
        text_append(out, " Changes read from the other creature to this one: what is new or "
                         "changed is highlighted, and what is removed is dotted.");
    } else if (request->activity && network_is_table(&diagram->panels.items[0].network)) {
        text_append(out, " The rule that applies is highlighted.");
    } else if (request->activity) {
        text_printf(out, " Each node has its value, and what is inactive is faint. %s",
                    has_role(diagram, NODE_CHOICE)
                        ? "The winning output is highlighted, with the links that fed it."
                        : "From each output, the largest contribution is followed back and "
                          "highlighted.");
    }
}

void figure_caption(const Document *document, const FigureRequest *request, const Diagram *diagram,
                    const DiagramOutcome *outcome, Text *out) {
    describe_subject(document, diagram, out);
    if (outcome != NULL && outcome->has_letters) {
        describe_panels(diagram, out);
    }
    describe_size(diagram, out);
    if (outcome != NULL) {
        describe_drawing(diagram, &request->style, outcome, out);
    }
    describe_marks(request, diagram, out);
    for (size_t i = 0; i < diagram->notes.count; i++) {
        text_append_char(out, ' ');
        text_append_printable(out, diagram->notes.items[i]);
    }
}
