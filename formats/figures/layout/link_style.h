// How a weight shows, in the window and in figures.
#pragma once

#include "core/base/numbers.h"
#include "core/network/network.h"

// The largest size among a network's weights; 0 if it has no links.
double link_largest_weight(const Network *network);
// A line's width, where the thinnest is 1. `largest` gets the widest.
double link_line_width(double weight, double largest);
// Three significant digits, or all the digits before the point.
NumberText link_label(double weight);
// The same with a true minus sign, for print.
NumberText link_printed_label(double weight);
// Whether a figure writes this one of a node's own numbers under its name.
bool node_shows_property(const Node *node, size_t kind);
