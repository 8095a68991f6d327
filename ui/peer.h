// The link between two windows: lines of text over pipes. Either survives the other's closing,
// and neither waits for the other to read.
#pragma once

#include "ui/window.h"

typedef struct Peer Peer;

// Starts `program`, found beside our own executable. `arguments` follow its name and end with
// NULL. A line that arrives, or the other's closing, wakes `ui`, which may be NULL.
Peer *peer_start(Ui *ui, const char *program, const char *const *arguments,
                 Diagnostics *diagnostics);
// The other end, in the program that was started. NULL if no window started this one.
Peer *peer_of_parent(Ui *ui);
// Leaves the other program running. Call it before ui_close(). Takes NULL.
void peer_close(Peer *peer);

// `line` has no newline. Returns false if the other has gone.
bool peer_send(Peer *peer, const char *line);
// The next line, which the caller frees; NULL if none is waiting.
char *peer_receive(Peer *peer);
// False once the other has gone and all its lines have been received. Takes NULL.
bool peer_is_open(Peer *peer);
