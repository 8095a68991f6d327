// The ranking in the right panel, the bands on the network, and the commands.
#include "inspector/knockout/knockout.h"
#include "inspector/window/entries.h"

enum { MOST_LISTED = 200 };

static Color effect_color(const Ui *ui, const Knockout *row) {
    return row->effect.mean < 0 ? painter_edit_color(ui) : color_from_hex(0x1FA187);
}

void paint_knockouts(const Painter *painter) {
    const KnockoutView *view = painter->inspector->document->knockout;
    if (view == NULL || painter->inspector->side != SIDE_KNOCKOUT) {
        return;
    }
    const Network *network = painter->network;
    const size_t links = painter->layout->link_count;
    const double largest = fabs(view->result.rows.items[0].effect.mean);
    for (size_t i = 0; i < links + painter->layout->node_count; i++) {
        const Knockout *row = i < links ? knockout_of_link(&view->result, network, i)
                                        : knockout_of_node(&view->result, network, i - links);
        if (row == NULL || row->finding != FINDING_MATTERS) {
            continue;
        }
        const Color color = color_with_alpha(effect_color(painter->ui, row),
                                             0.2 + 0.4 * fmin(fabs(row->effect.mean) / largest, 1));
        if (i < links) {
            paint_colored_halo(painter, i, color);
        } else {
            const Box box = layout_node_box(painter->layout, i - links);
            ui_fill(painter->ui, rect_inset(painter_screen_rect(painter->camera, box), -5, -5), 9,
                    color);
        }
    }
}

static Item item_of(const Knockouts *result, const Network *network, const Knockout *row) {
    for (size_t i = 0; row->kind == KNOCKOUT_LINK && i < network->links.count; i++) {
        if (knockout_of_link(result, network, i) == row) {
            return (Item){ITEM_LINK, i};
        }
    }
    const size_t node = network_find_node(network, row->name);
    return row->kind == KNOCKOUT_NODE && node != NOT_FOUND ? (Item){ITEM_NODE, node} : (Item){0};
}

static void show_row(Inspector *inspector, Rect *area, size_t index) {
    const Document *document = inspector->document;
    const Knockout *row = &document->knockout->result.rows.items[index];
    const bool names_network = document->networks.count > 1 && row->network[0] != '\0';
    Text text = {0};
    text_printf(&text, "%s%s%s\n", names_network ? row->network : "", names_network ? ": " : "",
                row->kind == KNOCKOUT_PRUNED ? "All the others at once" : row->name);
    estimate_append(row->effect, &text);
    char *name = string_printf("knockout/%zu", index);
    const bool clicked = entries_show(inspector->ui, area, name, text.bytes,
                                      row->network[0] != '\0' ? "Select it" : NULL, false);
    for (size_t i = 0; clicked && i < document->networks.count; i++) {
        if (string_equal(document->networks.items[i].name, row->network)) {
            if (i != inspector->network) {
                inspector_show_network(inspector, i);
            }
            inspector->selected =
                item_of(&document->knockout->result, &document->networks.items[i], row);
        }
    }
    free(name);
    text_free(&text);
}

static void show_button(Inspector *inspector, Rect row) {
    Document *document = inspector->document;
    const bool is_pruned = knockout_is_pruned(document);
    if (!ui_button(inspector->ui, row,
                   (UiControl){.name = "knockout/prune",
                               .label = is_pruned ? "Restore" : "Prune",
                               .tip = "Remove what was not shown to matter, or bring it back"})) {
        return;
    }
    Diagnostics diagnostics = {0};
    if (is_pruned) {
        document_adopt(document, document->knockout->before_pruning);
        document->knockout->before_pruning = NULL;
    } else if (!knockout_prune(document, &diagnostics)) {
        ui_toast_diagnostics(inspector->ui, &diagnostics);
    }
    diagnostics_free(&diagnostics);
    inspector_follow_wiring(inspector);
}

void knockout_panel_show(Inspector *inspector, Rect rect) {
    static const char *const TITLES[] = {"These matter", "Unclear", "No effect",
                                         "Pruned, on fresh seeds"};
    Ui *ui = inspector->ui;
    const KnockoutView *view = inspector->document->knockout;
    if (view == NULL) {
        entries_note(ui, &rect,
                     "See which links matter. Run \"biotope knockout CREATURE -o result.csv\", and "
                     "type \"knockout result.csv\" in the command line below.");
        return;
    }
    show_button(inspector, rect_cut_top(&rect, UI_CONTROL_HEIGHT));
    rect_cut_top(&rect, UI_GAP);
    const bool is_stale =
        !knockout_is_pruned(inspector->document) &&
        genome_hash(document_genome(inspector->document)) != view->result.creature;
    char *note =
        string_printf("%sThe change in %s when each is %s, with a 95%% interval from %zu "
                      "seeds. A purple band is a fall, and a teal one a rise.",
                      is_stale ? "Measured before your edits. " : "", view->result.measure,
                      knockout_change_name(&view->result.rows.items[0]), view->result.replicates);
    entries_note(ui, &rect, note);
    free(note);
    Rect area = ui_scroll_begin(ui, rect, "knockouts");
    size_t section = NOT_FOUND;
    for (size_t i = 0; i < view->result.rows.count; i++) {
        const Knockout *row = &view->result.rows.items[i];
        const size_t own = row->kind == KNOCKOUT_PRUNED ? FINDING_COUNT : row->finding;
        if (i >= MOST_LISTED && own != FINDING_COUNT) {
            continue;
        }
        if (own != section) {
            ui_heading(ui, rect_cut_top(&area, UI_ROW_HEIGHT), TITLES[own]);
            section = own;
        }
        show_row(inspector, &area, i);
    }
    ui_scroll_end(ui, area);
}

static bool knockout_command(CommandCall *call) {
    Inspector *inspector = inspector_of(call);
    if (string_equal_loosely(call->arguments[0], "off")) {
        knockout_view_free(inspector->document->knockout);
        inspector->document->knockout = NULL;
        inspector->document->revision++;
        return true;
    }
    inspector->side = SIDE_KNOCKOUT;
    return knockout_open(inspector->document, call->arguments[0], call->diagnostics);
}

static bool prune_command(CommandCall *call) {
    const bool pruned = knockout_prune(inspector_of(call)->document, call->diagnostics);
    inspector_follow_wiring(inspector_of(call));
    return pruned;
}

static const WindowCommand COMMANDS[] = {
    {"knockout", "FILE|off", "mark the result of biotope knockout", 1, 1, knockout_command},
    {"prune", NULL, "remove what that result does not show to matter", 0, 0, prune_command},
};

const CommandTable KNOCKOUT_COMMANDS = {COMMANDS, COUNT_OF(COMMANDS)};
