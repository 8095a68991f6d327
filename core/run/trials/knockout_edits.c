// What there is to knock out of a genome, and the edits that do it.
#include "core/run/trials/knockout.h"

#include "core/worlds/genome_edit.h"

static bool can_knock_out(const Link *link) {
    return link->gene.editable && link->weight != 0 &&
           (link_is_removable(link) || range_allows(link->legal, -link->weight));
}

static char *link_name(const Network *network, size_t link) {
    Text name = {0};
    network_link_name(network, link, &name);
    return text_release(&name);
}

// The links that a row names itself, and not through a shared gene.
static bool is_named(const Network *network, size_t link, const Knockout *row) {
    const Link *ends = &network->links.items[link];
    if (row->kind == KNOCKOUT_NODE) {
        return string_equal(network->nodes.items[ends->from].name, row->name) ||
               string_equal(network->nodes.items[ends->to].name, row->name);
    }
    char *name = link_name(network, link);
    const bool is_it = string_equal(name, row->name);
    free(name);
    return is_it;
}

// Takes the name. Links that go with the row are marked in `is_taken`.
static void plan_row(Knockouts *knockouts, KnockoutKind kind, const Network *network, char *name,
                     bool *is_taken) {
    Knockout row = {.kind = kind, .name = name, .weight = (double)NAN};
    const size_t count = network->links.count;
    bool *goes_along = NEW_ARRAY(bool, count);
    bool has_link = false;
    for (size_t i = 0; i < count; i++) {
        const Link *link = &network->links.items[i];
        if (can_knock_out(link) && is_named(network, i, &row)) {
            has_link = true;
            row.is_reversed |= !link_is_removable(link);
            row.weight = kind == KNOCKOUT_LINK ? link->weight : row.weight;
            for (size_t k = 0; k < count; k++) {
                goes_along[k] |= links_share_gene(link, &network->links.items[k]);
            }
        }
    }
    Text also = {0};
    for (size_t i = 0; i < count; i++) {
        is_taken[i] |= goes_along[i];
        if (goes_along[i] && !is_named(network, i, &row)) {
            text_append(&also, also.length > 0 ? " " : "");
            network_link_name(network, i, &also);
        }
    }
    if (has_link) {
        row.network = string_copy(network->name);
        row.also = string_copy(text_string(&also));
        LIST_PUSH(&knockouts->rows, row);
    } else {
        free(name);
    }
    text_free(&also);
    free(goes_along);
}

static void plan_network(Knockouts *knockouts, KnockoutKind kind, const Network *network) {
    bool *is_taken = NEW_ARRAY(bool, network->links.count);
    for (size_t i = 0; kind == KNOCKOUT_NODE && i < network->nodes.count; i++) {
        plan_row(knockouts, kind, network, string_copy(network->nodes.items[i].name), is_taken);
    }
    for (size_t i = 0; kind == KNOCKOUT_LINK && i < network->links.count; i++) {
        if (!is_taken[i] && can_knock_out(&network->links.items[i])) {
            plan_row(knockouts, kind, network, link_name(network, i), is_taken);
        }
    }
    free(is_taken);
}

static const char *option_of(const Field *field, size_t index) {
    static const char *const TRUTHS[] = {"false", "true", NULL};
    if (field->type == FIELD_BOOL) {
        return TRUTHS[index];
    }
    return field->type == FIELD_CHOICE ? field->choices[index] : NULL;
}

// A value that brings other genes into play makes another kind of creature, and is no variant.
static bool is_variant(const Genome *genome, size_t gene, const char *value) {
    Genome *variant = genome_copy(genome);
    Diagnostics ignored = {0};
    bool is_alike = genome_set_gene(variant, 0, gene, value, &ignored);
    for (size_t i = 0; is_alike && i < genome_kind(genome, 0)->genes.count; i++) {
        is_alike = genome_gene_applies(variant, 0, i) == genome_gene_applies(genome, 0, i);
    }
    diagnostics_free(&ignored);
    genome_free(variant);
    return is_alike;
}

static void plan_genes(Knockouts *knockouts, const Genome *genome) {
    const FieldTable *genes = &genome_kind(genome, 0)->genes;
    for (size_t gene = 0; gene < genes->count; gene++) {
        const Field *field = &genes->fields[gene];
        for (size_t i = 0; genome_gene_applies(genome, 0, gene) && option_of(field, i) != NULL;
             i++) {
            if ((double)i != genome->records.items[0].genes[gene].number &&
                is_variant(genome, gene, option_of(field, i))) {
                LIST_PUSH(&knockouts->rows, (Knockout){.kind = KNOCKOUT_GENE,
                                                       .network = string_copy(""),
                                                       .name = string_printf("%s=%s", field->name,
                                                                             option_of(field, i)),
                                                       .also = string_copy(""),
                                                       .weight = (double)NAN});
            }
        }
    }
}

bool knockouts_plan(const Genome *genome, KnockoutKind kind, Knockouts *knockouts,
                    Diagnostics *diagnostics) {
    Networks networks = genome_networks(genome);
    bool has_table = false;
    for (size_t i = 0; i < networks.count; i++) {
        plan_network(knockouts, kind, &networks.items[i]);
        has_table |= network_is_table(&networks.items[i]);
    }
    networks_free(&networks);
    if (has_table) {
        plan_genes(knockouts, genome);
    }
    if (knockouts->rows.count == 0) {
        diagnose_error(diagnostics, "the creature has no link with a weight to knock out");
    }
    knockouts->creature = genome_hash(genome);
    return knockouts->rows.count > 0;
}

// The link stays, with a weight of 0, so that all else about the creature is as it was.
static void knock_out_link(Genome *genome, size_t network, size_t index, const Link *link) {
    Networks networks = genome_networks(genome);
    Diagnostics ignored = {0};
    genome_set_weight(genome, &networks.items[network], index,
                      link_is_removable(link) ? 0 : -link->weight, &ignored);
    diagnostics_free(&ignored);
    networks_free(&networks);
}

static void substitute_gene(Genome *genome, const char *setting) {
    const size_t length = strcspn(setting, "=");
    char *name = string_copy_bytes(setting, length);
    Diagnostics ignored = {0};
    genome_set_gene(genome, 0, fields_find(&genome_kind(genome, 0)->genes, name),
                    setting + length + 1, &ignored);
    diagnostics_free(&ignored);
    free(name);
}

Genome *knockout_apply(const Genome *genome, const Knockout *row) {
    Genome *edited = genome_copy(genome);
    if (row->kind == KNOCKOUT_GENE) {
        substitute_gene(edited, row->name);
        return edited;
    }
    Networks networks = genome_networks(genome);
    for (size_t n = 0; n < networks.count; n++) {
        const Network *network = &networks.items[n];
        for (size_t i = 0; string_equal(network->name, row->network) && i < network->links.count;
             i++) {
            if (can_knock_out(&network->links.items[i]) && is_named(network, i, row)) {
                knock_out_link(edited, n, i, &network->links.items[i]);
            }
        }
    }
    networks_free(&networks);
    return edited;
}

// With `any_rank`, "A->B#2" counts as "A->B".
static bool lists_name(const char *names, const char *name, bool any_rank) {
    const char *ends = any_rank ? " #" : " ";
    const size_t length = strcspn(name, ends);
    for (const char *at = names; *at != '\0'; at += *at == ' ') {
        if (strcspn(at, ends) == length && strncmp(at, name, length) == 0) {
            return true;
        }
        at += strcspn(at, " ");
    }
    return false;
}

// Once a link is removed, a second one between its nodes has its name; the weight tells them apart.
const Knockout *knockout_of_link(const Knockouts *knockouts, const Network *network, size_t link) {
    char *name = link_name(network, link);
    const Knockout *found = NULL;
    for (int any_rank = 0; found == NULL && any_rank < 2; any_rank++) {
        for (size_t i = 0; found == NULL && i < knockouts->rows.count; i++) {
            const Knockout *row = &knockouts->rows.items[i];
            if (row->kind == KNOCKOUT_LINK && row->weight == network->links.items[link].weight &&
                string_equal(row->network, network->name) &&
                (lists_name(row->name, name, any_rank) || lists_name(row->also, name, any_rank))) {
                found = row;
            }
        }
    }
    free(name);
    return found;
}

const Knockout *knockout_of_node(const Knockouts *knockouts, const Network *network, size_t node) {
    for (size_t i = 0; i < knockouts->rows.count; i++) {
        const Knockout *row = &knockouts->rows.items[i];
        if (row->kind == KNOCKOUT_NODE && string_equal(row->network, network->name) &&
            string_equal(row->name, network->nodes.items[node].name)) {
            return row;
        }
    }
    return NULL;
}

static bool is_spare(const Knockout *row) {
    return row != NULL && row->finding != FINDING_MATTERS;
}

static bool has_spare_end(const Knockouts *knockouts, const Network *network, const Link *link) {
    return is_spare(knockout_of_node(knockouts, network, link->from)) ||
           is_spare(knockout_of_node(knockouts, network, link->to));
}

bool knockouts_spare_link(const Knockouts *knockouts, const Network *network, size_t link) {
    const Link *asked = &network->links.items[link];
    bool is_between_spares = can_knock_out(asked) && has_spare_end(knockouts, network, asked);
    // A gene stays if any of its links is needed.
    for (size_t i = 0; is_between_spares && i < network->links.count; i++) {
        const Link *other = &network->links.items[i];
        is_between_spares =
            !links_share_gene(asked, other) || has_spare_end(knockouts, network, other);
    }
    return is_between_spares || is_spare(knockout_of_link(knockouts, network, link));
}

// A node that picks among its links counts them, so those stay.
static void remove_if_silent(Genome *genome, size_t network, size_t index) {
    Networks networks = genome_networks(genome);
    const Network *present = &networks.items[network];
    if (index < present->links.count) {
        const Link *link = &present->links.items[index];
        if (link->weight == 0 && link_is_removable(link) && !link_is_left_out(link) &&
            present->nodes.items[link->to].option_count == 0) {
            genome->world->genome.remove_link(genome, present, index);
        }
    }
    networks_free(&networks);
}

Genome *knockouts_prune(const Knockouts *knockouts, const Genome *genome) {
    Genome *pruned = genome_copy(genome);
    Networks networks = genome_networks(genome);
    for (size_t n = 0; n < networks.count; n++) {
        const Network *network = &networks.items[n];
        for (size_t i = network->links.count; i-- > 0;) {
            const Link *link = &network->links.items[i];
            if (link_is_removable(link) && knockouts_spare_link(knockouts, network, i)) {
                knock_out_link(pruned, n, i, link);
            }
        }
        for (size_t i = network->links.count; i-- > 0;) {
            remove_if_silent(pruned, n, i);
        }
    }
    networks_free(&networks);
    return pruned;
}
