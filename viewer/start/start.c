#include "viewer/start/start.h"

#include "viewer/start/cards.h"
#include "viewer/window/app.h"

enum { LEAST_CARD_WIDTH = 224, WIDEST_PAGE = 1560, CARD_GAP = 16, PAGE_MARGIN = 24 };
enum { PICTURE_HEIGHT = 112, WIDEST_PICTURE = 300, TEXT_HEIGHT = 92, HEADING_HEIGHT = 48 };

struct Start {
    Cards cards;
    ThumbnailJob *job;
    Card *painted; // by that job
};

Start *start_new(const char *samples_folder) {
    Start *start = NEW(Start);
    start->cards = cards_gather(samples_folder);
    return start;
}

static void take_thumbnail(Start *start) {
    start->painted->thumbnail = thumbnail_finish(start->job);
    start->job = NULL;
}

void start_free(Start *start) {
    if (start == NULL) {
        return;
    }
    if (start->job != NULL) {
        take_thumbnail(start);
    }
    cards_free(&start->cards);
    free(start);
}

static void show_picture(Ui *ui, Rect rect, const Card *card) {
    const Theme *theme = ui_theme(ui);
    cairo_surface_t *surface = theme->dark ? card->thumbnail.dark : card->thumbnail.light;
    if (surface == NULL) {
        ui_fill(ui, rect, 0, theme->hover);
        if (card->thumbnail.facts != NULL) {
            ui_icon(ui, UI_ICON_WARNING, rect_centre(rect), theme->warning);
        }
        return;
    }
    const double scale = ui_scale(ui);
    cairo_t *cairo = ui_cairo(ui);
    cairo_save(cairo);
    cairo_new_path(cairo);
    cairo_rectangle(cairo, rect.x, rect.y, rect.width, rect.height);
    cairo_scale(cairo, 1 / scale, 1 / scale);
    cairo_set_source_surface(cairo, surface,
                             round((rect_centre(rect).x - WIDEST_PICTURE / 2.0) * scale),
                             round(rect.y * scale));
    cairo_fill(cairo);
    cairo_restore(cairo);
    char *name = string_printf("%s/picture", card->name);
    ui_mark(ui, name, rect, NULL);
    free(name);
}

// Drops words from the end until the text fits.
static void show_summary(Ui *ui, Rect rect, const char *summary) {
    const UiStyle style = {.size = UI_TEXT_SMALL, .color = ui_theme(ui)->muted};
    Text text = {0};
    text_append(&text, summary);
    while (ui_paragraph_height(ui, rect.width, text_string(&text), style) > rect.height &&
           strchr(text_string(&text), ' ') != NULL) {
        const size_t kept = (size_t)(strrchr(text.bytes, ' ') - text.bytes);
        text_splice(&text, kept, text.length - kept, "…");
    }
    ui_paragraph(ui, &rect, text_string(&text), style);
    text_free(&text);
}

static void open_card(App *app, const char *command, const Card *card) {
    Text line = {0};
    text_append(&line, command);
    words_append_quoted(&line, card->source);
    if (card->setting != NULL) {
        words_append_quoted(&line, card->setting);
    }
    app_open_or_explain(app, text_string(&line));
    text_free(&line);
}

static void show_title(App *app, Rect row, const Card *card) {
    Ui *ui = app->ui;
    if (card->has_form) {
        char *name = string_printf("%s/set-up", card->name);
        row.width += UI_GAP;
        if (ui_button_right(ui, &row,
                            (UiControl){.name = name,
                                        .icon = UI_ICON_SLIDERS,
                                        .tip = "Set the seed and the parameters first"})) {
            open_card(app, "set-up", card);
        }
        free(name);
    }
    const UiStyle bold = {.font = UI_FONT_BOLD};
    const UiStyle small = {.size = UI_TEXT_SMALL, .color = ui_theme(ui)->muted};
    ui_label(ui, rect_cut_left(&row, ui_text_width(ui, card->title, bold) + UI_GAP), card->title,
             bold);
    if (card->aside != NULL && ui_text_width(ui, card->aside, small) <= row.width) {
        ui_label(ui, row, card->aside, small);
    }
}

// Pictures are made one at a time, and only for cards that have come into sight.
static void want_thumbnail(Ui *ui, Start *start, Card *card) {
    if (start->job == NULL && card->thumbnail.facts == NULL) {
        const Vector size = {ceil(WIDEST_PICTURE * ui_scale(ui)),
                             ceil(PICTURE_HEIGHT * ui_scale(ui)) + 1};
        start->job = thumbnail_start(ui, card->source, card->setting, size);
        start->painted = card;
    }
}

static void show_card(App *app, Start *start, Rect rect, Card *card) {
    Ui *ui = app->ui;
    const Theme *theme = ui_theme(ui);
    ui_fill(ui, rect, UI_RADIUS, theme->control);
    ui_outline(ui, rect, UI_RADIUS, 1, theme->border);
    const UiControl control = {.name = card->name,
                               .tip = card->shelf == SHELF_RECENT ? card->source : NULL};
    if (ui_row(ui, rect, control)) {
        open_card(app, "open", card);
    }
    Rect inside = rect_inset(rect, UI_GAP / 2.0, UI_GAP / 2.0);
    const Rect picture = rect_cut_top(&inside, PICTURE_HEIGHT);
    inside = rect_inset(inside, UI_GAP, 0);
    rect_cut_top(&inside, 2);
    show_title(app, rect_cut_top(&inside, UI_CONTROL_HEIGHT), card);
    const char *summary = card->summary != NULL ? card->summary : card->thumbnail.facts;
    if (!rect_is_empty(rect_intersection(rect, ui_bounds(ui)))) {
        show_picture(ui, picture, card);
        show_summary(ui, inside, summary != NULL ? summary : "");
        want_thumbnail(ui, start, card);
    }
}

static void show_heading(App *app, Rect row, Shelf shelf) {
    static const char *const HEADINGS[SHELF_COUNT][2] = {
        {"Recent files", ""},
        {"Worlds",
         "A click starts one. The button by its name sets the seed and parameters first."},
        {"Presets", "Well-known variants of the worlds"},
        {"Sample experiments", "Each asks a question, or tells a story"},
        {"Sample creatures", "Each is set down in its own world"}};
    Ui *ui = app->ui;
    const UiStyle bold = {.font = UI_FONT_BOLD, .size = UI_TEXT_LARGE};
    if (shelf == SHELF_RECENT && ui_button_right(ui, &row,
                                                 (UiControl){.name = "forget",
                                                             .label = "Clear the list",
                                                             .tip = "The files themselves stay"})) {
        app_do(app, "forget-recent");
    }
    ui_label(ui, rect_cut_left(&row, ui_text_width(ui, HEADINGS[shelf][0], bold) + UI_PADDING),
             HEADINGS[shelf][0], bold);
    ui_label(ui, row, HEADINGS[shelf][1], (UiStyle){.color = ui_theme(ui)->muted});
}

static void show_shelf(App *app, Start *start, Shelf shelf, Rect *page) {
    const size_t columns =
        (size_t)maths_max((page->width + CARD_GAP) / (LEAST_CARD_WIDTH + CARD_GAP), 1);
    const double width = floor((page->width + CARD_GAP) / (double)columns) - CARD_GAP;
    Rect row = {0};
    size_t shown = 0;
    for (size_t i = 0; i < start->cards.count; i++) {
        Card *card = &start->cards.items[i];
        // One row of recent files leaves the worlds in sight.
        if (card->shelf != shelf || (shelf == SHELF_RECENT && shown == columns)) {
            continue;
        }
        if (shown == 0) {
            show_heading(app, rect_inset(rect_cut_top(page, HEADING_HEIGHT), 0, 10), shelf);
        }
        if (shown++ % columns == 0) {
            row = rect_cut_top(page, PICTURE_HEIGHT + TEXT_HEIGHT);
            rect_cut_top(page, CARD_GAP);
        }
        show_card(app, start, rect_cut_left(&row, width), card);
        rect_cut_left(&row, CARD_GAP);
    }
}

static void show_bar(App *app, Rect rect) {
    Ui *ui = app->ui;
    Rect row = ui_panel(ui, rect, UI_EDGE_BOTTOM);
    ui_window_buttons(ui, &row);
    if (ui_button_right(
            ui, &row,
            (UiControl){
                .name = "open", .label = "Open a file", .icon = UI_ICON_OPEN, .key = "Ctrl+O"})) {
        app_do(app, "open");
    }
    const UiStyle bold = {.font = UI_FONT_BOLD, .size = UI_TEXT_LARGE};
    rect_cut_left(&row, PAGE_MARGIN - UI_PADDING);
    ui_label(ui, rect_cut_left(&row, ui_text_width(ui, "Biotope", bold) + UI_PADDING), "Biotope",
             bold);
    ui_label(ui, row, "Choose a world, or drop a recording, an experiment or a creature here.",
             (UiStyle){.color = ui_theme(ui)->muted});
}

void start_show(App *app, Start *start) {
    Ui *ui = app->ui;
    if (start->job != NULL && thumbnail_is_done(start->job)) {
        take_thumbnail(start);
    }
    Rect area = ui_bounds(ui);
    const Rect bar = rect_cut_top(&area, UI_BAR_HEIGHT);
    ui_panel(ui, area, UI_EDGE_NONE);
    Rect page = ui_scroll_begin(ui, rect_inset(area, UI_GAP, 0), "start-page");
    page =
        rect_inset(page, round(maths_max((page.width - WIDEST_PAGE) / 2, PAGE_MARGIN - UI_GAP)), 0);
    for (Shelf shelf = 0; shelf < SHELF_COUNT; shelf++) {
        show_shelf(app, start, shelf, &page);
    }
    ui_scroll_end(ui, page);
    show_bar(app, bar);
    ui_mark(ui, "pictures", (Rect){0}, start->job != NULL ? "coming" : "done");
}
