// A network's answers to every combination of its true/false inputs. Rows are worked out one at a
// time, so a million of them take no more memory than one.
#pragma once

#include "core/network/evaluate.h"

enum { TABLE_MOST_SWITCHES = 20 };

// Rows count up in binary from all false, and the last switch changes fastest. Where the switches
// exclude each other, there is a row for each.
typedef struct Tabulation {
    const Network *network;         // borrowed
    LIST(size_t) switches, outputs; // nodes
    size_t row_count;
    NetworkState start; // what every row starts from: ranged inputs, memory and draws
    int64_t steps;
    NetworkState state; // of the row last visited
    Contest contest;
} Tabulation;

size_t network_count_role(const Network *network, NodeRole role);
// An error with the reason if the network has no switches, or too many.
bool network_require_table(const Network *network, Diagnostics *diagnostics);
// Whether its outputs are things to do or not, as opposed to amounts.
bool network_chooses(const Network *network);

// For a network of at most TABLE_MOST_SWITCHES. `start` is copied; NULL is rest.
Tabulation tabulation_new(const Network *network, const NetworkState *start, int64_t steps);
void tabulation_free(Tabulation *table);

// The bit of a row's number that holds one of `switches`, where they do not exclude each other.
uint32_t tabulation_bit(const Tabulation *table, size_t place);
bool tabulation_is_true(const Tabulation *table, size_t row, size_t place);
// NOT_FOUND if the switches exclude each other and none is true.
size_t tabulation_row_of(const Tabulation *table, const NetworkState *state);
// Sets `state` and `contest`.
void tabulation_visit(Tabulation *table, size_t row);

// Whether an output wins or ties, or is a true output of a table network, in the row visited.
bool tabulation_takes(const Tabulation *table, size_t node);
// Appends "eat", "fight or move, by chance", "move and divide" or "none" for that row.
void tabulation_describe_action(const Tabulation *table, Text *out);
// Appends "dead and not hungry" for the switches whose bits are in `mask`.
void tabulation_describe_situation(const Tabulation *table, uint32_t mask, uint32_t row, Text *out);
