// What a network diagram shows, apart from how it is laid out and painted.
#pragma once

#include "core/network/match.h"
#include "core/worlds/scene.h"

typedef enum Emphasis {
    EMPHASIS_PLAIN,
    EMPHASIS_FAINT,  // it plays no part
    EMPHASIS_MARKED, // on the winning path, or changed
} Emphasis;

typedef struct NodeMark {
    Emphasis emphasis;
    ChangeKind change;
    bool has_value; // its activity, or a choice's score
    double value;
    bool is_placed; // by hand
    Vector place;   // its centre in the inspector; only the arrangement counts, not the scale
} NodeMark;

typedef struct LinkMark {
    Emphasis emphasis;
    ChangeKind change;
    double old_weight; // for CHANGE_VALUE. A removed link has its old weight as its weight.
} LinkMark;

// One network. It holds only what is drawn, and a node's `title` is the text that is shown.
typedef struct DiagramPanel {
    Network network;
    NodeMark *nodes; // one for each node
    LinkMark *links; // one for each link
    char *heading;   // or NULL
} DiagramPanel;

typedef struct DiagramGene {
    char *name, *value;
    char *old_value; // NULL if it is unchanged
} DiagramGene;

typedef enum DiagramForm {
    DIAGRAM_AUTO,   // the graph, with a matrix only where labels would not be readable
    DIAGRAM_GRAPH,  // with labels
    DIAGRAM_MATRIX, // alone
    DIAGRAM_BOTH,
} DiagramForm;

// It owns all that it points to.
typedef struct Diagram {
    char *title; // or NULL
    DiagramForm form;
    LIST(DiagramPanel) panels;
    LIST(DiagramGene) genes; // for a genome with no network
    Scene *body;             // drawn beside the networks, or NULL
    char *marked_means;      // the legend's words for EMPHASIS_MARKED, or NULL
    char *faint_means;
    LIST(char *) notes; // sentences under the legend, such as what is left out
} Diagram;

// Copies the network, less the links that its genome leaves out, with plain marks. The pointer is
// valid until the next panel is added.
DiagramPanel *diagram_add_panel(Diagram *diagram, const Network *network);
// Has a node's references to others follow them to their new `places`, which may be NOT_FOUND.
void diagram_renumber_node(Node *node, const size_t *places);
void diagram_panel_free(DiagramPanel *panel);
void diagram_free(Diagram *diagram);
