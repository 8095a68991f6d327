#include "ui/figure_preview.h"

#include "core/base/hash.h"
#include "core/base/numbers.h"
#include "ui/ui.h"

enum { ZOOM_TRUE, ZOOM_DOUBLE, ZOOM_FIT, ZOOM_COUNT };
enum { MARGIN = 14, RULER_HEIGHT = 22, NOTCH = 48, MESSAGE_WIDTH = 440, LEAST_NUMBER_GAP = 28 };

static double units_per_point(Ui *ui, size_t zoom, Vector size, Rect room) {
    if (zoom == ZOOM_FIT) {
        return maths_max(maths_min(room.width / size.x, room.height / size.y), 1e-3);
    }
    return (zoom == ZOOM_DOUBLE ? 2 : 1) * ui_units_per_inch(ui) / 72;
}

// Lets the user move a page that is larger than the room, and returns where it lies.
static Rect place_paper(Ui *ui, FigurePreview *preview, Rect view, Rect room, Vector size) {
    const Vector excess = {maths_max(size.x - room.width, 0), maths_max(size.y - room.height, 0)};
    const UiInteraction hand = ui_interact(
        ui, view, (UiControl){.name = "figure-preview", .no_focus = excess.x + excess.y < 1});
    Vector move = {-hand.drag.x, -hand.drag.y};
    *(hand.modifiers.shift || excess.y == 0 ? &move.x : &move.y) -= hand.wheel * NOTCH;
    if (hand.focused) {
        move.x += NOTCH * (ui_shortcut(ui, "Right", NULL) - ui_shortcut(ui, "Left", NULL));
        move.y += NOTCH * (ui_shortcut(ui, "Down", NULL) - ui_shortcut(ui, "Up", NULL));
    }
    if (hand.hovered && excess.x + excess.y >= 1) {
        ui_set_cursor(ui, UI_CURSOR_MOVE);
    }
    preview->offset = (Vector){maths_clamp(preview->offset.x + move.x, 0, excess.x),
                               maths_clamp(preview->offset.y + move.y, 0, excess.y)};
    return (Rect){round(room.x + maths_max(room.width - size.x, 0) / 2 - preview->offset.x),
                  round(room.y - preview->offset.y), size.x, size.y};
}

static void paint_ruler(Ui *ui, Rect strip, Rect paper, double centimetre) {
    const UiStyle style = {.size = 10, .color = ui_theme(ui)->muted};
    const int64_t step = (int64_t)ceil(LEAST_NUMBER_GAP / centimetre);
    const double foot = strip.y + strip.height;
    ui_fill(ui, strip, 0, ui_theme(ui)->control);
    for (int64_t i = 0; (double)i * centimetre <= paper.width + 0.5; i += step) {
        const double x = paper.x + (double)i * centimetre;
        ui_fill(ui, (Rect){x, foot - 8, 1, 8}, 0, style.color);
        if (x >= strip.x && x + LEAST_NUMBER_GAP <= strip.x + strip.width) {
            ui_text(ui, (Vector){x + 3, foot - 11}, i == 0 ? "cm" : number_grouped(i).text, style);
        }
    }
}

static void paint_page(Ui *ui, const Page *page, Rect paper, double scale) {
    ui_outline(ui, rect_inset(paper, -1, -1), 0, 1, ui_theme(ui)->muted);
    cairo_t *cairo = ui_cairo(ui);
    cairo_save(cairo);
    cairo_new_path(cairo);
    cairo_rectangle(cairo, paper.x, paper.y, paper.width, paper.height);
    cairo_clip(cairo);
    cairo_translate(cairo, paper.x, paper.y);
    cairo_scale(cairo, scale, scale);
    page_paint(page, cairo);
    cairo_restore(cairo);
}

static void show_message(Ui *ui, Rect view, const char *message, Color color) {
    const UiStyle style = {.color = color, .align = UI_ALIGN_CENTRE};
    const double width = maths_min(MESSAGE_WIDTH, view.width - 2 * MARGIN);
    Rect rect = rect_centred(view, width, ui_paragraph_height(ui, width, message, style));
    ui_fill(ui, view, 0, ui_theme(ui)->canvas);
    ui_mark(ui, "figure-message", rect, message);
    ui_clip_begin(ui, view);
    ui_paragraph(ui, &rect, message, style);
    ui_clip_end(ui);
}

static void show_page(Ui *ui, Rect bar, Rect view, FigurePreview *preview, const Page *page,
                      uint64_t version) {
    const Vector size = page_size(page);
    Rect below = view;
    const Rect ruler = rect_cut_top(&below, RULER_HEIGHT);
    const Rect room = rect_inset(below, MARGIN, MARGIN);
    const double scale = units_per_point(ui, preview->zoom, size, room);
    const Rect paper =
        place_paper(ui, preview, view, room, (Vector){size.x * scale, size.y * scale});
    version = hash_real(hash_real(hash_real(version, scale), paper.x), paper.y);
    if (ui_layer_begin(ui, "figure-preview", view, version)) {
        ui_fill(ui, view, 0, ui_theme(ui)->border);
        paint_page(ui, page, paper, scale);
        paint_ruler(ui, ruler, paper, 10 * POINTS_PER_MM * scale);
    }
    ui_layer_end(ui);
    ui_focus_ring(ui, view, "figure-preview");

    Text words = {0};
    text_printf(&words, "%s × %s mm", number_rounded(size.x / POINTS_PER_MM, 3).text,
                number_rounded(size.y / POINTS_PER_MM, 3).text);
    ui_mark(ui, "figure-page", paper, text_string(&words));
    if (paper.width > room.width + MARGIN || paper.height > room.height + MARGIN) {
        text_append(&words, "; drag to see the rest");
    }
    ui_label(ui, bar, text_string(&words), (UiStyle){0});
    text_free(&words);
}

void figure_preview_show(Ui *ui, Rect rect, FigurePreview *preview, const Page *page,
                         uint64_t version, const char *message, Color message_color) {
    static const char *const ZOOMS[ZOOM_COUNT] = {"True size", "Double", "Fit"};
    const UiChoices zooms = {ZOOMS, ZOOM_COUNT};
    Rect bar = rect_cut_top(&rect, UI_CONTROL_HEIGHT);
    rect_cut_top(&rect, UI_GAP);
    ui_tabs(ui, rect_cut_right(&bar, ui_tabs_width(ui, zooms)),
            (UiControl){.name = "figure-zoom", .tip = "The size of the preview, not of the file"},
            zooms, &preview->zoom);
    if (page != NULL) {
        show_page(ui, bar, rect, preview, page, version);
    } else {
        show_message(ui, rect, message, message_color);
    }
    ui_outline(ui, rect, 0, 1, ui_theme(ui)->border);
}
