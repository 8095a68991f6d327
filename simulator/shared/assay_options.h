// What `knockout` and `compete` share: the options that set up an assay, and its description.
#pragma once

#include "core/base/statistics.h"
#include "core/run/trials/assay.h"
#include "formats/results/json.h"
#include "simulator/commands.h"

enum { MOST_ASSAY_REPLICATES = 100000 };

// clang-format off
#define ASSAY_OPTIONS                                                                              \
    {.name = "in", .type = OPTION_TEXT, .value = "SOURCE",                                         \
     .help = "a world or an experiment (default: a small arena, no mutation)"},                    \
    {.name = "set", .type = OPTION_TEXT, .value = "NAME=VALUE", .repeats = true,                   \
     .help = "set a parameter"},                                                                   \
    {.name = "measure", .type = OPTION_TEXT, .value = "NAME",                                      \
     .help = "what to compare (default: the world's own)"},                                        \
    {.name = "count", .type = OPTION_INTEGER, .value = "N", .low = 1, .high = 10000,               \
     .help = "copies of a creature to add (default: the world's own)"},                            \
    {.name = "ticks", .type = OPTION_INTEGER, .value = "N", .low = 1, .high = LAST_POSSIBLE_TICK,  \
     .help = "the length of each run (default: the world's own)"},                                 \
    {.name = "seed", .type = OPTION_SEED, .value = "S",                                            \
     .help = "from which all seeds are drawn (default: the source's, or 1)"},                      \
    THREADS_OPTION, JSON_OPTION
#define ONE_ANECDOTE "All seeds ended alike, so this is one anecdote, and has no p. Try another\n" "--measure, or an arena that leaves something to chance (--in, --set)."

#define MEASURES_HELP                                                                              \
    "Measures are of the added copies and their descendants: population, survivors,\n"             \
    "offspring, lifetime, energy, fitness, or a column that \"biotope worlds NAME\" lists.\n"      \
    "Fitness and columns are means over time; final-NAME takes the last value.\n"
// clang-format on

// NULL after an error.
Genome *assay_read_genome(const char *path, size_t index, Diagnostics *diagnostics);
// Fills in all but the replicates. Returns the arena, which the caller frees; NULL after an error.
Experiment *assay_read(const Arguments *arguments, const WorldType *world,
                       const char *usual_measure, Assay *assay, Diagnostics *diagnostics);
// Appends "3 copies for 1,500 ticks, in the small cambrium arena".
void assay_describe(const Assay *assay, const Arguments *arguments, Text *out);
void assay_write_json(const Assay *assay, Json *json);
// The mean under `key`, then "low" and "high".
void assay_write_replicates(const Assay *assay, size_t done, bool futures_differ, Json *json);
void assay_write_estimate(Json *json, const char *key, Estimate estimate);
