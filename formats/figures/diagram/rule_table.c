#include "formats/figures/diagram/rule_table.h"

enum { MOST_SWITCHES = 6 }; // a truth table has 64 bits

typedef struct Rules {
    const DiagramPanel *panel;
    size_t switches[MOST_SWITCHES];
    uint32_t switch_count;
    uint32_t shown; // a bit for each switch that has a column
    WordTable table;
} Rules;

// All the situations in which the `fixed` switches have these values.
typedef struct Situations {
    uint32_t fixed, values;
} Situations;

static bool is_chosen(const Node *node, uint32_t situation) {
    return node->activation == ACTIVATION_TABLE && (node->truth_table >> situation & 1) != 0;
}

static bool switch_matters(const Rules *rules, Situations among, uint32_t bit) {
    const Network *network = &rules->panel->network;
    for (uint32_t situation = 0; situation < 1U << rules->switch_count; situation++) {
        for (size_t i = 0; (situation & among.fixed) == among.values && i < network->nodes.count;
             i++) {
            const Node *node = &network->nodes.items[i];
            if (is_chosen(node, situation) != is_chosen(node, situation ^ bit)) {
                return true;
            }
        }
    }
    return false;
}

static void add_row(Rules *rules, Situations among) {
    const DiagramPanel *panel = rules->panel;
    bool holds_now = true;
    for (uint32_t i = 0; i < rules->switch_count; i++) {
        const bool is_on = (among.values >> i & 1) != 0;
        const bool is_fixed = (among.fixed >> i & 1) != 0;
        const NodeMark *mark = &panel->nodes[rules->switches[i]];
        holds_now &= !is_fixed || !mark->has_value || (mark->value != 0) == is_on;
        if ((rules->shown >> i & 1) != 0) {
            const char *value = is_on ? "yes" : "no";
            word_table_add(&rules->table, is_fixed ? value : "either", false);
        }
    }
    if (rules->shown == 0) {
        word_table_add(&rules->table, "always", false);
    }
    Text choices = {0};
    bool marked = false;
    for (size_t i = 0; i < panel->network.nodes.count; i++) {
        const Node *node = &panel->network.nodes.items[i];
        if (is_chosen(node, among.values)) {
            text_printf(&choices, "%s%s", choices.length > 0 ? " or " : "", node->title);
            marked |= panel->nodes[i].emphasis == EMPHASIS_MARKED;
        }
    }
    word_table_add(&rules->table, choices.length > 0 ? choices.bytes : "–", marked && holds_now);
    text_free(&choices);
}

static void add_rows(Rules *rules, Situations among) {
    for (uint32_t bit = 1; bit < 1U << rules->switch_count; bit <<= 1) {
        if ((among.fixed & bit) == 0 && switch_matters(rules, among, bit)) {
            add_rows(rules, (Situations){among.fixed | bit, among.values | bit});
            add_rows(rules, (Situations){among.fixed | bit, among.values});
            return;
        }
    }
    add_row(rules, among);
}

WordTable rule_table(const DiagramPanel *panel) {
    const Network *network = &panel->network;
    Rules rules = {.panel = panel};
    for (size_t i = 0; i < network->nodes.count && rules.switch_count < MOST_SWITCHES; i++) {
        if (network->nodes.items[i].role == NODE_SWITCH) {
            rules.switches[rules.switch_count++] = i;
        }
    }
    const char *heads[MOST_SWITCHES] = {"situation"};
    size_t count = 0;
    for (uint32_t i = 0; i < rules.switch_count; i++) {
        if (switch_matters(&rules, (Situations){0}, 1U << i)) {
            rules.shown |= 1U << i;
            heads[count++] = network->nodes.items[rules.switches[i]].title;
        }
    }
    rules.table.columns = count > 0 ? count + 1 : 2;
    for (size_t i = 0; i + 1 < rules.table.columns; i++) {
        word_table_add(&rules.table, heads[i], false);
    }
    word_table_add(&rules.table, "choice", false);
    add_rows(&rules, (Situations){0});
    return rules.table;
}

WordTable gene_table(const Diagram *diagram) {
    bool has_changes = false;
    for (size_t i = 0; i < diagram->genes.count; i++) {
        has_changes |= diagram->genes.items[i].old_value != NULL;
    }
    WordTable table = {.columns = has_changes ? 3 : 2};
    word_table_add(&table, "gene", false);
    if (has_changes) {
        word_table_add(&table, "before", false);
    }
    word_table_add(&table, has_changes ? "after" : "value", false);
    for (size_t i = 0; i < diagram->genes.count; i++) {
        const DiagramGene *gene = &diagram->genes.items[i];
        word_table_add(&table, gene->name, gene->old_value != NULL);
        if (has_changes) {
            word_table_add(&table, gene->old_value != NULL ? gene->old_value : gene->value, false);
        }
        word_table_add(&table, gene->value, false);
    }
    return table;
}
