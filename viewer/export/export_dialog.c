#include "viewer/export/exports.h"

#include "core/base/hash.h"
#include "core/base/numbers.h"
#include "formats/video/ffmpeg.h"
#include "ui/form.h"
#include "viewer/charts/charts.h"
#include "viewer/twin/twin.h"

#include <inttypes.h>

enum { WIDTH = 760, HEIGHT = 372, FORM_WIDTH = 340, LABEL_WIDTH = 76, JOIN_WIDTH = 28 };
enum {
    FIELD_WIDTH = 96,
    LEAST_SIDE = 200,
    LARGEST_SIDE = 8000,
    USUAL_FRAMES = 250,
    COMMAND_HEIGHT = 60
};
static const Vector USUAL_CHART_SIZE = {1200, 800};

typedef struct KindInfo {
    const char *formats[4];
    const char *extensions[4];
    size_t count;
} KindInfo;

static const KindInfo KINDS[KIND_COUNT] = {
    [KIND_SCENE] = {{"PNG", "SVG", "PDF"}, {".png", ".svg", ".pdf"}, 3},
    [KIND_CHART] = {{"PNG", "SVG", "PDF", "CSV"}, {".png", ".svg", ".pdf", ".csv"}, 4},
    [KIND_FRAMES] = {{"PNG", "SVG", "PDF"}, {".png", ".svg", ".pdf"}, 3},
    [KIND_VIDEO] = {{"MP4", "GIF"}, {".mp4", ".gif"}, 2},
};

static const char *extension_of(const ExportForm *form) {
    return KINDS[form->kind].extensions[form->formats[form->kind]];
}

static bool has_ticks(const ExportForm *form) {
    return form->kind == KIND_FRAMES || form->kind == KIND_VIDEO;
}

// The loop if there is one, or else some seconds from the tick shown, or up to the end.
static void propose_range(ExportForm *form, const Player *player) {
    const double end = (double)player->last_tick;
    const double span = USUAL_FRAMES * form->every;
    form->last = maths_min((double)player->frame->world->tick + span, end);
    form->first = maths_max(form->last - span, 0);
    if (player->loop.is_on) {
        form->first = (double)player->loop.first;
        form->last = (double)player->loop.last;
    }
}

void export_dialog_open(Viewer *viewer, ExportKind kind) {
    ExportForm *form = &viewer->exports->form;
    player_pause(&viewer->player);
    figure_form_close(viewer->exports->figure);
    form->is_open = true;
    form->opened_time = viewer->time;
    form->kind = kind;
    if (!form->has_range || form->last > (double)viewer->player.last_tick) {
        propose_range(form, &viewer->player);
    }
    if (form->framing == FRAMING_CREATURE && !viewer->selection.present) {
        form->framing = FRAMING_CAMERA;
    }
}

static Rect cut_row(Ui *ui, Rect *area, const char *label) {
    Rect row = rect_cut_top(area, UI_CONTROL_HEIGHT);
    rect_cut_top(area, UI_GAP);
    ui_label(ui, rect_cut_left(&row, LABEL_WIDTH), label, (UiStyle){.color = ui_theme(ui)->muted});
    return row;
}

static void choose(Ui *ui, Rect row, UiControl control, UiChoices choices, size_t *chosen) {
    ui_tabs(ui, rect_cut_left(&row, ui_tabs_width(ui, choices)), control, choices, chosen);
}

static bool edit(Ui *ui, Rect *row, UiControl control, UiRange range, double *value) {
    return ui_number_field(ui, rect_cut_left(row, FIELD_WIDTH), control, range, value);
}

static void put_words(Ui *ui, Rect *row, double width, const char *words) {
    ui_label(ui, rect_cut_left(row, width), words,
             (UiStyle){.color = ui_theme(ui)->muted, .align = UI_ALIGN_CENTRE});
}

static void put_unit(Ui *ui, Rect row, const char *unit) {
    rect_cut_left(&row, UI_GAP);
    ui_label(ui, row, unit, (UiStyle){.color = ui_theme(ui)->muted});
}

static void edit_size(Ui *ui, ExportForm *form, Rect *area) {
    const char *extension = extension_of(form);
    const UiRange sides = {LEAST_SIDE, LARGEST_SIDE, 1};
    if (!form->has_own_size) {
        const Vector usual = form->kind == KIND_CHART ? USUAL_CHART_SIZE : form->usual_size;
        form->width = usual.x;
        form->height = usual.y;
    }
    const Vector before = {form->width, form->height};
    Rect row = cut_row(ui, area, "Size");
    bool edited =
        edit(ui, &row, (UiControl){.name = "export-width", .tip = "Width"}, sides, &form->width);
    put_words(ui, &row, JOIN_WIDTH, "×");
    edited |=
        edit(ui, &row, (UiControl){.name = "export-height", .tip = "Height"}, sides, &form->height);
    put_unit(ui, row,
             string_equal(extension, ".svg") || string_equal(extension, ".pdf") ? "pt" : "px");
    if (!form->has_own_size && form->width != before.x) { // the first change keeps the shape
        form->height = round(maths_clamp(before.y * form->width / before.x, sides.low, sides.high));
    }
    form->has_own_size = form->has_own_size || edited;
    if (string_equal(extension, ".mp4")) {
        form->width = 2 * floor(form->width / 2);
        form->height = 2 * floor(form->height / 2);
    }
}

static void edit_ticks(Viewer *viewer, ExportForm *form, Rect *area) {
    Ui *ui = viewer->ui;
    const UiRange ticks = {0, maths_max((double)viewer->player.last_tick, 1), 1};
    Rect row = cut_row(ui, area, "Ticks");
    form->has_range |= edit(ui, &row, (UiControl){.name = "export-from", .tip = "The first tick"},
                            ticks, &form->first);
    put_words(ui, &row, JOIN_WIDTH, "to");
    form->has_range |= edit(ui, &row, (UiControl){.name = "export-to", .tip = "The last tick"},
                            ticks, &form->last);
    row = cut_row(ui, area, "Every");
    edit(ui, &row, (UiControl){.name = "export-every", .tip = "Ticks from one frame to the next"},
         (UiRange){1, ticks.high, 1}, &form->every);
    put_unit(ui, row, form->every == 1 ? "tick" : "ticks");
    if (form->kind == KIND_VIDEO) {
        const bool is_gif = string_equal(extension_of(form), ".gif");
        const UiRange rates = {1, is_gif ? GIF_HIGHEST_RATE : VIDEO_HIGHEST_RATE, 1};
        form->rate = maths_min(form->rate, rates.high);
        row = cut_row(ui, area, "Rate");
        edit(ui, &row, (UiControl){.name = "export-fps", .tip = "Frames a second"}, rates,
             &form->rate);
        put_unit(ui, row, "frames a second");
    }
}

static void edit_form(Viewer *viewer, ExportForm *form, Rect *area) {
    static const char *const KIND_LABELS[KIND_COUNT] = {"Scene", "Chart", "Frames", "Video"};
    Ui *ui = viewer->ui;
    ui_tabs(ui, rect_cut_top(area, UI_CONTROL_HEIGHT),
            (UiControl){.name = "export-kind", .tip = "What to export"},
            (UiChoices){KIND_LABELS, KIND_COUNT}, &form->kind);
    rect_cut_top(area, 2 * UI_GAP);
    const KindInfo *kind = &KINDS[form->kind];
    choose(ui, cut_row(ui, area, "Format"), (UiControl){.name = "export-format"},
           (UiChoices){kind->formats, kind->count}, &form->formats[form->kind]);
    if (form->kind != KIND_CHART) {
        Rect row = cut_row(ui, area, "View");
        ui_dropdown(ui, rect_cut_left(&row, 2 * FIELD_WIDTH + JOIN_WIDTH),
                    (UiControl){.name = "export-view"},
                    (UiChoices){FRAMING_LABELS,
                                viewer->selection.present ? FRAMING_COUNT : FRAMING_CREATURE},
                    &form->framing);
    }
    if (!string_equal(extension_of(form), ".csv")) {
        edit_size(ui, form, area);
    }
    if (has_ticks(form)) {
        edit_ticks(viewer, form, area);
    }
}

static void paint_preview(Viewer *viewer, ExportForm *form, Rect rect) {
    const Frame *frame = viewer->player.frame;
    const Vector size = form->has_own_size ? (Vector){form->width, form->height} : (Vector){0, 0};
    Shot shot = exports_shot(viewer, (Framing)form->framing, size);
    if (!shot.is_aimed) {
        shot_take_in(&shot, frame);
    }
    shot_choose_size(&shot, frame);
    form->usual_size = shot.size;
    ui_request_frame(viewer->ui);
    Scene scene = {0};
    const SceneTransform transform = shot_draw(&shot, frame, &scene);
    const SceneTransform fitted =
        scene_transform_fitting((Box){0, 0, shot.size.x, shot.size.y}, rect_box(rect));
    cairo_t *cairo = ui_cairo(viewer->ui);
    cairo_save(cairo);
    cairo_translate(cairo, fitted.offset.x, fitted.offset.y);
    cairo_scale(cairo, fitted.scale, fitted.scale);
    scene_file_paint(cairo, &scene, transform, shot.size);
    cairo_restore(cairo);
    ui_outline(viewer->ui,
               rect_centred(rect, shot.size.x * fitted.scale, shot.size.y * fitted.scale), 0, 1,
               ui_theme(viewer->ui)->border);
    scene_free(&scene);
}

static void show_preview(Viewer *viewer, ExportForm *form, Rect rect) {
    Ui *ui = viewer->ui;
    if (form->kind == KIND_CHART) {
        ui_paragraph(ui, &rect,
                     "The file holds the charts of the drawer, over the ticks that they show. A "
                     "CSV file holds their numbers.",
                     (UiStyle){.color = ui_theme(ui)->muted});
        return;
    }
    const double values[] = {form->has_own_size, form->width, form->height, (double)form->framing};
    uint64_t version = (uint64_t)viewer->player.frame->world->tick;
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        version = hash_real(version, values[i]);
    }
    if (ui_layer_begin(ui, "export-preview", rect, hash_real(version, form->opened_time))) {
        ui_fill(ui, rect, 0, ui_theme(ui)->panel);
        paint_preview(viewer, form, rect);
    }
    ui_layer_end(ui);
    ui_mark(ui, "export-preview", rect, NULL);
}

// Says what will be written, or why nothing can be. Returns whether it can.
static bool describe(const Viewer *viewer, const ExportForm *form, Text *note) {
    if (form->kind == KIND_CHART) {
        const bool has_charts = charts_count(viewer) > 0;
        text_append(note, has_charts ? "" : "There is no chart yet. Add one in the Charts tab.");
        return has_charts;
    }
    if (viewer->exports->job != NULL) {
        text_append(note, "Another export is under way.");
        return false;
    }
    if (form->kind == KIND_SCENE) {
        text_printf(note, "Tick %s, with the colours and trails of the window.",
                    number_grouped(viewer->player.frame->world->tick).text);
        return true;
    }
    if (form->kind == KIND_VIDEO && !ffmpeg_is_installed()) {
        text_append(note,
                    "A video needs ffmpeg, which was not found. Install it, or export frames.");
        return false;
    }
    if (form->first > form->last) {
        text_append(note, "The range ends before it starts.");
        return false;
    }
    const double count = floor((form->last - form->first) / form->every) + 1;
    text_append(note, number_counted((int64_t)count, "frame").text);
    if (form->kind == KIND_VIDEO) {
        const double seconds = number_round(count / form->rate, 3);
        text_printf(note, ", %s second%s.", number_rounded(seconds, 3).text,
                    seconds == 1 ? "" : "s");
    } else {
        text_append(note, ", each in a numbered file.");
    }
    return true;
}

static char *command_line(const ExportForm *form) {
    Text line = {0};
    if (form->kind == KIND_CHART) {
        text_append(&line, "export-chart");
    } else {
        text_printf(&line, "export view=%s", FRAMING_NAMES[form->framing]);
    }
    if (form->has_own_size || form->kind == KIND_CHART) {
        text_printf(&line, " size=%ldx%ld", lround(form->width), lround(form->height));
    }
    if (has_ticks(form)) {
        text_printf(&line, " from=%lld to=%lld every=%lld", llround(form->first),
                    llround(form->last), llround(form->every));
    }
    if (form->kind == KIND_VIDEO) {
        text_printf(&line, " fps=%ld", lround(form->rate));
    }
    return text_release(&line);
}

// The caller frees it.
static char *proposed_path(const Viewer *viewer, const ExportForm *form) {
    const Player *player = &viewer->player;
    char *run = player->is_temporary ? string_copy(player->frame->world->type->name)
                                     : path_stem(player_source(player).path);
    char *stem = form->kind == KIND_SCENE
                     ? string_printf("%s-%" PRId64, run, player->frame->world->tick)
                     : string_printf("%s%s", run, form->kind == KIND_CHART ? "-chart" : "");
    char *path = path_unused(stem, extension_of(form));
    free(stem);
    free(run);
    return path;
}

static void show_command(Viewer *viewer, const ExportForm *form, Rect room) {
    Ui *ui = viewer->ui;
    if (form->kind == KIND_CHART || !twin_has_files(viewer) || solo_is_on(&viewer->solo)) {
        return;
    }
    char *path = proposed_path(viewer, form);
    const Vector size = form->has_own_size ? (Vector){form->width, form->height} : (Vector){0, 0};
    const ExportPlan plan = {.path = path,
                             .beside = twin_source(viewer),
                             .is_range = has_ticks(form),
                             .first = has_ticks(form) ? llround(form->first)
                                                      : viewer->player.frame->world->tick,
                             .last = llround(form->last),
                             .every = llround(form->every),
                             .rate = (int32_t)lround(form->rate),
                             .shot = exports_shot(viewer, (Framing)form->framing, size)};
    Text command = {0};
    export_command(&plan, player_source(&viewer->player).path, &command);
    Rect side = rect_cut_right(&room, ui_button_width(ui, UI_COPY_COMMAND));
    rect_cut_right(&room, UI_GAP);
    ui_command_box(ui, &room, text_string(&command), 2);
    ui_copy_command(ui, rect_cut_bottom(&side, UI_CONTROL_HEIGHT), text_string(&command));
    text_free(&command);
    free(path);
}

static void choose_file(Viewer *viewer, const ExportForm *form) {
    const char *const extensions[] = {extension_of(form), NULL};
    char *path = proposed_path(viewer, form);
    char *line = command_line(form);
    const char *note =
        form->kind == KIND_FRAMES ? "Each frame adds its number to this name." : NULL;
    viewer_choose_file(viewer, &(UiChooserSetup){"Export", "Export", true, path, extensions, note},
                       line);
    free(line);
    free(path);
}

void export_dialog(Viewer *viewer) {
    Ui *ui = viewer->ui;
    ExportForm *form = &viewer->exports->form;
    if (!form->is_open) {
        return;
    }
    Rect inside = ui_dialog_begin(ui, "Export", WIDTH, HEIGHT);
    Rect foot = rect_cut_bottom(&inside, UI_CONTROL_HEIGHT);
    rect_cut_bottom(&inside, UI_PADDING);
    Rect below = rect_cut_bottom(&inside, COMMAND_HEIGHT);
    Rect fields = rect_cut_left(&inside, FORM_WIDTH);
    rect_cut_left(&inside, 2 * UI_PADDING);
    edit_form(viewer, form, &fields);
    const UiControl for_paper = {
        .name = "export-figure",
        .label = "As a figure for a paper...",
        .tip = "With a journal's sizes, a preview at true size, and its command line"};
    Rect last_row = rect_cut_bottom(&fields, UI_CONTROL_HEIGHT);
    const bool turns = !has_ticks(form) && ui_button_left(ui, &last_row, for_paper);
    show_preview(viewer, form, inside);
    show_command(viewer, form, below);

    Text note = {0};
    const bool possible = describe(viewer, form, &note);
    const UiControl accept = {.name = "export-accept",
                              .label = "Export...",
                              .key = "Enter",
                              .primary = true,
                              .disabled = !possible};
    const UiControl cancel = {.name = "export-close", .label = "Cancel"};
    Rect buttons =
        rect_cut_right(&foot, ui_button_width(ui, accept) + UI_GAP + ui_button_width(ui, cancel));
    ui_label(ui, foot, text_string(&note),
             (UiStyle){.color = possible ? ui_theme(ui)->muted : ui_theme(ui)->error});
    ui_mark(ui, "export-note", foot, text_string(&note));
    text_free(&note);
    const bool accepted = ui_button_left(ui, &buttons, accept);
    const bool cancelled = ui_button_left(ui, &buttons, cancel);
    form->is_open = !ui_dialog_end(ui) && !accepted && !cancelled;
    if (accepted) {
        choose_file(viewer, form);
    } else if (turns) {
        figure_form_open(viewer, form->kind == KIND_CHART ? FIGURE_CHARTS : FIGURE_SCENE);
    }
}
