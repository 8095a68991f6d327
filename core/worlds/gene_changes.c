#include "core/worlds/gene_changes.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "core/network/evaluate.h"
#include "core/worlds/world.h"

#include <math.h>

enum { SHOWN_DIGITS = 6, ALL_DIGITS = 17 };

static const double SAME_ANGLE = 1e-12; // "30deg" and its radians may differ in their last bits

GeneChange *gene_changes_add(GeneChanges *changes, const char *place, const char *gene,
                             const char *before, const char *after) {
    const ChangeKind kind = before == NULL  ? CHANGE_ADDED
                            : after == NULL ? CHANGE_REMOVED
                                            : CHANGE_VALUE;
    LIST_PUSH(&changes->list,
              (GeneChange){kind, string_copy(place), string_copy(gene), string_copy(before),
                           string_copy(after), NOT_FOUND, NOT_FOUND, NOT_FOUND, false});
    return &changes->list.items[changes->list.count - 1];
}

GeneChange *gene_changes_add_numbers(GeneChanges *changes, const char *place, const char *gene,
                                     double before, double after) {
    int digits = SHOWN_DIGITS;
    while (digits < ALL_DIGITS && number_round(before, digits) == number_round(after, digits)) {
        digits++;
    }
    return gene_changes_add(changes, place, gene, number_rounded(before, digits).text,
                            number_rounded(after, digits).text);
}

void gene_changes_free(GeneChanges *changes) {
    for (size_t i = 0; i < changes->list.count; i++) {
        const GeneChange *change = &changes->list.items[i];
        free(change->place);
        free(change->gene);
        free(change->before);
        free(change->after);
    }
    LIST_FREE(&changes->list);
}

void gene_change_describe(const GeneChange *change, Text *out) {
    const bool has_place = change->place[0] != '\0';
    text_printf(out, "%s: ", has_place ? change->place : change->gene);
    const char *gene = has_place ? change->gene : "";
    const char *blank = gene[0] != '\0' ? " " : "";
    if (change->kind == CHANGE_VALUE) {
        text_printf(out, "%s%s%s -> %s", gene, blank, change->before, change->after);
        return;
    }
    const char *value = change->kind == CHANGE_ADDED ? change->after : change->before;
    text_printf(out, "%s%s%s%s%s", change->kind == CHANGE_ADDED ? "added" : "removed",
                value[0] != '\0' ? ", " : "", gene, blank, value);
}

typedef struct Finder {
    const Genome *before, *after;
    const NetworkMatches *matches;
    GeneChanges *changes;
} Finder;

static bool holds_weights(const Network *network, size_t record, size_t field) {
    for (size_t i = 0; i < network->links.count; i++) {
        const GeneRef gene = network->links.items[i].gene;
        if (gene.editable && gene.record == record && gene.field == field) {
            return true;
        }
    }
    return false;
}

// A text of weights, such as a formula, is told link by link.
static bool is_told_by_links(const Finder *finder, size_t old, size_t now, size_t field) {
    for (size_t i = 0; i < finder->matches->count; i++) {
        const NetworkMatch *match = &finder->matches->items[i];
        if (holds_weights(match->before, old, field) || holds_weights(match->after, now, field)) {
            return true;
        }
    }
    return false;
}

// Whether the gene is a plain number, which is told under its own name and not as a link's.
static bool is_plain(const Genome *genome, GeneRef gene) {
    if (!gene.editable || gene.record == NOT_FOUND) {
        return false;
    }
    const RecordKind *kind = genome_kind(genome, gene.record);
    return (gene.record == 0 || kind->is_part) && kind->genes.fields[gene.field].type != FIELD_TEXT;
}

static bool values_differ(const Field *field, const Value *a, const Value *b) {
    if (field->type == FIELD_TEXT) {
        return !string_equal(value_text(a), value_text(b));
    }
    return field->type == FIELD_ANGLE ? fabs(a->number - b->number) > SAME_ANGLE
                                      : a->number != b->number;
}

static void compare_gene(const Finder *finder, const char *place, size_t old, size_t now,
                         size_t index) {
    const Field *field = &genome_kind(finder->after, now)->genes.fields[index];
    const Value *a = &finder->before->records.items[old].genes[index];
    const Value *b = &finder->after->records.items[now].genes[index];
    const bool had = genome_gene_applies(finder->before, old, index);
    const bool has = genome_gene_applies(finder->after, now, index);
    const bool is_weight = is_told_by_links(finder, old, now, index);
    if ((had == has && (!has || !values_differ(field, a, b))) ||
        (field->type == FIELD_TEXT && (is_weight || now > 0))) {
        return;
    }
    Text before = {0};
    Text after = {0};
    field_display(field, a, &before);
    field_display(field, b, &after);
    if (had && has && string_equal(before.bytes, after.bytes)) {
        gene_changes_add_numbers(finder->changes, place, field->name, a->number, b->number);
    } else {
        gene_changes_add(finder->changes, place, field->name, had ? text_string(&before) : NULL,
                         has ? text_string(&after) : NULL);
    }
    finder->changes->list.items[finder->changes->list.count - 1].is_wiring = is_weight;
    text_free(&before);
    text_free(&after);
}

static const char *part_name(const Genome *genome, size_t record) {
    const size_t id = fields_find(&genome_kind(genome, record)->genes, "id");
    return id != NOT_FOUND ? value_text(&genome->records.items[record].genes[id]) : "";
}

static Pairing pair_parts(const Genome *before, const Genome *after) {
    const Pairing pairing = pairing_new(before->records.count, after->records.count);
    pairing_join(pairing, 0, 0);
    for (int loose = 0; loose < 2; loose++) {
        for (size_t j = 1; j < after->records.count; j++) {
            for (size_t i = 1; i < before->records.count && pairing.to_before[j] == NOT_FOUND;
                 i++) {
                if (genome_kind(after, j)->is_part && pairing.to_after[i] == NOT_FOUND &&
                    genome_kind(before, i) == genome_kind(after, j) &&
                    (loose ? string_equal_loosely : string_equal)(part_name(before, i),
                                                                  part_name(after, j))) {
                    pairing_join(pairing, i, j);
                }
            }
        }
    }
    return pairing;
}

static char *part_place(const Genome *genome, size_t record) {
    return record == 0 ? string_copy("")
                       : string_printf("%s %s", genome_kind(genome, record)->name,
                                       part_name(genome, record));
}

static void add_lone_part(const Finder *finder, const Genome *genome, size_t record,
                          ChangeKind change) {
    const RecordKind *kind = genome_kind(genome, record);
    Text genes = {0};
    for (size_t i = 0; i < kind->genes.count; i++) {
        const Field *field = &kind->genes.fields[i];
        const Value *value = &genome->records.items[record].genes[i];
        if (field->type != FIELD_TEXT && value->number != field->initial) {
            text_printf(&genes, "%s%s ", genes.length > 0 ? ", " : "", field->name);
            field_display(field, value, &genes);
        }
    }
    char *place = part_place(genome, record);
    gene_changes_add(finder->changes, place, "",
                     change == CHANGE_ADDED ? NULL : text_string(&genes),
                     change == CHANGE_ADDED ? text_string(&genes) : NULL);
    free(place);
    text_free(&genes);
}

// Records that are neither the creature nor a part are told by the networks, or by their world.
static void compare_records(const Finder *finder) {
    Pairing parts = pair_parts(finder->before, finder->after);
    for (size_t now = 0; now < finder->after->records.count; now++) {
        const RecordKind *kind = genome_kind(finder->after, now);
        if (parts.to_before[now] != NOT_FOUND) {
            char *place = part_place(finder->after, now);
            for (size_t i = 0; i < kind->genes.count; i++) {
                compare_gene(finder, place, parts.to_before[now], now, i);
            }
            free(place);
        } else if (kind->is_part) {
            add_lone_part(finder, finder->after, now, CHANGE_ADDED);
        }
    }
    for (size_t old = 1; old < finder->before->records.count; old++) {
        if (parts.to_after[old] == NOT_FOUND && genome_kind(finder->before, old)->is_part) {
            add_lone_part(finder, finder->before, old, CHANGE_REMOVED);
        }
    }
    pairing_free(&parts);
}

// Among several networks, a place begins with the name of its own.
static Text begin_place(const Finder *finder, const Network *network) {
    Text place = {0};
    if (finder->matches->count > 1) {
        text_printf(&place, "%s ", network->name);
    }
    return place;
}

static void locate(GeneChange *change, size_t network, size_t node, size_t link) {
    change->network = network;
    change->node = node;
    change->link = link;
    change->is_wiring = true;
}

static Text node_place(const Finder *finder, const Network *network, const Node *node) {
    Text place = begin_place(finder, network);
    text_printf(&place, "%s %s", node->kind, node->name);
    return place;
}

static void compare_node(const Finder *finder, size_t index, size_t node) {
    const NetworkMatch *match = &finder->matches->items[index];
    const Node *now = &match->after->nodes.items[node];
    const size_t old = match->nodes.to_before[node];
    Text place = node_place(finder, match->after, now);
    if (old == NOT_FOUND && now->number != NOT_FOUND) {
        GeneChange *change = gene_changes_add(finder->changes, place.bytes, "", NULL, "");
        locate(change, index, node, NOT_FOUND);
        change->is_wiring = now->role == NODE_INNER;
    }
    for (size_t i = 0; i < PROPERTY_COUNT; i++) {
        const NodeProperty *property = &now->properties[i];
        const double before = old != NOT_FOUND ? match->before->nodes.items[old].properties[i].value
                                               : property->initial;
        if (property->name != NULL && before != property->value &&
            (old != NOT_FOUND || property->gene.editable) &&
            !is_plain(finder->after, property->gene)) {
            GeneChange *change = gene_changes_add_numbers(finder->changes, place.bytes,
                                                          property->name, before, property->value);
            locate(change, index, node, NOT_FOUND);
            // The settings of receptors and muscles are read by the body.
            change->is_wiring = now->role == NODE_INNER || now->role == NODE_CHOICE;
        }
    }
    text_free(&place);
}

static Text link_place(const Finder *finder, const Network *network, size_t link) {
    Text place = begin_place(finder, network);
    text_append(&place, "link ");
    network_link_name(network, link, &place);
    return place;
}

static void compare_link(const Finder *finder, size_t index, size_t link) {
    static const char *const READS[] = {"the last step's value", "this step's value"};
    const NetworkMatch *match = &finder->matches->items[index];
    const Link *now = &match->after->links.items[link];
    const size_t partner = match->links.to_before[link];
    const Link *old = partner != NOT_FOUND ? &match->before->links.items[partner] : now;
    const ChangeKind kind =
        is_plain(finder->after, now->gene) ? CHANGE_NONE : match_link_change(match, link);
    const bool fresh = link_is_fresh(match->after, now);
    const bool is_reordered = partner != NOT_FOUND && link_is_fresh(match->before, old) != fresh;
    if (kind == CHANGE_NONE && !is_reordered) {
        return;
    }
    Text place = link_place(finder, match->after, link);
    const NumberText weight =
        number_rounded(kind == CHANGE_ADDED ? now->weight : old->weight, SHOWN_DIGITS);
    if (kind != CHANGE_NONE) {
        locate(kind == CHANGE_VALUE ? gene_changes_add_numbers(finder->changes, place.bytes,
                                                               "weight", old->weight, now->weight)
                                    : gene_changes_add(finder->changes, place.bytes, "weight",
                                                       kind == CHANGE_ADDED ? NULL : weight.text,
                                                       kind == CHANGE_ADDED ? weight.text : NULL),
               index, NOT_FOUND, link);
    }
    if (is_reordered) {
        locate(gene_changes_add(finder->changes, place.bytes, "reads", READS[!fresh], READS[fresh]),
               index, NOT_FOUND, link);
    }
    text_free(&place);
}

static void add_what_is_gone(const Finder *finder, const NetworkMatch *match) {
    const Network *network = match->before;
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        if (match->nodes.to_after[i] == NOT_FOUND && node->number != NOT_FOUND) {
            Text place = node_place(finder, network, node);
            gene_changes_add(finder->changes, place.bytes, "", "", NULL)->is_wiring =
                node->role == NODE_INNER;
            text_free(&place);
        }
    }
    for (size_t i = 0; i < network->links.count; i++) {
        const Link *link = &network->links.items[i];
        if (match_link_is_gone(match, i) && !is_plain(finder->before, link->gene)) {
            Text place = link_place(finder, network, i);
            gene_changes_add(finder->changes, place.bytes, "weight",
                             number_rounded(link->weight, SHOWN_DIGITS).text, NULL)
                ->is_wiring = true;
            text_free(&place);
        }
    }
}

GeneChanges gene_changes_find(const Genome *before, const Genome *after,
                              const NetworkMatches *matches) {
    GeneChanges changes = {0};
    const Finder finder = {before, after, matches, &changes};
    compare_records(&finder);
    if (after->world->genome.compare_bodies != NULL) {
        after->world->genome.compare_bodies(before, after,
                                            matches->count > 0 ? matches->items : NULL, &changes);
    }
    for (size_t i = 0; i < matches->count; i++) {
        const NetworkMatch *match = &matches->items[i];
        for (size_t node = 0; node < match->after->nodes.count; node++) {
            compare_node(&finder, i, node);
        }
        for (size_t link = 0; link < match->after->links.count; link++) {
            compare_link(&finder, i, link);
        }
        add_what_is_gone(&finder, match);
    }
    return changes;
}
