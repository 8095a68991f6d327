// The selected body: its portrait, what can be done with it, and its values.
#include "core/base/numbers.h"
#include "formats/figures/scene/scene_painter.h"
#include "viewer/creatures/tools.h"
#include "viewer/panels/rows.h"

#include <inttypes.h>

enum { PORTRAIT_HEIGHT = 84, FIND_WIDTH = 92 };

static void paint_portrait(Viewer *viewer, Rect rect, const Genome *genome) {
    Ui *ui = viewer->ui;
    const Box area = {rect.x + UI_GAP, rect.y + UI_GAP, rect.x + rect.width - UI_GAP,
                      rect.y + rect.height - UI_GAP};
    // Its size is known only once it is drawn, so it is drawn in full detail.
    const Viewport viewport = {.visible = {-1e9, -1e9, 1e9, 1e9},
                               .pixels_per_unit = 100,
                               .palette = viewer->sight.palette,
                               .dark = ui_theme(ui)->dark};
    Scene scene = {0};
    genome->world->genome.portrait(genome, &viewport, &scene);
    scene.background = (Color){0};
    ui_fill(ui, rect, UI_RADIUS, viewer->stage.scene.background);
    ui_outline(ui, rect, UI_RADIUS, 1, ui_theme(ui)->border);
    scene_paint(ui_cairo(ui), &scene, scene_transform_fitting(scene_bounds(&scene), area), area);
    ui_mark(ui, "portrait", rect, NULL);
    scene_free(&scene);
}

// Its key is bound by the menu.
static void show_button(Viewer *viewer, Rect *row, size_t left, UiControl control,
                        const char *line) {
    const double width = floor((row->width - (double)(left - 1) * UI_GAP) / (double)left);
    if (ui_button(viewer->ui, rect_cut_left(row, width), control)) {
        viewer_do(viewer, line);
    }
    rect_cut_left(row, UI_GAP);
}

static void show_buttons(Viewer *viewer, Rect *content) {
    const Selection *selection = &viewer->selection;
    const bool none = selection->id == 0;
    const bool no_creature = !selection_is_creature(selection);
    const bool no_life = selection->present && selection->body.genotype == NULL;
    Rect row = rect_cut_top(content, UI_CONTROL_HEIGHT);
    show_button(viewer, &row, 4,
                (UiControl){"inspect", "Inspect", "Open its network, in step with the timeline\tI",
                            .primary = true, .disabled = no_creature},
                "inspect");
    show_button(
        viewer, &row, 3,
        (UiControl){"why", "Why?", "Explain its decision at this tick\tY", .disabled = no_creature},
        "why");
    show_button(viewer, &row, 2,
                (UiControl){"follow", "Follow", "Keep the selection in the centre\tC",
                            .disabled = none, .selected = selection->followed},
                "follow");
    show_button(viewer, &row, 1,
                (UiControl){"senses", "Senses", "Draw its trail and what it senses\tV",
                            .disabled = none, .selected = selection->traced},
                "senses");
    rect_cut_top(content, UI_GAP);
    if (none || solo_is_on(&viewer->solo)) {
        return;
    }
    row = rect_cut_top(content, UI_CONTROL_HEIGHT);
    show_button(viewer, &row, 3,
                (UiControl){"birth", "Birth", "Go to its birth\t,", .disabled = no_life}, "birth");
    show_button(
        viewer, &row, 2,
        (UiControl){"death", "Death", "Go to the last tick of its life\t.", .disabled = no_life},
        "death");
    show_button(viewer, &row, 1,
                (UiControl){"save-creature", "Save…", "Save it as XML", .disabled = no_creature},
                "save-creature");
    rect_cut_top(content, UI_GAP);
}

static void show_finder(Viewer *viewer, Rect row) {
    Ui *ui = viewer->ui;
    if (viewer->creatures->wants_find) {
        ui_focus(ui, "find");
        viewer->creatures->wants_find = false;
    }
    const UiTyped typed =
        ui_text_field(ui, rect_cut_left(&row, FIND_WIDTH),
                      (UiControl){"find", "Find an id", .tip = "Find a creature by its id\t/"}, "");
    if (typed.entered && typed.text != NULL && typed.text[0] != '\0') {
        Text line = {0};
        words_append_quoted(&line, "find");
        words_append_quoted(&line, typed.text);
        viewer_do(viewer, line.bytes);
        text_free(&line);
    }
    rect_cut_left(&row, UI_GAP);
    if (ui_button_left(
            ui, &row,
            (UiControl){"best", "Best",
                        .tip = "Select the fittest, or the one with the most children\tB"})) {
        viewer_do(viewer, "select best");
    }
    show_button(viewer, &row, 1,
                (UiControl){"colour-by", "Colour by…", "Colour creatures by a field or gene\tK",
                            .selected = viewer->sight.color_by[0] != '\0'},
                "colour-by");
}

static void show_heading(Viewer *viewer, Rect row) {
    Ui *ui = viewer->ui;
    Selection *selection = &viewer->selection;
    const bool may_choose = !solo_is_on(&viewer->solo);
    if (may_choose && selection->id != 0 &&
        ui_button_right(
            ui, &row,
            (UiControl){.name = "deselect", .tip = "Select nothing\tEsc", .icon = UI_ICON_CLOSE})) {
        viewer_do(viewer, "select none");
    }
    char *id = string_printf("%" PRId64, selection->id);
    char *title = !may_choose          ? string_printf("genotype %" PRId64, viewer->solo.genotype)
                  : selection->id == 0 ? string_copy("No selection")
                                       : string_printf("%s %s", selection->body.kind, id);
    if (title[0] >= 'a' && title[0] <= 'z') {
        title[0] = (char)(title[0] - 'a' + 'A');
    }
    ui_label(ui, row, title, (UiStyle){.font = UI_FONT_BOLD, .size = UI_TEXT_LARGE});
    ui_mark(ui, "selected", row, id);
    free(title);
    free(id);
}

static void show_section(Ui *ui, Rect *content, const char *title) {
    rect_cut_top(content, UI_GAP);
    ui_heading(ui, rect_cut_top(content, SIDE_ROW_HEIGHT), title);
}

static void row_of_id(Ui *ui, Rect *content, const char *name, Id id) {
    char *text = id == 0 ? string_copy("–") : string_printf("%" PRId64, id);
    row_of_text(ui, content, name, text);
    free(text);
}

static void show_values(Viewer *viewer, Rect *content) {
    Ui *ui = viewer->ui;
    const Body *body = &viewer->selection.body;
    const World *world = viewer->player.frame->world;
    const Field *state = STATE_FIELDS.fields;
    if (body->genotype != NULL && body->genotype->genome->name[0] != '\0') {
        row_of_text(ui, content, "name", body->genotype->genome->name);
    }
    if (!isnan(body->energy)) {
        row_of_field(ui, content, &state[STATE_ENERGY], body->energy);
    }
    if (!isnan(body->fitness)) {
        row_of_field(ui, content, &state[STATE_FITNESS], body->fitness);
    }
    char *position =
        string_printf("%s, %s", number_rounded(body->x, 4).text, number_rounded(body->y, 4).text);
    row_of_text(ui, content, "position", position);
    free(position);
    row_of_field(ui, content, &state[STATE_HEADING], body->heading);
    rows_of_fields(ui, content, &world->type->body_values, body->values);
    const bool is_in_run = !solo_is_on(&viewer->solo);
    if (body->alive && is_in_run) {
        row_of_field(ui, content, &state[STATE_AGE], (double)(world->tick - body->born));
        show_section(ui, content, "Family and neighbours");
        row_of_count(ui, content, "generation", body->generation);
        family_rows(viewer, content);
    }
    if (body->genotype != NULL) { // a link may just have changed the selection
        show_section(ui, content, "Genome");
        if (is_in_run) {
            row_of_id(ui, content, "genotype", body->genotype->ancestry.id);
            row_of_id(ui, content, "founder", body->genotype->ancestry.founder);
        }
        genome_rows(ui, content, body->genotype->genome);
    }
}

static void show_life(Viewer *viewer, Rect *content) {
    const Lifespan *span = life_known(viewer, viewer->selection.id);
    Text text = {0};
    if (viewer->creatures->life.job != NULL) {
        text_printf(&text, "Searching for the life of %" PRId64 "…", viewer->creatures->life.id);
    } else if (span != NULL) {
        text_append(&text, "It ");
        life_describe(span, &text);
        text_append_char(&text, '.');
    }
    if (text.length > 0) {
        ui_paragraph(viewer->ui, content, text.bytes,
                     (UiStyle){.color = ui_theme(viewer->ui)->muted});
        ui_mark(viewer->ui, "life", (Rect){0}, text.bytes);
        rect_cut_top(content, UI_GAP);
    }
    text_free(&text);
}

static const char *absence(const Viewer *viewer) {
    const Selection *selection = &viewer->selection;
    if (selection->id == 0) {
        return "Click a creature to see its values and its network.";
    }
    const bool to_come = selection->id > viewer->player.frame->world->last_id;
    if (selection->body.alive) {
        return to_come ? "Not yet born at this tick." : "Dead by this tick.";
    }
    return to_come ? "Not yet there at this tick." : "Gone by this tick.";
}

void creature_panel(Viewer *viewer, Rect *content) {
    const Selection *selection = &viewer->selection;
    if (!solo_is_on(&viewer->solo)) {
        show_finder(viewer, rect_cut_top(content, UI_CONTROL_HEIGHT));
        rect_cut_top(content, UI_GAP);
    }
    show_heading(viewer, rect_cut_top(content, UI_CONTROL_HEIGHT));
    rect_cut_top(content, UI_GAP);
    if (selection->body.genotype != NULL) {
        paint_portrait(viewer, rect_cut_top(content, PORTRAIT_HEIGHT),
                       selection->body.genotype->genome);
        rect_cut_top(content, UI_GAP);
    }
    show_buttons(viewer, content);
    show_life(viewer, content);
    if (selection->present) {
        show_values(viewer, content);
    } else {
        ui_paragraph(viewer->ui, content, absence(viewer),
                     (UiStyle){.color = ui_theme(viewer->ui)->muted});
    }
}
