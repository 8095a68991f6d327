// The panels of a figure that shows more than weights, with the words that explain the marks.
#pragma once

#include "formats/figures/diagram/node_file.h"
#include "inspector/export/request.h"

// Each adds the panels that the request is about, with their nodes renamed.
void figure_add_plain(Diagram *diagram, const Document *document, const FigureRequest *request,
                      const NodeLines *names);
void figure_add_activity(Diagram *diagram, const Document *document, const FigureRequest *request,
                         const NodeLines *names);
void figure_add_difference(Diagram *diagram, const Document *document, const FigureRequest *request,
                           const NodeLines *names);
