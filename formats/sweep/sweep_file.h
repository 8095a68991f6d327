// Sweeps as they are typed: in an experiment file, and with --vary.
#pragma once

#include "core/run/trials/sweep.h"
#include "formats/xml/document.h"

// Of any SOURCE; one without a <sweep> has no axes and no seeds yet. Not finished. NULL after an
// error.
Sweep *sweep_from_source(const char *source, Diagnostics *diagnostics);
// Takes the experiment that was read from the document, which may be NULL.
Sweep *sweep_from_document(const XmlDocument *document, Experiment *base);
// --vary NAME=VALUES. It takes the place of an axis that the file gave the same parameter.
bool sweep_apply_vary(Sweep *sweep, const char *argument, Diagnostics *diagnostics);
// For --set NAME=VALUE, which fixes a parameter that the file varies.
bool sweep_apply_set(Sweep *sweep, const char *argument, Diagnostics *diagnostics);
