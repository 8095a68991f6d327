// A file in memory and an edited copy of its first creature, for tests of saving and merging.
#pragma once

#include "core/worlds/genome_edit.h"
#include "core/worlds/world.h"
#include "formats/creature_file.h"
#include "tests/support/check.h"

typedef struct Editing {
    CreatureFile *file;
    Genome *genome;
} Editing;

static inline Editing editing_open(const char *name, const char *text) {
    Diagnostics diagnostics = {0};
    CreatureFile *file = creature_file_parse(name, text, strlen(text), &diagnostics);
    if (file == NULL) {
        assert_no_diagnostics(&diagnostics);
    }
    REQUIRE(file != NULL);
    diagnostics_free(&diagnostics);
    return (Editing){file, genome_copy(file->creatures.items[0].genome)};
}

static inline void editing_close(Editing *editing) {
    creature_file_free(editing->file);
    genome_free(editing->genome);
}

static inline void editing_set(const Editing *editing, size_t record, const char *gene,
                               const char *text) {
    Diagnostics diagnostics = {0};
    const size_t field = fields_find(&genome_kind(editing->genome, record)->genes, gene);
    REQUIRE(field != NOT_FOUND);
    if (!genome_set_gene(editing->genome, record, field, text, &diagnostics)) {
        assert_no_diagnostics(&diagnostics);
    }
    diagnostics_free(&diagnostics);
}

// Sets the link's weight in the first network that has both nodes, and adds it if need be.
static inline void editing_weigh(const Editing *editing, const char *from, const char *to,
                                 double weight) {
    Diagnostics diagnostics = {0};
    Networks networks = genome_networks(editing->genome);
    bool is_done = false;
    for (size_t i = 0; i < networks.count && !is_done; i++) {
        const Network *network = &networks.items[i];
        const size_t source = network_find_node(network, from);
        const size_t target = network_find_node(network, to);
        if (source != NOT_FOUND && target != NOT_FOUND) {
            const size_t link = network_find_link(network, source, target, 1);
            is_done = link != NOT_FOUND
                          ? genome_set_weight(editing->genome, network, link, weight, &diagnostics)
                          : genome_add_link(editing->genome, network, source, target, weight,
                                            &diagnostics);
        }
    }
    assert_true(is_done);
    diagnostics_free(&diagnostics);
    networks_free(&networks);
}

// Also closes it.
static inline void editing_expect(Editing *editing, const char *expected) {
    Diagnostics diagnostics = {0};
    Text saved = {0};
    creature_file_splice(editing->file, 0, editing->genome, &saved, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    assert_string_equal(text_string(&saved), expected);
    text_free(&saved);
    editing_close(editing);
}
