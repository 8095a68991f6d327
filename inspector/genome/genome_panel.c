#include "core/base/numbers.h"
#include "inspector/genome/state.h"
#include "inspector/window/network_painter.h"
#include "inspector/window/value_row.h"

enum { INDENT = 14, NUMBER_WIDTH = 76, FIELD_HEIGHT = 26, TALLEST_TEXT = 220, SPACING = 3 };

// One frame of the panel. An edit waits for its end, as it makes the list of genes stale.
typedef struct Drawing {
    Inspector *inspector;
    Ui *ui;
    const Document *document;
    Rect visible;
    const Gene *edited;
    char *text;
    size_t removed;
} Drawing;

static bool shows(const Drawing *drawing, Rect rect) {
    return !rect_is_empty(rect_intersection(rect, drawing->visible));
}

static void propose(Drawing *drawing, const Gene *gene, const char *text) {
    free(drawing->text);
    drawing->edited = gene;
    drawing->text = string_copy(text);
}

static void mark_edited(Ui *ui, Vector centre, const char *name) {
    ui_disc(ui, centre, 3, painter_edit_color(ui));
    char *mark = string_printf("edited gene %s", name);
    ui_mark(ui, mark, rect_around(centre, 6, 6), NULL);
    free(mark);
}

static void show_label(const Drawing *drawing, Rect rect, const Gene *gene) {
    if (gene->edited) {
        mark_edited(drawing->ui, (Vector){rect.x - INDENT / 2.0, rect_centre(rect).y}, gene->name);
    }
    ui_label(drawing->ui, rect, gene->label, (UiStyle){0});
}

static void show_choice(Drawing *drawing, Rect rect, UiControl control, const Gene *gene) {
    UiChoices choices = {gene_field(drawing->document, gene)->choices, 0};
    while (choices.labels[choices.count] != NULL) {
        choices.count++;
    }
    size_t chosen = (size_t)gene_value(drawing->document, gene)->number;
    if (ui_dropdown(drawing->ui, rect, control, choices, &chosen)) {
        propose(drawing, gene, choices.labels[chosen]);
    }
}

// What shows is rounded, so a text that nobody changed must not be read back.
static void take_typed(Drawing *drawing, const Gene *gene, UiTyped typed, const char *shown) {
    if (typed.committed && !string_equal(typed.text, shown)) {
        propose(drawing, gene, typed.text);
    }
}

static void show_control(Drawing *drawing, Rect rect, UiControl control, const Gene *gene,
                         const char *shown) {
    Ui *ui = drawing->ui;
    const FieldType type = gene_field(drawing->document, gene)->type;
    const double number = gene_value(drawing->document, gene)->number;
    bool on = number != 0;
    if (type == FIELD_CHOICE) {
        show_choice(drawing, rect, control, gene);
    } else if (type == FIELD_COLOR) {
        take_typed(drawing, gene, ui_color_field(ui, rect, control, (uint32_t)number), shown);
    } else if (type != FIELD_BOOL) {
        take_typed(drawing, gene, ui_text_field(ui, rect, control, shown), shown);
    } else if (ui_toggle(ui, rect, control, &on)) {
        propose(drawing, gene, on ? "true" : "false");
    }
}

// A long choice takes a line of its own before it would be cut short.
static double control_width(const Drawing *drawing, const Gene *gene, const char *shown,
                            double room) {
    const double needed = ui_text_width(drawing->ui, shown, (UiStyle){0}) + 5 * UI_GAP;
    const double most = room - UI_GAP - ui_text_width(drawing->ui, gene->label, (UiStyle){0});
    return needed > most ? room : maths_max(needed, maths_min(room * 0.56, most));
}

static void show_field_gene(Drawing *drawing, Rect *area, UiControl control, const Gene *gene) {
    const Field *field = gene_field(drawing->document, gene);
    Text value = {0}, help = {0};
    gene_append_value(drawing->document, gene, &value);
    gene_append_help(drawing->document, gene, &help);
    const char *shown = text_string(&value);
    const bool is_long =
        field->type == FIELD_TEXT && (!field->required || strchr(shown, '\n') != NULL);
    const double width = is_long ? area->width : control_width(drawing, gene, shown, area->width);
    const double height =
        is_long
            ? maths_min(ui_text_area_height(drawing->ui, width, control.name, shown), TALLEST_TEXT)
            : FIELD_HEIGHT;
    Rect label = rect_cut_top(area, FIELD_HEIGHT);
    const Rect place =
        width < area->width ? rect_cut_right(&label, width) : rect_cut_top(area, height);
    if (shows(drawing, label) || shows(drawing, place)) {
        show_label(drawing, label, gene);
        if (is_long) {
            take_typed(drawing, gene, ui_text_area(drawing->ui, place, control, shown), shown);
        } else {
            show_control(drawing, place, control, gene, shown);
        }
    }
    rect_cut_top(area, SPACING);
    section_note(drawing->ui, area, text_string(&help));
    text_free(&value);
    text_free(&help);
}

static void show_number_gene(Drawing *drawing, Rect row, UiControl control, const Gene *gene) {
    const Range legal = gene_range(drawing->document, gene);
    double number = gene_number(drawing->document, gene);
    if (ui_number_field(drawing->ui, rect_cut_right(&row, NUMBER_WIDTH), control,
                        (UiRange){legal.low, legal.high, legal.step}, &number)) {
        propose(drawing, gene, number_exact(number).text);
    }
    show_label(drawing, row, gene);
}

static void show_gene(Drawing *drawing, Rect *area, const Gene *gene) {
    const Rect row = rect_cut_top(area, gene->kind != GENE_OF_RECORD ? FIELD_HEIGHT + SPACING : 0);
    if (gene->kind != GENE_OF_RECORD && !shows(drawing, row)) {
        return;
    }
    char *name = string_printf("gene %s", gene->name);
    if (gene->kind == GENE_OF_RECORD) {
        show_field_gene(drawing, area, (UiControl){.name = name}, gene);
    } else {
        show_number_gene(drawing, (Rect){row.x, row.y, row.width, FIELD_HEIGHT},
                         (UiControl){.name = name}, gene);
    }
    free(name);
}

static void show_heading(Drawing *drawing, Rect row, const GeneGroup *group, bool open) {
    Ui *ui = drawing->ui;
    Inspector *inspector = drawing->inspector;
    const bool is_part = group->record != NOT_FOUND &&
                         genome_kind(document_genome(drawing->document), group->record)->is_part;
    char *name = string_printf("group %s", group->name);
    const bool selected = is_part && group->record == panel_selected_record(inspector);
    if (ui_row(ui, row, (UiControl){.name = name, .tip = group->help, .selected = selected})) {
        panel_set_open(inspector->genome_panel, group, !open);
        if (is_part && !open) {
            panel_select_record(inspector, group->record);
        }
    }
    free(name);
    name = string_printf("remove %s", group->name);
    if (is_part &&
        ui_button(ui, rect_cut_right(&row, UI_CONTROL_HEIGHT),
                  (UiControl){.name = name, .tip = "Remove this part", .icon = UI_ICON_CLOSE})) {
        drawing->removed = group->record;
    }
    free(name);
    const UiStyle muted = {.size = UI_TEXT_SMALL, .color = ui_theme(ui)->muted};
    ui_icon(ui, open ? UI_ICON_CHEVRON_DOWN : UI_ICON_CHEVRON_RIGHT,
            rect_centre(rect_cut_left(&row, INDENT + 4)), muted.color);
    char *kind =
        group->record != NOT_FOUND
            ? string_copy(group->kind)
            : string_copy(number_counted((int64_t)(group->end - group->first), "gene").text);
    ui_label(ui, rect_cut_right(&row, ui_text_width(ui, kind, muted) + UI_GAP / 2.0), kind, muted);
    free(kind);
    const Rect dot = rect_cut_right(&row, INDENT);
    if (group->edited) {
        mark_edited(ui, rect_centre(dot), group->name);
    }
    ui_heading(ui, row, group->name);
}

// Says once for all of a network's weights what a part says for each gene.
static void show_group_note(const Drawing *drawing, Rect *area, const GeneGroup *group,
                            const Genes *genes) {
    Text note = {0};
    text_append(&note, group->help != NULL ? group->help : group->kind);
    if (group->record == NOT_FOUND) {
        text_append(&note, "; ");
        gene_append_help(drawing->document, &genes->all.items[group->end - 1], &note);
    }
    section_note(drawing->ui, area, text_string(&note));
    text_free(&note);
}

// Returns whether the filter left anything of it.
static bool show_group(Drawing *drawing, Rect *content, const GeneGroup *group,
                       const Genes *genes) {
    GenomePanel *panel = drawing->inspector->genome_panel;
    const char *filter = text_string(&panel->filter);
    size_t first = group->first;
    while (first < group->end && !gene_matches(&genes->all.items[first], filter)) {
        first++;
    }
    if (first == group->end && (*filter != '\0' || group->record == 0)) {
        return false;
    }
    const bool followed = panel->reveals > 0 && group->record == panel->followed;
    if (followed) {
        panel_set_open(panel, group, true);
    }
    const bool open = *filter != '\0' || panel_is_open(panel, group);
    const Rect heading = rect_cut_top(content, UI_CONTROL_HEIGHT);
    if (shows(drawing, heading)) {
        show_heading(drawing, heading, group, open);
    }
    Rect area = *content;
    rect_cut_left(&area, INDENT + 4);
    if (open && group->record != 0 && *filter == '\0') {
        show_group_note(drawing, &area, group, genes);
    }
    for (size_t i = first; open && i < group->end; i++) {
        if (gene_matches(&genes->all.items[i], filter)) {
            show_gene(drawing, &area, &genes->all.items[i]);
        }
    }
    rect_cut_top(content, area.y - content->y);
    if (followed) {
        ui_scroll_reveal(drawing->ui,
                         (Rect){heading.x, heading.y, heading.width, content->y - heading.y});
    }
    return true;
}

static void show_tools(Inspector *inspector, Rect row) {
    Ui *ui = inspector->ui;
    const GenomeType *type = &document_genome(inspector->document)->world->genome;
    const char **labels = NEW_ARRAY(const char *, type->kind_count);
    size_t *kinds = NEW_ARRAY(size_t, type->kind_count);
    size_t count = 0;
    for (size_t kind = 0; kind < type->kind_count; kind++) {
        labels[count] = type->kinds[kind].name;
        kinds[count] = kind;
        count += type->kinds[kind].is_part;
    }
    if (count > 0) {
        const UiControl add = {
            .name = "add-part", .label = "Part", .tip = "Add a part", .icon = UI_ICON_PLUS};
        const size_t chosen = ui_menu(ui, rect_cut_right(&row, ui_button_width(ui, add)), add,
                                      (UiChoices){labels, count});
        rect_cut_right(&row, UI_GAP);
        Diagnostics diagnostics = {0};
        if (chosen != NOT_FOUND) {
            panel_add_part(inspector, kinds[chosen], &diagnostics);
        }
        ui_toast_diagnostics(ui, &diagnostics);
    }
    free(labels);
    free(kinds);
    Text *filter = &inspector->genome_panel->filter;
    const UiTyped typed = ui_text_field(
        ui, row, (UiControl){.name = "find-gene", .label = "Find a gene", .icon = UI_ICON_SEARCH},
        text_string(filter));
    if (typed.changed || typed.cancelled) {
        text_splice(filter, 0, filter->length, typed.cancelled ? "" : typed.text);
    }
}

static void follow_selection(Inspector *inspector) {
    GenomePanel *panel = inspector->genome_panel;
    const size_t selected = panel_selected_record(inspector);
    if (selected != panel->followed) {
        panel->followed = selected;
        panel->reveals = selected != NOT_FOUND ? 2 : 0; // the list learns its height a frame late
    } else if (panel->reveals > 0) {
        panel->reveals--;
    }
    if (panel->reveals > 0) {
        ui_request_frame(inspector->ui);
    }
}

void genome_panel_show(Inspector *inspector, Rect rect) {
    Ui *ui = inspector->ui;
    show_tools(inspector, rect_cut_top(&rect, UI_CONTROL_HEIGHT));
    rect_cut_top(&rect, UI_GAP);
    follow_selection(inspector);
    // A little more than shows, so that Tab can go on to it.
    Drawing drawing = {inspector, ui, inspector->document,
                       rect_inset(rect, 0, -4 * UI_CONTROL_HEIGHT), .removed = NOT_FOUND};
    const Genes *genes = panel_genes(inspector);
    Rect content = ui_scroll_begin(ui, rect, "genes");
    bool any = false;
    for (size_t i = 0; i < genes->groups.count; i++) {
        any = show_group(&drawing, &content, &genes->groups.items[i], genes) || any;
    }
    if (!any) {
        section_note(drawing.ui, &content, "No gene has that in its name.");
    }
    ui_scroll_end(ui, content);

    Diagnostics diagnostics = {0};
    if (drawing.edited != NULL &&
        !panel_set_gene(inspector, drawing.edited, drawing.text, &diagnostics)) {
        ui_field_reject_for(ui, &diagnostics);
    } else if (drawing.edited == NULL && drawing.removed != NOT_FOUND) {
        panel_remove_part(inspector, drawing.removed, &diagnostics);
    }
    ui_toast_diagnostics(ui, &diagnostics);
    free(drawing.text);
}
