// What the parts of the window share. Each part is a function that draws it for one frame and acts
// on what was done to it; all that outlasts the window is in the Document.
//
//     toolbar
//     networks, inputs | Network, Stages, Matrix, Table, Rules, Curves | Selection, Genome, Compare
//                      | oscilloscope                                  | Why, Life, Descent
//     command line
//
// A module outside this folder has a state, which the window makes and frees; show functions that
// take the Inspector and a Rect; and a CommandTable, whose calls are InspectorCalls.
#pragma once

#include "inspector/document/conflict.h"
#include "inspector/document/document.h"
#include "inspector/window/canvas.h"
#include "ui/command.h"
#include "ui/peer.h"
#include "ui/ui.h"

typedef enum ItemKind { ITEM_NONE, ITEM_NODE, ITEM_LINK, ITEM_RECORD } ItemKind;

// A node or a link of the network that is shown, or a record of the genome.
typedef struct Item {
    ItemKind kind;
    size_t index;
} Item;

typedef enum CentreTab {
    TAB_NETWORK,
    TAB_STAGES,
    TAB_MATRIX,
    TAB_TABLE,
    TAB_RULES,
    TAB_CURVES,
    TAB_COUNT
} CentreTab;
// In two rows, of which the second begins with SIDE_WHY.
typedef enum SideTab {
    SIDE_SELECTION,
    SIDE_GENOME,
    SIDE_COMPARE,
    SIDE_WHY,
    SIDE_LIFE,
    SIDE_DESCENT,
    SIDE_KNOCKOUT,
    SIDE_COUNT
} SideTab;

// What the window turns to, once unsaved edits have been dealt with.
typedef enum DepartureKind {
    DEPART_NOT,
    DEPART_BY_CLOSING,
    DEPART_TO_CREATURE,
    DEPART_TO_FILE,
    DEPART_TO_STEP, // of the line of descent, in `index`
    DEPART_TO_START
} DepartureKind;

typedef struct Departure {
    DepartureKind kind;
    int64_t tick; // of a creature in the open recording
    Id id;
    bool is_led;  // at the viewer's tick instead
    char *path;   // of a file; the inspector frees it
    size_t index; // of a creature in that file; with NOT_FOUND, a population opens as a list
} Departure;

typedef enum DialogKind {
    DIALOG_NONE,
    DIALOG_UNSAVED,
    DIALOG_CONFLICT, // the file has changed on disk, and there are unsaved edits
    DIALOG_OPEN,
    DIALOG_SAVE_AS,
    DIALOG_EXPORT,
} DialogKind;

typedef struct Dialog {
    DialogKind kind;
    UiChooser *chooser; // for those that ask for a file
    Conflict *conflict;
} Dialog;

// The kind of part that is an inner node.
typedef struct CellKind {
    const char *name; // "brain cell"; NULL if the world has none
    size_t kind;
} CellKind;

enum { MOST_STEPS_IN_WINDOW = 1000 }; // so that a slider stays smooth

extern const char *const TAB_NAMES[TAB_COUNT];
extern const char *const SIDE_NAMES[SIDE_COUNT];

typedef struct Views Views;             // inspector/views/
typedef struct GenomePanel GenomePanel; // inspector/genome/
typedef struct Start Start;             // inspector/start/
typedef struct Compare Compare;         // inspector/compare/
typedef struct Walk Walk;               // inspector/descent/
typedef struct WhyPanel WhyPanel;       // inspector/why_panel/
typedef struct LifePanel LifePanel;
typedef struct Exporter Exporter;
typedef struct InStep InStep;
typedef struct Reload Reload;

typedef struct Inspector {
    Ui *ui;
    Document *document; // NULL while the start screen or a population fills the window
    size_t network;     // the one shown
    Item selected;
    CentreTab tab;
    SideTab side;
    bool scope_open;
    Views *views;
    GenomePanel *genome_panel;
    Start *start;
    Compare *compare;
    Walk *walk;
    WhyPanel *why_panel;
    LifePanel *life_panel;
    Exporter *exporter;
    Canvas canvas;
    size_t record_count; // of the genome, when the selection was last checked
    CellKind cell;
    Text search;     // what stands in the search field
    char *recording; // that the window was opened on, or NULL
    InStep *in_step; // while a viewer leads; else NULL
    Reload *reload;
    Peer *leader; // the viewer that started us; or NULL
    Peer *tryout; // the viewer that tries the creature; or NULL
    UiConsole *console;
    Dialog dialog;
    Departure departure;
    uint64_t view_number; // rises when another creature or network is shown
} Inspector;

// Commands run only while there is a document, but for those of inspector/start/.
typedef struct InspectorCall {
    CommandCall call;
    Inspector *inspector;
} InspectorCall;

static inline Inspector *inspector_of(CommandCall *call) {
    return ((InspectorCall *)call)->inspector;
}

// State, in inspector.c.

// NULL for a creature without networks. Both are stale after any change of the document.
const Network *inspector_network(const Inspector *inspector);
const NetworkTrial *inspector_trial(const Inspector *inspector);
void inspector_show_network(Inspector *inspector, size_t network);
void inspector_lay_out(Inspector *inspector);
// Lays the network out again if its wiring has changed. Call it after adding or removing a
// link or a part, and before setting the selection.
void inspector_follow_wiring(Inspector *inspector);
// Changes with everything that the pictures of network and body depend on, but for the camera.
uint64_t inspector_version(const Inspector *inspector);
bool item_is(Item item, ItemKind kind, size_t index);

// Whether the tab has anything to show of the network.
bool inspector_has_tab(const Inspector *inspector, CentreTab tab);
// The same, with an error if it has not.
bool inspector_require_tab(const Inspector *inspector, CentreTab tab, Diagnostics *diagnostics);
// Turns to the views that suit the network.
void inspector_choose_tabs(Inspector *inspector);
// Forgets how the user has arranged the picture.
void inspector_tidy(Inspector *inspector);
// Selects and shows the node of this name, or else the next whose name holds it.
bool inspector_find(Inspector *inspector, const char *text, Diagnostics *diagnostics);
bool inspector_node_is_found(const Inspector *inspector, const Node *node); // by the search field

// Gives the focus to the field of the selected link's weight.
void inspector_type_weight(Inspector *inspector);
// Edits the selected link. A refusal shows in the window.
void inspector_set_weight(Inspector *inspector, double weight, EditKind kind);
double inspector_largest_opened_weight(const Inspector *inspector);
// The span and the step of a slider for the selected link. Edits do not change them.
UiRange inspector_weight_range(const Inspector *inspector);

// Rewiring, in rewiring.c. What is added becomes the selection.

CellKind cell_kind_of(const WorldType *world);
bool inspector_add_cell(Inspector *inspector, Diagnostics *diagnostics);
bool inspector_add_link(Inspector *inspector, size_t from, size_t to, double weight,
                        Diagnostics *diagnostics);
// The record of the part that a node or record is; else NOT_FOUND.
size_t inspector_part_of(const Inspector *inspector, Item item);
bool inspector_remove(Inspector *inspector, Item item, Diagnostics *diagnostics);
// For the mouse: a refusal shows in the window. A link that exists is selected, and not doubled.
void inspector_draw_link(Inspector *inspector, size_t from, size_t to);
void inspector_remove_selected(Inspector *inspector);

// Leaving the document, in departure.c.

// Frees the present one, without asking. `document` may be NULL.
void inspector_take_document(Inspector *inspector, Document *document);
// The part of that which leaves the view alone. Call inspector_show_network() next.
void inspector_swap_document(Inspector *inspector, Document *document);
// Gives up a waiting departure.
void inspector_stay(Inspector *inspector);
// Asks first if there are unsaved edits.
void inspector_ask_to_depart(Inspector *inspector, Departure departure);
void inspector_depart(Inspector *inspector);
// The same, for a file. `index` is as in a Departure.
void inspector_open_file(Inspector *inspector, const char *path, size_t index);

// The parts.

void toolbar_show(Inspector *inspector, Rect rect);
void inputs_panel_show(Inspector *inspector, Rect rect);
void details_panel_show(Inspector *inspector, Rect rect);
void canvas_show(Inspector *inspector, Rect rect);
// Zooming and the like. Cuts their room off the right of `*row`.
void canvas_buttons_show(Inspector *inspector, Rect *row);
void centre_show(Inspector *inspector, Rect rect);
void stages_view_show(Inspector *inspector, Rect rect);
// Cuts its room off the foot of `*area`.
void command_line_show(Inspector *inspector, Rect *area);
void dialog_show(Inspector *inspector);
// Closes any other. DIALOG_NONE only closes.
void dialog_open(Inspector *inspector, DialogKind kind);
// Asks for a name if the creature has no file. A waiting departure follows a successful save.
void inspector_save(Inspector *inspector);
// Saves, and tells of success in the window.
bool inspector_save_as(Inspector *inspector, const char *path, WriteMode mode,
                       Diagnostics *diagnostics);
// A line of the command language. Its reply or its error shows in the window.
bool inspector_run_command(Inspector *inspector, const char *line);
