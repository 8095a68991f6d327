// What a chart is about, as people name it after --chart and `chart`.
#pragma once

#include "core/run/watching/gene_shares.h"
#include "formats/figures/chart/chart.h"
#include "formats/recording/sample.h"
#include "ui/command.h"

typedef enum TopicKind {
    TOPIC_SERIES,  // "alive,food"
    TOPIC_GENE,    // "gene:radius"
    TOPIC_WEIGHTS, // "weights", or "weights:WORDS" for the rows whose names have them
    TOPIC_ACTIONS, // "actions", likewise
    TOPIC_SYSTEM,  // "system"
} TopicKind;

typedef struct Topic {
    TopicKind kind;
    char *name;          // in its usual spelling
    LIST(size_t) series; // as for topic_series()
    SharedGene gene;     // its name points into the topic's
    const char *filter;  // the same; may be empty
} Topic;

// The counts that all worlds have, and then the world's own series.
const Field *topic_series(const WorldType *world, size_t index);
// Appends the name of every chart of one kind that this world has.
void topic_list(const WorldType *world, TopicKind kind, Words *names);

// False with an error that suggests the nearest name.
bool topic_parse(const WorldType *world, const char *name, Topic *topic, Diagnostics *diagnostics);
void topic_free(Topic *topic);
// Of the series of `change`, adds those that the topic lacks and takes out the others.
void topic_toggle_series(Topic *topic, const WorldType *world, const Topic *change);
// Its place among the topic's series, or NOT_FOUND.
size_t topic_find_series(const Topic *topic, size_t series);

static inline bool topic_needs_censuses(const Topic *topic) {
    return topic->kind != TOPIC_SERIES && topic->kind != TOPIC_SYSTEM;
}

// Appends the charts of a topic of series.
void topic_chart_samples(const Topic *topic, const WorldType *world, const Samples *samples,
                         ChartList *charts);
