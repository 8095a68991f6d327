// The inspector's window.
#pragma once

#include "inspector/window/inspector.h"

typedef struct WindowOptions {
    UiOptions ui;
    size_t network;         // the one shown first; NOT_FOUND leaves that to the window
    const char *population; // without a document: a file to list, or NULL for the samples
    const Genome *other;    // to compare the document with, or NULL
    const char *other_label, *other_path;
    size_t other_index;
    bool shows_descent;
    bool linked; // the viewer started us, and sends commands
} WindowOptions;

// Takes the document, which may be NULL, and returns when the window has closed or could not open.
// What `diagnostics` holds at the start is shown in the window too.
void window_run(Document *document, WindowOptions options, Diagnostics *diagnostics);

// The steps of that, for those who run the loop themselves. NULL if the window could not open.
Inspector *window_open(Document *document, WindowOptions options, Diagnostics *diagnostics);
void window_show_frame(Inspector *inspector);
void window_close(Inspector *inspector);
