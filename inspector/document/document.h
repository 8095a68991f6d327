// An open creature: its genome with every earlier version, its networks, and the inputs being
// tried. It knows no window. Read its fields freely, but make every change through these functions.
#pragma once

#include "core/worlds/puppet.h"
#include "inspector/document/network_trial.h"
#include "inspector/document/subject.h"

enum { DOCUMENT_MOST_STEPS = 1000000 };

typedef struct KnockoutView KnockoutView; // inspector/knockout/

typedef struct Document {
    Subject subject;
    Networks opened; // of the creature as opened, for marking edits

    LIST(Genome *) history;
    size_t present;  // the index in `history` of the genome shown
    bool in_gesture; // the next edit of a gesture replaces the present genome

    Networks networks;    // of the present genome; an edit builds them anew
    NetworkTrial *trials; // by network, always up to date
    int64_t steps;        // that each trial runs for
    uint64_t revision;    // rises with every change
    uint64_t edition;     // rises when the present genome changes
    uint64_t wiring;      // rises when nodes or links come or go, and so may have new indices

    Puppet *puppet; // the body that the first network moves; NULL until it is placed
    size_t place;   // of the puppet

    Genome *saved;    // what the last save wrote, or else what was opened
    char *save_path;  // where a plain save goes; NULL while a creature from a run has no file
    Text saved_bytes; // what the last save left there

    KnockoutView *knockout; // or NULL
} Document;

// The edits of one gesture, such as a drag, are one step of undo.
typedef enum EditKind { EDIT_ALONE, EDIT_IN_GESTURE } EditKind;

// Takes the subject.
Document *document_new(Subject subject);
void document_free(Document *document);
// Takes the subject, which is the same creature at another tick. Edits stay, and inputs follow it.
void document_move_in_time(Document *document, Subject subject);
// Takes the subject, which is the creature as its file now holds it, in the same world. That is one
// step of undo, and counts as opened and as saved. Inputs stay.
void document_reload(Document *document, Subject subject);
// The same, but the present genome stays, and so any difference is an unsaved edit.
void document_take_file(Document *document, Subject subject);

const Genome *document_genome(const Document *document);
// An error if the creature has none.
bool document_require_network(const Document *document, Diagnostics *diagnostics);

// Trying out. None of this is an edit. An input that several networks share is set in them all.
void document_set_input(Document *document, size_t network, size_t node, double value);
bool document_parse_input(Document *document, size_t network, size_t node, const char *text,
                          Diagnostics *diagnostics);
// Whether a stage has anything to be asked about. Stages with the same subject follow.
void document_set_has_subject(Document *document, size_t network, bool has_subject);
// Back to what the creature sensed in its run, or else to rest. Stages are reset together.
void document_reset_inputs(Document *document, size_t network);
void document_set_steps(Document *document, int64_t steps);
// Goes on in time: the steps shown pass into the network's memory and its trace (see trial.h), and
// `steps` becomes 1. Inputs may be changed between calls. A change of wiring empties the traces.
void document_advance(Document *document, size_t network, int64_t count);
// Back to the first step and the memory of that time. The inputs stay as they are set.
void document_rewind(Document *document, size_t network);
// NULL in a world whose networks move no body.
const PuppetType *document_puppet_type(const Document *document);
// Puts the body in one of its places, and rewinds. From then on each step in time moves it, and it
// gives the inputs that were not set by hand.
void document_place_puppet(Document *document, size_t place);
// What a network was asked in the run; of several candidates, the one that was chosen or else the
// best. NULL if it was not asked.
const KeptDecision *document_decision(const Document *document, size_t network);
// Whether the creature is from a run, and genome and inputs are still as they were there.
bool document_is_as_in_run(const Document *document);

// A refused edit gives its reason and changes nothing.
bool document_set_weight(Document *document, size_t network, size_t link, double weight,
                         EditKind kind, Diagnostics *diagnostics);
bool document_set_property(Document *document, size_t network, size_t node,
                           NodePropertyKind property, double value, EditKind kind,
                           Diagnostics *diagnostics);
bool document_add_link(Document *document, size_t network, size_t from, size_t to, double weight,
                       Diagnostics *diagnostics);
bool document_remove_link(Document *document, size_t network, size_t link,
                          Diagnostics *diagnostics);
bool document_set_gene(Document *document, size_t record, size_t field, const char *text,
                       EditKind kind, Diagnostics *diagnostics);
// Returns the new part's record, or NOT_FOUND.
size_t document_add_part(Document *document, size_t record_kind, Diagnostics *diagnostics);
bool document_remove_part(Document *document, size_t record, Diagnostics *diagnostics);
bool document_move_part(Document *document, size_t record, Vector point, EditKind kind,
                        Diagnostics *diagnostics);
void document_adopt(Document *document, Genome *edited); // takes it; it has passed its check
void document_end_gesture(Document *document);

bool document_can_undo(const Document *document);
bool document_can_redo(const Document *document);
// Each does nothing if it cannot.
void document_undo(Document *document);
void document_redo(Document *document);

// As they were on opening; NULL for one added since.
const Link *document_opened_link(const Document *document, size_t network, size_t link);
const Node *document_opened_node(const Document *document, size_t network, size_t node);
bool document_link_is_edited(const Document *document, size_t network, size_t link);
bool document_node_is_edited(const Document *document, size_t network, size_t node);

bool document_has_unsaved_edits(const Document *document);
// The opened file, and the file of the last save, are replaced without WRITE_REPLACE, unless
// someone else has changed them meanwhile.
bool document_save(Document *document, const char *path, WriteMode mode, Diagnostics *diagnostics);
