#include "inspector/genome/state.h"

GenomePanel *genome_panel_new(void) {
    GenomePanel *panel = NEW(GenomePanel);
    genome_panel_reset(panel);
    return panel;
}

void genome_panel_reset(GenomePanel *panel) {
    genes_free(&panel->genes);
    words_free(&panel->turned);
    text_free(&panel->filter);
    *panel = (GenomePanel){.followed = NOT_FOUND};
}

void genome_panel_free(GenomePanel *panel) {
    if (panel != NULL) {
        genome_panel_reset(panel);
        free(panel);
    }
}

const Genes *panel_genes(const Inspector *inspector) {
    GenomePanel *panel = inspector->genome_panel;
    if (panel->genes.groups.count == 0 || panel->edition != inspector->document->edition) {
        genes_free(&panel->genes);
        panel->genes = genes_of(inspector->document);
        panel->edition = inspector->document->edition;
    }
    return &panel->genes;
}

static size_t find_turned(const GenomePanel *panel, const GeneGroup *group) {
    for (size_t i = 0; i < panel->turned.count; i++) {
        if (string_equal(panel->turned.items[i], group->name)) {
            return i;
        }
    }
    return NOT_FOUND;
}

// At first only the creature's own genes show.
bool panel_is_open(const GenomePanel *panel, const GeneGroup *group) {
    const bool opens_at_first = group->record != NOT_FOUND && group->first == 0;
    return opens_at_first == (find_turned(panel, group) == NOT_FOUND);
}

void panel_set_open(GenomePanel *panel, const GeneGroup *group, bool open) {
    const size_t turned = find_turned(panel, group);
    if (open == panel_is_open(panel, group)) {
        return;
    }
    if (turned == NOT_FOUND) {
        LIST_PUSH(&panel->turned, string_copy(group->name));
    } else {
        free(panel->turned.items[turned]);
        LIST_REMOVE(&panel->turned, turned);
    }
}

size_t panel_selected_record(const Inspector *inspector) {
    const Item item = inspector->selected;
    return item.kind == ITEM_RECORD ? item.index
           : item.kind == ITEM_NODE ? inspector_network(inspector)->nodes.items[item.index].record
                                    : NOT_FOUND;
}

void panel_select_record(Inspector *inspector, size_t record) {
    const Network *network = inspector_network(inspector);
    inspector->selected = (Item){ITEM_RECORD, record};
    inspector->genome_panel->followed = NOT_FOUND;
    for (size_t i = 0; network != NULL && i < network->nodes.count; i++) {
        if (network->nodes.items[i].record == record) {
            inspector->selected = (Item){ITEM_NODE, i};
            return;
        }
    }
}

bool panel_set_gene(Inspector *inspector, const Gene *gene, const char *text,
                    Diagnostics *diagnostics) {
    const size_t record = gene->kind == GENE_OF_RECORD ? gene->owner : NOT_FOUND;
    if (!gene_set(inspector->document, gene, text, diagnostics)) {
        return false;
    }
    inspector_follow_wiring(inspector);
    // A part that was renamed stays open.
    const Genes *genes = panel_genes(inspector);
    for (size_t i = 0; record != NOT_FOUND && i < genes->groups.count; i++) {
        if (genes->groups.items[i].record == record) {
            panel_set_open(inspector->genome_panel, &genes->groups.items[i], true);
        }
    }
    return true;
}

bool panel_add_part(Inspector *inspector, size_t kind, Diagnostics *diagnostics) {
    const size_t record = document_add_part(inspector->document, kind, diagnostics);
    if (record != NOT_FOUND) {
        inspector_follow_wiring(inspector);
        panel_select_record(inspector, record);
        text_clear(&inspector->genome_panel->filter);
    }
    return record != NOT_FOUND;
}

bool panel_remove_part(Inspector *inspector, size_t record, Diagnostics *diagnostics) {
    if (!document_remove_part(inspector->document, record, diagnostics)) {
        return false;
    }
    inspector->selected = (Item){0};
    inspector_follow_wiring(inspector);
    return true;
}
