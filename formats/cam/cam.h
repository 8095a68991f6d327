// The `.cam` files of the original Cambrium.
#pragma once

#include "core/run/creature.h"
#include "core/worlds/cambrium/genes.h"
#include "formats/xml/reader.h"

// Appends the creature unless it has errors. Each record's source is its element's index.
void cam_read(XmlReader *reader, const char *name, Creatures *out);
GeneLocator cam_locate;

// Each appends a file's bytes, or says why the original could not read this genome.
bool cam_write(const Genome *genome, Text *out, Diagnostics *diagnostics);
bool cam_splice(const XmlDocument *document, const Genome *opened, const Genome *edited, Text *out,
                Diagnostics *diagnostics);

// The original's names for our kinds of part and our genes.
const char *cam_part_type(size_t kind);
const char *cam_gene_name(size_t kind, size_t gene);

// The original keeps red in the lowest byte and we in the highest, so this converts either way.
static inline uint32_t cam_swap_color(uint32_t color) {
    return (color & 0xFF) << 16 | (color & 0xFF00) | (color >> 16 & 0xFF);
}
