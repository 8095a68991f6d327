// Creatures whose figures can be worked out by hand, and ways to ask about a diagram.
#pragma once

#include "inspector/document/assignments.h"
#include "inspector/export/request.h"
#include "tests/inspector/scout.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#define FIGHTER_WITH(links)                                                                        \
    "<creature world='blocks' name='Fighter' procedure='dp4'>"                                     \
    "<network name='stb'><link from='different' to='block' weight='3'/></network>"                 \
    "<network name='sta'>" links "</network>"                                                      \
    "<network name='soa'><link from='hungry' to='wander' weight='2'/></network></creature>"

#define FIGHTER                                                                                    \
    FIGHTER_WITH("<link from='different' to='fight' weight='7'/>"                                  \
                 "<link from='bigger' to='fight' weight='-7'/>"                                    \
                 "<link from='~hungry' to='fight' weight='-1'/>"                                   \
                 "<link from='~dead' to='move' weight='4'/>")

typedef struct Bench {
    Scratch scratch;
    Document *document;
    FigureRequest request;
    Diagram diagram;
    Diagnostics diagnostics;
} Bench;

// The creature is in "creature.xml".
static inline Bench bench_new(const char *xml) {
    Bench bench = {.scratch = scratch_new(), .request = figure_request_default()};
    Subject subject;
    REQUIRE(subject_from_file(scratch_write(&bench.scratch, "creature.xml", xml), NOT_FOUND,
                              &subject, &bench.diagnostics));
    diagnostics_free(&bench.diagnostics);
    bench.document = document_new(subject);
    return bench;
}

static inline void bench_free(Bench *bench) {
    diagram_free(&bench->diagram);
    document_free(bench->document);
    diagnostics_free(&bench->diagnostics);
    scratch_free(&bench->scratch);
}

static inline bool bench_draw(Bench *bench) {
    diagram_free(&bench->diagram);
    return figure_diagram(bench->document, &bench->request, &bench->diagram, &bench->diagnostics);
}

static inline void bench_input(Bench *bench, size_t network, const char *name, const char *value) {
    REQUIRE(assign_input(bench->document, network, name, value, &bench->diagnostics));
}

static inline size_t node_of(const DiagramPanel *panel, const char *name) {
    const size_t node = network_find_node(&panel->network, name);
    REQUIRE(node != NOT_FOUND);
    return node;
}

static inline size_t link_of(const DiagramPanel *panel, const char *from, const char *to) {
    const size_t link =
        network_find_link(&panel->network, node_of(panel, from), node_of(panel, to), 1);
    REQUIRE(link != NOT_FOUND);
    return link;
}

static inline const char *title_of(const DiagramPanel *panel, const char *name) {
    return panel->network.nodes.items[node_of(panel, name)].title;
}
