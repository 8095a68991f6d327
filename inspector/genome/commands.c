#include "core/base/field_text.h"
#include "inspector/genome/state.h"

static void reply_with(CommandCall *call, const Gene *gene) {
    text_printf(&call->reply, "%s = ", gene->name);
    gene_append_value(inspector_of(call)->document, gene, &call->reply);
}

static bool run_gene(CommandCall *call) {
    Inspector *inspector = inspector_of(call);
    const Gene *gene = genes_require(panel_genes(inspector), call->arguments[0], call->diagnostics);
    if (gene == NULL) {
        return false;
    }
    if (call->count == 1) {
        reply_with(call, gene);
        text_append(&call->reply, ": ");
        gene_append_help(inspector->document, gene, &call->reply);
        return true;
    }
    Text value = {0}; // a formula needs no quotes
    for (size_t i = 1; i < call->count; i++) {
        text_printf(&value, "%s%s", i > 1 ? " " : "", call->arguments[i]);
    }
    const bool done = panel_set_gene(inspector, gene, text_string(&value), call->diagnostics);
    text_free(&value);
    Diagnostics renamed = {0}; // a part's new name is its genes' too
    gene = done ? genes_require(panel_genes(inspector), call->arguments[0], &renamed) : NULL;
    if (gene != NULL) {
        reply_with(call, gene);
    }
    diagnostics_free(&renamed);
    return done;
}

static bool run_genes(CommandCall *call) {
    Inspector *inspector = inspector_of(call);
    const Genes *genes = panel_genes(inspector);
    Text *filter = &inspector->genome_panel->filter;
    text_splice(filter, 0, filter->length, call->count > 0 ? call->arguments[0] : "");
    inspector->side = SIDE_GENOME;
    for (size_t i = 0; i < genes->all.count; i++) {
        if (gene_matches(&genes->all.items[i], text_string(filter))) {
            reply_with(call, &genes->all.items[i]);
            text_append(&call->reply, genes->all.items[i].edited ? " (edited)\n" : "\n");
        }
    }
    text_append(&call->reply, call->reply.length == 0 ? "no gene has that in its name" : "");
    return true;
}

static void offer_kinds(const Inspector *inspector, Words *names) {
    const GenomeType *type = &document_genome(inspector->document)->world->genome;
    for (size_t kind = 0; kind < type->kind_count; kind++) {
        if (type->kinds[kind].is_part) {
            LIST_PUSH(names, string_copy(type->kinds[kind].name));
        }
    }
}

static bool run_add_part(CommandCall *call) {
    Inspector *inspector = inspector_of(call);
    const GenomeType *type = &document_genome(inspector->document)->world->genome;
    Text known = {0};
    for (size_t kind = 0; kind < type->kind_count; kind++) {
        if (!type->kinds[kind].is_part) {
            continue;
        }
        if (string_equal_loosely(type->kinds[kind].name, call->arguments[0])) {
            text_free(&known);
            inspector->side = SIDE_GENOME;
            return panel_add_part(inspector, kind, call->diagnostics);
        }
        text_printf(&known, "%s%s", known.length > 0 ? ", " : "the kinds are ",
                    type->kinds[kind].name);
    }
    diagnostic_hint(
        diagnose_error(call->diagnostics, "no kind of part is named \"%s\"", call->arguments[0]),
        "%s", known.length > 0 ? known.bytes : "this world's creatures have no parts");
    text_free(&known);
    return false;
}

static bool is_part(const Inspector *inspector, const GeneGroup *group) {
    return group->record != NOT_FOUND &&
           genome_kind(document_genome(inspector->document), group->record)->is_part;
}

// The record that the first argument names, or NOT_FOUND after an error.
static size_t require_part(CommandCall *call) {
    const Inspector *inspector = inspector_of(call);
    const GeneGroup *group =
        genes_require_group(panel_genes(inspector), call->arguments[0], call->diagnostics);
    if (group != NULL && !is_part(inspector, group)) {
        diagnose_error(call->diagnostics, "\"%s\" is no part of the body", group->name);
        return NOT_FOUND;
    }
    return group != NULL ? group->record : NOT_FOUND;
}

static bool run_remove_part(CommandCall *call) {
    const size_t record = require_part(call);
    return record != NOT_FOUND && panel_remove_part(inspector_of(call), record, call->diagnostics);
}

static bool run_move_part(CommandCall *call) {
    const size_t record = require_part(call);
    Vector point = {0};
    return record != NOT_FOUND &&
           field_parse_number(&(Field){.name = "x"}, call->arguments[1], &point.x,
                              call->diagnostics) &&
           field_parse_number(&(Field){.name = "y"}, call->arguments[2], &point.y,
                              call->diagnostics) &&
           document_move_part(inspector_of(call)->document, record, point, EDIT_ALONE,
                              call->diagnostics);
}

static bool run_part(CommandCall *call) {
    const size_t record = require_part(call);
    if (record != NOT_FOUND) {
        panel_select_record(inspector_of(call), record);
        inspector_of(call)->side = SIDE_GENOME;
    }
    return record != NOT_FOUND;
}

static bool set_open(CommandCall *call, bool open) {
    Inspector *inspector = inspector_of(call);
    const Genes *genes = panel_genes(inspector);
    const GeneGroup *named =
        call->count > 0 ? genes_require_group(genes, call->arguments[0], call->diagnostics) : NULL;
    if (call->count > 0 && named == NULL) {
        return false;
    }
    for (size_t i = 0; i < genes->groups.count; i++) {
        if (named == NULL || named == &genes->groups.items[i]) {
            panel_set_open(inspector->genome_panel, &genes->groups.items[i], open);
        }
    }
    inspector->side = SIDE_GENOME;
    return true;
}

static bool run_fold(CommandCall *call) {
    return set_open(call, false);
}

static bool run_unfold(CommandCall *call) {
    return set_open(call, true);
}

static const WindowCommand COMMANDS[] = {
    {"gene", "NAME [VALUE]", "tell of a gene, or set it; angles are in degrees", 1, SIZE_MAX,
     run_gene},
    {"genes", "[TEXT]", "list the genes, or those with this in their name", 0, 1, run_genes},
    {"part", "NAME", "select a part of the body, and show its genes", 1, 1, run_part},
    {"add-part", "KIND", "add a part to the body", 1, 1, run_add_part},
    {"remove-part", "NAME", "remove a part, and the links that read it", 1, 1, run_remove_part},
    {"move-part", "NAME X Y", "move a part towards a point: X is ahead, Y to the right", 3, 3,
     run_move_part},
    {"fold", "[GROUP]", "fold a group of genes, or all", 0, 1, run_fold},
    {"unfold", "[GROUP]", "unfold a group of genes, or all", 0, 1, run_unfold},
};

CommandTable genome_commands(void) {
    return (CommandTable){COMMANDS, COUNT_OF(COMMANDS)};
}

static void offer_for_gene(const Inspector *inspector, const char *name, Words *candidates) {
    const Genes *genes = panel_genes(inspector);
    for (size_t i = 0; i < genes->all.count; i++) {
        const Gene *gene = &genes->all.items[i];
        if (name == NULL) {
            LIST_PUSH(candidates, string_copy(gene->name));
        } else if (gene->kind == GENE_OF_RECORD && string_equal_loosely(gene->name, name)) {
            static const char *const TRUTHS[] = {"true", "false", NULL};
            const Field *field = gene_field(inspector->document, gene);
            const char *const *choice = field->type == FIELD_BOOL ? TRUTHS : field->choices;
            for (; choice != NULL && *choice != NULL; choice++) {
                LIST_PUSH(candidates, string_copy(*choice));
            }
        }
    }
}

void genome_offer_words(const Inspector *inspector, char *const *before, size_t count,
                        Words *candidates) {
    if (inspector->document == NULL || count == 0) {
        return;
    }
    const bool folds = string_equal(before[0], "fold") || string_equal(before[0], "unfold");
    if (string_equal(before[0], "gene") && count <= 2) {
        offer_for_gene(inspector, count == 2 ? before[1] : NULL, candidates);
    } else if (string_equal(before[0], "add-part") && count == 1) {
        offer_kinds(inspector, candidates);
    } else if (count == 1 && (folds || string_ends_with(before[0], "part"))) {
        const Genes *genes = panel_genes(inspector);
        for (size_t i = 0; i < genes->groups.count; i++) {
            if (folds || is_part(inspector, &genes->groups.items[i])) {
                LIST_PUSH(candidates, string_copy(genes->groups.items[i].name));
            }
        }
    }
}
