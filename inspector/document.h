// An open creature: its genome with every earlier version, its networks, and the inputs being
// tried. It knows no window. Read its fields freely, but make every change through these functions.
#pragma once

#include "inspector/subject.h"
#include "inspector/trial.h"

enum { DOCUMENT_MOST_STEPS = 1000000 };

typedef struct Document {
    Subject subject;
    Networks opened; // of the creature as opened, for marking edits

    LIST(Genome *) history;
    size_t present;  // the index in `history` of the genome shown
    bool in_gesture; // the next edit of a gesture replaces the present genome

    Networks networks; // of the present genome; an edit builds them anew
    Trial *trials;     // by network, always up to date
    int64_t steps;     // that each trial runs for
    uint64_t revision; // rises with every change
    uint64_t wiring;   // rises when nodes or links come or go, and so may have new indices

    Genome *saved;    // what the last save wrote, or else what was opened
    char *save_path;  // where a plain save goes; NULL while a creature from a run has no file
    Text saved_bytes; // what the last save left there
} Document;

// The edits of one gesture, such as a drag, are one step of undo.
typedef enum EditKind { EDIT_ALONE, EDIT_IN_GESTURE } EditKind;

// Takes the subject.
Document *document_new(Subject subject);
void document_free(Document *document);

const Genome *document_genome(const Document *document);
// An error if the creature has none.
bool document_require_network(const Document *document, Diagnostics *diagnostics);

// Trying out. None of this is an edit.
void document_set_input(Document *document, size_t network, size_t node, double value);
bool document_parse_input(Document *document, size_t network, size_t node, const char *text,
                          Diagnostics *diagnostics);
// Back to what the creature sensed in its run, or else to rest.
void document_reset_inputs(Document *document, size_t network);
void document_set_steps(Document *document, int64_t steps);

// A refused edit gives its reason and changes nothing.
bool document_set_weight(Document *document, size_t network, size_t link, double weight,
                         EditKind kind, Diagnostics *diagnostics);
bool document_set_property(Document *document, size_t network, size_t node,
                           NodePropertyKind property, double value, EditKind kind,
                           Diagnostics *diagnostics);
bool document_add_link(Document *document, size_t network, size_t from, size_t to, double weight,
                       Diagnostics *diagnostics);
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
// A diagram of one network, or of all if `network` is NOT_FOUND.
bool document_export(const Document *document, size_t network, const char *path, WriteMode mode,
                     Diagnostics *diagnostics);
