// The one network type. Every world describes what decides in this form, and the inspector,
// diagrams and tables know no other. A network is a view of a genome: to change it, edit the genome
// (see GenomeType) and build the network again.
#pragma once

#include "core/base/diagnostics.h"

// Where a number lives in its genome. Several links may share one gene.
typedef struct GeneRef {
    bool editable; // false: the number is fixed by the world's rules
    size_t record; // NOT_FOUND for a gene that is left out and has its default
    size_t field;
    size_t item; // which number within a text, such as a formula's term
} GeneRef;

// The legal values: low, low + step, ... up to high. A step of 0 allows every real between.
typedef struct Range {
    double low, high, step;
} Range;

typedef enum NodeRole {
    NODE_INPUT,    // set from outside, within its range
    NODE_SWITCH,   // an input that is 0 or 1
    NODE_TWIN,     // "~name": 1 while the switch `twin` is 0
    NODE_CONSTANT, // always its bias
    NODE_INNER,
    NODE_OUTPUT, // a value, such as a muscle's speed
    NODE_CHOICE, // an output that competes with the other choices; the highest wins
} NodeRole;

// With u the sum of a node's weighted links:
typedef enum Activation {
    ACTIVATION_LINEAR, // noise * draw + bias + u, held within the node's range
    // For behaviour that genes choose and no weight sets: the node has no links, and is 0 or 1 as
    // its `truth_table` says.
    ACTIVATION_TABLE,
    // A state x is drawn toward u, with a speed v: v = force (u - x) + inertia v, and x += v within
    // -10..10. The value is the logistic curve of steepness * x, stretched over the node's range.
    ACTIVATION_SIGMOID,
    ACTIVATION_SINE,       // of a phase that grows by frequency + u
    ACTIVATION_DIFFERENCE, // u less the u of the step before
    ACTIVATION_STEP,       // one value where u is below a level, and another from there up
    ACTIVATION_DELAY,      // u as it was some steps before
    // These two read `option_count` links as options, and ignore any after them.
    ACTIVATION_PICK,  // the option that a property names; 0 if there is none such
    ACTIVATION_BLEND, // a first link, in -1..1, slides from the first option to the last
} Activation;

enum { NODE_MOST_OPTIONS = 16, NODE_MOST_SETTINGS = 4 };

// What an input describes, which tells which inputs of different networks are one and the same.
typedef enum InputTopic {
    TOPIC_SUBJECT, // the network's subject, if it has one
    TOPIC_SELF,    // the creature itself
    TOPIC_COMPANY, // whether any stage has a subject
} InputTopic;

// A number of a node that people may want to see or edit.
typedef struct NodeProperty {
    const char *name; // the world's word for it, such as "constant"; NULL if the node has none
    double value;
    GeneRef gene;
    Range legal;
    double initial; // what it is where the genome does not say
} NodeProperty;

typedef enum NodePropertyKind {
    PROPERTY_BIAS,
    PROPERTY_NOISE,
    PROPERTY_THRESHOLD, // a choice that has one competes only with a score above it
    PROPERTY_SETTING,   // the first of those that the activation reads, or else the world
    PROPERTY_COUNT = PROPERTY_SETTING + NODE_MOST_SETTINGS,
} NodePropertyKind;

// The settings of each activation, counted from PROPERTY_SETTING.
enum { SETTING_INERTIA, SETTING_FORCE, SETTING_STEEPNESS, SETTING_START };
enum { SETTING_FREQUENCY, SETTING_PHASE };
enum { SETTING_LEVEL, SETTING_BELOW, SETTING_ABOVE };
enum { SETTING_DELAY };
enum { SETTING_OPTION };

// One value. A part with several channels is several nodes in a row, with one `part`.
typedef struct Node {
    char *name;          // unique: "LeftEye.green", or the part's name if it has one channel
    char *title;         // what pictures show: the name, with its kind where that tells nothing
    char *part;          // "LeftEye"
    const char *channel; // "green", or NULL
    const char *kind;    // the world's word: "eye", "brain cell"
    const char *help;    // one line on what the value means
    size_t record;       // the part's record in the genome, or NOT_FOUND
    size_t number;       // of the part, in a world that numbers them
    NodeRole role;
    Activation activation;
    size_t option_count;
    uint32_t phase;
    size_t twin;                  // joins a switch and its twin, both ways; else NOT_FOUND
    double low, high;             // the value stays within these; they may be infinite
    double usual_low, usual_high; // finite: the span of a slider, a gauge or a plot
    NodeProperty properties[PROPERTY_COUNT];
    InputTopic topic;
    // Bit i is the value in the situation where the network's first switch is bit 0 of i, its
    // second bit 1, and so on.
    uint64_t truth_table;
    // For a choice of a stage: see stages.h.
    size_t leads_to;      // the network that is asked next; NOT_FOUND if the choice ends the move
    size_t futile_switch; // while this has `futile_value`, the choice passes on; or NOT_FOUND
    bool futile_value;
} Node;

// A link's index is its id, and a change of weight keeps it. Two links may join the same nodes.
typedef struct Link {
    size_t from, to;
    double weight;
    GeneRef gene;
    Range legal;
} Link;

typedef enum PhaseOrder {
    PHASE_IN_TURN,  // a node reads the new values of those before it
    PHASE_TOGETHER, // all read the old values, then all switch
} PhaseOrder;

enum { NETWORK_MOST_PHASES = 4 };

typedef struct Network {
    const char *name;    // "brain", "sta"
    const char *purpose; // "what to do with the touching block"
    LIST(Node) nodes;    // within a phase, updated in this order
    LIST(Link) links;    // into a node, summed in this order
    PhaseOrder phases[NETWORK_MOST_PHASES];
    bool switches_exclude; // at most one is true at a time, like a clock's phases; never with
                           // choices
    const char *subject;   // what it is asked about, such as "a touching block"; or NULL
    bool is_stage;         // one of a chain of networks, of which the first to act ends the move
    size_t otherwise;      // the stage to which this one passes on; NOT_FOUND for the last
} Network;

// A creature's networks. All zeros is an empty list.
typedef LIST(Network) Networks;

// For worlds, which build networks. The pointers are valid until the next addition.
Network *networks_add(Networks *networks, const char *name, const char *purpose);
Node *network_add_node(Network *network, NodeRole role, const char *part, const char *channel);
void networks_free(Networks *networks);
// For those who rearrange a network: a node owns its name, title and part.
Node node_copy(const Node *node);
void node_free(Node *node);
void network_free(Network *network);

bool node_is_input(const Node *node); // people can set it: an input, a switch or a twin
bool node_is_sense(const Node *node); // the world sets it: an input or a switch
bool node_is_output(const Node *node);
bool node_is_computed(const Node *node); // an inner node or an output
// Whether it is a table of what genes choose, with nodes of ACTIVATION_TABLE and no links.
bool network_is_table(const Network *network);
// Whether its gene is not in the genome, so that it weighs 0 and is there only to be edited.
bool link_is_left_out(const Link *link);
bool link_is_removable(const Link *link);
bool links_share_gene(const Link *a, const Link *b); // so that an edit of one is an edit of both
bool range_allows(Range range, double value);
double range_nearest(Range range, double value);
// Appends "a whole number from -100 to 100" or the like.
void range_describe(Range range, Text *out);
// range_allows(), with an error that gives the legal values. `what` is such as "a weight".
bool range_require(Range range, const char *what, double value, Diagnostics *diagnostics);

// Finding by name. Letter case counts only where it must. Each gives NOT_FOUND and an error that
// suggests the nearest name.
size_t networks_require(const Networks *networks, const char *name, Diagnostics *diagnostics);
size_t network_require_node(const Network *network, const char *name, Diagnostics *diagnostics);
// `name` is "FROM->TO", or "FROM->TO#2" for the second link between the two.
size_t network_require_link(const Network *network, const char *name, Diagnostics *diagnostics);
// The same without errors. `rank` counts from 1.
size_t network_find_node(const Network *network, const char *name);
size_t network_find_link(const Network *network, size_t from, size_t to, size_t rank);
void network_link_name(const Network *network, size_t link, Text *out);
