#include "core/worlds/genome_edit.h"

#include "core/base/field_text.h"
#include "core/worlds/world.h"

static bool check_edit(const char *what, GeneRef gene, Range legal, double value,
                       Diagnostics *diagnostics) {
    if (!gene.editable) {
        diagnose_error(diagnostics, "%s is fixed by the world's rules", what);
        return false;
    }
    return range_require(legal, what, value, diagnostics);
}

bool genome_set_weight(Genome *genome, const Network *network, size_t link, double weight,
                       Diagnostics *diagnostics) {
    const Link *edited = &network->links.items[link];
    Text what = {0};
    text_append(&what, "the weight of ");
    network_link_name(network, link, &what);
    const bool is_legal =
        check_edit(text_string(&what), edited->gene, edited->legal, weight, diagnostics);
    text_free(&what);
    if (is_legal && weight != edited->weight) {
        genome->world->genome.set_weight(genome, network, link, weight);
    }
    return is_legal;
}

bool genome_add_link(Genome *genome, const Network *network, size_t from, size_t to, double weight,
                     Diagnostics *diagnostics) {
    if (!node_is_computed(&network->nodes.items[to])) {
        diagnose_error(diagnostics, "no link can lead to \"%s\", as it is an input",
                       network->nodes.items[to].name);
        return false;
    }
    return genome->world->genome.add_link(genome, network, from, to, weight, diagnostics);
}

bool genome_set_property(Genome *genome, const Network *network, size_t node, NodePropertyKind kind,
                         double value, Diagnostics *diagnostics) {
    const Node *edited = &network->nodes.items[node];
    const NodeProperty *property = &edited->properties[kind];
    if (property->name == NULL) {
        diagnose_error(diagnostics, "\"%s\" has no such property", edited->name);
        return false;
    }
    char *what = string_printf("the %s of %s", property->name, edited->name);
    const bool is_legal = check_edit(what, property->gene, property->legal, value, diagnostics);
    free(what);
    if (!is_legal || value == property->value) {
        return is_legal;
    }
    if (genome->world->genome.set_property != NULL) {
        genome->world->genome.set_property(genome, network, node, kind, value);
    } else {
        value_set_number(&genome->records.items[property->gene.record].genes[property->gene.field],
                         value);
    }
    return is_legal;
}

bool genome_remove_link(Genome *genome, const Network *network, size_t link,
                        Diagnostics *diagnostics) {
    if (!network->links.items[link].gene.editable) {
        diagnose_error(diagnostics, "this link is fixed by the world's rules");
        return false;
    }
    if (!link_is_removable(&network->links.items[link])) {
        diagnose_error(diagnostics, "this link cannot be removed, as its weight cannot be 0");
        return false;
    }
    genome->world->genome.remove_link(genome, network, link);
    return true;
}

// Takes the draft. If it passes its check, it becomes the genome; if not, its errors are passed on.
static bool adopt_if_valid(Genome *genome, Genome *draft, Diagnostics *diagnostics) {
    Diagnostics found = {0};
    const bool is_valid = genome_check(draft, &found);
    if (is_valid) {
        const Genome old = *genome;
        *genome = *draft;
        *draft = old;
    }
    for (size_t i = 0; i < found.count; i++) {
        if (found.items[i].severity == SEVERITY_ERROR) {
            LIST_PUSH(diagnostics, found.items[i]);
            found.items[i] = (Diagnostic){0};
        }
    }
    diagnostics_free(&found);
    genome_free(draft);
    return is_valid;
}

bool genome_set_gene(Genome *genome, size_t record, size_t field, const char *text,
                     Diagnostics *diagnostics) {
    Value value = {0};
    if (!field_parse(&genome_kind(genome, record)->genes.fields[field], text, &value,
                     diagnostics)) {
        return false;
    }
    if (value_equal(&value, &genome->records.items[record].genes[field])) {
        value_free(&value);
        return true;
    }
    Genome *draft = genome_copy(genome);
    if (genome->world->genome.follow_gene != NULL) {
        genome->world->genome.follow_gene(draft, record, field, &value);
    }
    value_free(&draft->records.items[record].genes[field]);
    draft->records.items[record].genes[field] = value;
    return adopt_if_valid(genome, draft, diagnostics);
}

static bool require_part(const RecordKind *kind, Diagnostics *diagnostics) {
    if (!kind->is_part) {
        diagnose_error(diagnostics, "a %s is no part of a body", kind->name);
    }
    return kind->is_part;
}

size_t genome_add_part(Genome *genome, size_t kind, Diagnostics *diagnostics) {
    if (!require_part(&genome->world->genome.kinds[kind], diagnostics)) {
        return NOT_FOUND;
    }
    Genome *draft = genome_copy(genome);
    const size_t record = genome->world->genome.add_part(draft, kind);
    return adopt_if_valid(genome, draft, diagnostics) ? record : NOT_FOUND;
}

bool genome_remove_part(Genome *genome, size_t record, Diagnostics *diagnostics) {
    if (!require_part(genome_kind(genome, record), diagnostics)) {
        return false;
    }
    genome->world->genome.remove_part(genome, record);
    return true;
}

bool genome_move_part(Genome *genome, size_t record, Vector point, Diagnostics *diagnostics) {
    if (!require_part(genome_kind(genome, record), diagnostics)) {
        return false;
    }
    genome->world->genome.move_part(genome, record, point);
    return true;
}
