// What the parts of the window share. Each part is a function that draws it for one frame and acts
// on what was done to it; all that outlasts the window is in the Document.
//
//     toolbar
//     networks, inputs | Network, Stages, Matrix, Table, Rules, Curves | Selection, Genome
//                      | oscilloscope                                  |
//     command line
//
// A module outside this folder has a state, which the window makes and frees; show functions that
// take the Inspector and a Rect; and a CommandTable, whose calls are InspectorCalls.
#pragma once

#include "formats/figures/network_layout.h"
#include "inspector/document.h"
#include "ui/command.h"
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
typedef enum SideTab { SIDE_SELECTION, SIDE_GENOME, SIDE_COUNT } SideTab;

// What the window turns to, once unsaved edits have been dealt with.
typedef enum DepartureKind {
    DEPART_NOT,
    DEPART_BY_CLOSING,
    DEPART_TO_CREATURE,
    DEPART_TO_FILE,
    DEPART_TO_START
} DepartureKind;

typedef struct Departure {
    DepartureKind kind;
    int64_t tick; // of a creature in the open recording
    Id id;
    char *path;   // of a file; the inspector frees it
    size_t index; // of a creature in that file; with NOT_FOUND, a population opens as a list
} Departure;

typedef enum DialogKind {
    DIALOG_NONE,
    DIALOG_UNSAVED,
    DIALOG_OPEN,
    DIALOG_SAVE_AS,
    DIALOG_EXPORT,
} DialogKind;

typedef struct Dialog {
    DialogKind kind;
    char *path;       // the file name as typed so far
    char *problem;    // why that name failed, or NULL
    bool may_replace; // the problem is that the file exists
    bool focused;     // its field has been given the focus
} Dialog;

typedef struct Canvas {
    NetworkLayout layout;
    uint64_t wiring; // the document's, when the layout was made
    Camera camera;
    bool steered;       // by the user; until then the camera keeps all in view
    bool drags_weight;  // the present drag began on the selected link
    double drag_weight; // its weight at that moment
} Canvas;

typedef struct Views Views;             // inspector/views/
typedef struct GenomePanel GenomePanel; // inspector/genome/
typedef struct Start Start;             // inspector/start/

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
    Canvas canvas;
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
const Trial *inspector_trial(const Inspector *inspector);
void inspector_show_network(Inspector *inspector, size_t network);
// Lays the network out again if its wiring has changed. Call it after adding or removing a
// link or a part, and before setting the selection.
void inspector_follow_wiring(Inspector *inspector);
// Changes with everything that the pictures of network and body depend on, but for the camera.
uint64_t inspector_version(const Inspector *inspector);
bool item_is(Item item, ItemKind kind, size_t index);

// Edits the selected link. A refusal shows in the window.
void inspector_set_weight(Inspector *inspector, double weight, EditKind kind);
double inspector_largest_opened_weight(const Inspector *inspector);
// The span and the step of a slider for the selected link. Edits do not change them.
UiRange inspector_weight_range(const Inspector *inspector);

// Asks first if there are unsaved edits.
void inspector_ask_to_depart(Inspector *inspector, Departure departure);
void inspector_depart(Inspector *inspector);
// The same, for a file. `index` is as in a Departure.
void inspector_open_file(Inspector *inspector, const char *path, size_t index);

// The parts.

void toolbar_show(Inspector *inspector, Rect rect);
void inputs_panel_show(Inspector *inspector, Rect rect);
void details_panel_show(Inspector *inspector, Rect rect);
void portrait_show(Inspector *inspector, Rect rect);
void canvas_show(Inspector *inspector, Rect rect);
void canvas_zoom(Inspector *inspector, double factor);
void dialog_show(Inspector *inspector);
// Closes any other. DIALOG_NONE only closes.
void dialog_open(Inspector *inspector, DialogKind kind);
// Asks for a name if the creature has no file. A waiting departure follows a successful save.
void inspector_save(Inspector *inspector);
// A line of the command language. Its reply or its error shows in the window.
void inspector_run_command(Inspector *inspector, const char *line);
