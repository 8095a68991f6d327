// What the genome panel, the portrait and their commands share.
#pragma once

#include "formats/figures/scene/scene_painter.h"
#include "inspector/genome/genes.h"
#include "inspector/genome/genome_panel.h"

struct GenomePanel {
    Genes genes;
    uint64_t edition; // the document's, when `genes` was made
    Words turned;     // the groups that are not folded as they were at first
    Text filter;
    size_t followed; // the selected record, as last seen
    int reveals;     // frames in which to scroll to its group

    size_t grabbed;           // the part under the pointer at the last press on the portrait
    SceneTransform transform; // the portrait's, which stands still during a drag
};

// Always of the present genome.
const Genes *panel_genes(const Inspector *inspector);
bool panel_is_open(const GenomePanel *panel, const GeneGroup *group);
void panel_set_open(GenomePanel *panel, const GeneGroup *group, bool open);
// The record that the selection is or belongs to, or NOT_FOUND.
size_t panel_selected_record(const Inspector *inspector);
void panel_select_record(Inspector *inspector, size_t record);

// Edits that the rest of the window follows. `gene` is stale afterwards.
bool panel_set_gene(Inspector *inspector, const Gene *gene, const char *text,
                    Diagnostics *diagnostics);
bool panel_add_part(Inspector *inspector, size_t kind, Diagnostics *diagnostics);
bool panel_remove_part(Inspector *inspector, size_t record, Diagnostics *diagnostics);
