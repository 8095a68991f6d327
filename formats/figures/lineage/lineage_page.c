#include "formats/figures/lineage/lineage_page.h"

#include "formats/figures/canvas.h"
#include "formats/figures/scene/page_panels.h"

#include <inttypes.h>
#include <math.h>

// In the size of the text.
static const double GAP = 0.35, TICK = 0.35, UNDER_PLOT = 3.3;
static const double LEAST_HEIGHT = 5, LEAST_WIDTH = 9, HIGHEST_MULLER = 24;
static const double ROW = 1.3; // in the size of the smallest text
enum { MOST_ROWS = 40, LABEL_COLUMNS = 40, LABEL_HEIGHTS = 120 };

typedef struct Sheet {
    Page *page;
    const FigureStyle *style;
    const LineagePlot *plot;
    PlotView view;
    double em;
    double most_bottom; // of the plot
} Sheet;

static TextLook small_look(const Sheet *sheet, TextAlign align) {
    return (TextLook){.size = sheet->style->least_text_size, .align = align};
}

static void rule(const Sheet *sheet, Vector from, Vector to) {
    cairo_t *cairo = page_cairo(sheet->page);
    canvas_use_color(cairo, sheet->view.ink);
    cairo_set_line_width(cairo, sheet->style->line_width);
    cairo_move_to(cairo, from.x, from.y);
    cairo_line_to(cairo, to.x, to.y);
    cairo_stroke(cairo);
}

static double widest_tick(const Sheet *sheet) {
    return page_text_width(sheet->page, number_grouped(llround(sheet->view.ticks.high)).text,
                           (TextLook){0});
}

// Also ends the page.
static void paint_tick_axis(const Sheet *sheet) {
    const Box box = sheet->view.box;
    const double em = sheet->em;
    const TextLook look = {.align = TEXT_CENTRE};
    const double gaps = (box.right - box.left) / (widest_tick(sheet) + 1.5 * em);
    const ChartTicks ticks = chart_ticks(sheet->view.ticks, maths_clamp(gaps, 1, 8), 1);
    rule(sheet, (Vector){box.left, box.bottom}, (Vector){box.right, box.bottom});
    for (size_t i = 0; i < ticks.count; i++) {
        const double x = plot_x(&sheet->view, llround(chart_tick_value(ticks, i)));
        rule(sheet, (Vector){x, box.bottom}, (Vector){x, box.bottom + TICK * em});
        page_text(sheet->page, (Vector){x, box.bottom + 1.15 * em},
                  chart_tick_label_grouped(ticks, i).text, look);
    }
    page_text(sheet->page, (Vector){(box.left + box.right) / 2, box.bottom + 2.5 * em}, "tick",
              look);
    page_set_size(sheet->page, (Vector){panels_width(sheet->style), box.bottom + UNDER_PLOT * em});
}

static bool has_room(const Sheet *sheet, const char *what, Diagnostics *diagnostics) {
    const Box box = sheet->view.box;
    const bool fits = box.right - box.left >= LEAST_WIDTH * sheet->em &&
                      sheet->most_bottom - box.top >= LEAST_HEIGHT * sheet->em;
    if (!fits) {
        panels_report_no_room(sheet->style, what, "another shape", diagnostics);
    }
    return fits;
}

static Id genotype_of(const Sheet *sheet, size_t taxon) {
    return sheet->plot->lineage.taxa.items[taxon].ancestry.id;
}

// The genotype that a row has at the right edge of the plot, or at its own end.
static size_t last_shown(const Sheet *sheet, const TreeLine *line) {
    const LineagePlot *plot = sheet->plot;
    size_t taxon = line->head;
    for (size_t next = taxon; next != NOT_FOUND; next = plot->tree.heir_of[next]) {
        if ((double)plot->lineage.taxa.items[next].ancestry.tick <= sheet->view.ticks.high) {
            taxon = next;
        }
    }
    return taxon;
}

static void label_rows(const Sheet *sheet, const TreeRows *rows) {
    const PlotView *view = &sheet->view;
    for (size_t i = 0; i < rows->rows.count; i++) {
        const TreeLine *line = &sheet->plot->tree.lines.items[rows->rows.items[i].line];
        const size_t taxon = last_shown(sheet, line);
        TextLook look = small_look(sheet, TEXT_LEFT);
        look.bold = taxon == view->marked;
        const double end = maths_min(plot_x(view, line->last), view->box.right);
        page_text(sheet->page, (Vector){end + 2 * GAP * sheet->em, tree_row_y(view, rows, i)},
                  number_exact((double)genotype_of(sheet, taxon)).text, look);
    }
}

static void describe_tree(const Sheet *sheet, const TreeRows *rows, bool has_labels, Text *out) {
    text_append(out, " The family tree of its genotypes, through first parents. Each row is a line "
                     "of descent, and a dot is the origin of a genotype");
    text_append(out, has_labels ? "; the number is the row's last genotype." : ".");
    if (rows->rows.count < rows->candidates) {
        text_printf(out,
                    " Of %s lines, %zu are shown: those whose clades had the largest share of the "
                    "population over the run%s.",
                    number_grouped((int64_t)rows->candidates).text, rows->rows.count,
                    sheet->view.marked != NOT_FOUND ? ", and the marked one" : "");
    }
    text_append(out, sheet->view.greyscale ? "" : " Colours tell the chief clades apart.");
    if (sheet->view.marked != NOT_FOUND) {
        text_printf(out, " The heavy line leads to genotype %" PRId64 ".",
                    genotype_of(sheet, sheet->view.marked));
    }
}

static bool paint_tree(Sheet *sheet, Text *caption, Diagnostics *diagnostics) {
    const LineagePlot *plot = sheet->plot;
    PlotView *view = &sheet->view;
    const double pitch = ROW * sheet->style->least_text_size;
    TextLook look = small_look(sheet, TEXT_LEFT);
    look.bold = true;
    const NumberText longest =
        number_exact((double)genotype_of(sheet, plot->lineage.taxa.count - 1));
    const double labels = page_text_width(sheet->page, longest.text, look);
    view->box.left += view->ticks.low > 0 ? widest_tick(sheet) / 2 : sheet->em / 2;
    view->box.right -= maths_max(labels + 2 * GAP * sheet->em, widest_tick(sheet) / 2);
    if (!has_room(sheet, "the tree", diagnostics)) {
        return false;
    }
    const double room = maths_min(sheet->most_bottom - view->box.top, MOST_ROWS * pitch);
    TreeRows rows = tree_rows_new(&plot->lineage, &plot->tree, view->ticks,
                                  (size_t)(room / pitch + 1e-6), view->marked);
    const double needed = (double)rows.rows.count * pitch;
    const bool has_labels = needed <= room + 1e-3;
    view->box.bottom = view->box.top + maths_min(maths_max(needed, LEAST_HEIGHT * sheet->em), room);
    tree_paint(page_cairo(sheet->page), plot, &rows, view);
    if (has_labels) {
        label_rows(sheet, &rows);
    }
    describe_tree(sheet, &rows, has_labels, caption);
    tree_rows_free(&rows);
    return true;
}

typedef struct Spot {
    Vector at;
    double room; // from top to bottom
} Spot;

static bool label_fits(const Sheet *sheet, size_t band, Vector at, Vector size) {
    const Box box = sheet->view.box;
    bool fits = at.x - size.x / 2 > box.left && at.x + size.x / 2 < box.right;
    for (int across = -2; fits && across <= 2; across++) {
        for (int down = -1; fits && down <= 1; down++) {
            const Vector point = {at.x + across * size.x / 4, at.y + down * size.y / 2};
            fits = muller_pick(sheet->plot, &sheet->view, point) == band;
        }
    }
    return fits;
}

static NumberText band_name(const Sheet *sheet, size_t band) {
    const size_t taxon = sheet->plot->shares.bands.items[band].taxon;
    return taxon == NOT_FOUND ? (NumberText){"others"}
                              : number_exact((double)genotype_of(sheet, taxon));
}

// Offers each stretch of one band, down the plot at `x`, as the place for its name.
static void offer_spots(const Sheet *sheet, double x, Spot *spots) {
    const Box box = sheet->view.box;
    const double step = (box.bottom - box.top) / LABEL_HEIGHTS;
    const TextLook look = small_look(sheet, TEXT_CENTRE);
    size_t band = NOT_FOUND;
    int start = 0;
    for (int i = 0; i <= LABEL_HEIGHTS; i++) {
        const size_t here = i < LABEL_HEIGHTS ? muller_pick(sheet->plot, &sheet->view,
                                                            (Vector){x, box.top + (i + 0.5) * step})
                                              : NOT_FOUND;
        if (here == band) {
            continue;
        }
        const Spot spot = {{x, box.top + (start + i) * step / 2}, (i - start) * step};
        if (band != NOT_FOUND && spot.room > maths_max(spots[band].room, ROW * look.size)) {
            const double width = page_text_width(sheet->page, band_name(sheet, band).text, look);
            if (label_fits(sheet, band, spot.at, (Vector){width + look.size, ROW * look.size})) {
                spots[band] = spot;
            }
        }
        band = here;
        start = i;
    }
}

static size_t label_bands(const Sheet *sheet) {
    const Box box = sheet->view.box;
    const size_t count = sheet->plot->shares.bands.count;
    Spot *spots = NEW_ARRAY(Spot, count);
    for (int i = 1; i < LABEL_COLUMNS; i++) {
        offer_spots(sheet, box.left + i * (box.right - box.left) / LABEL_COLUMNS, spots);
    }
    size_t labels = 0;
    for (size_t band = 0; band < count; band++) {
        if (spots[band].room > 0) {
            const Color fill = plot_band_color(sheet->plot, &sheet->view, band);
            const bool is_dark = 0.3 * fill.red + 0.59 * fill.green + 0.11 * fill.blue < 130;
            TextLook look = small_look(sheet, TEXT_CENTRE);
            look.color = is_dark ? sheet->view.paper : sheet->view.ink;
            page_text(sheet->page, spots[band].at, band_name(sheet, band).text, look);
            labels++;
        }
    }
    free(spots);
    return labels;
}

static void describe_muller(const Sheet *sheet, bool has_labels, Text *out) {
    const LineageShares *shares = &sheet->plot->shares;
    size_t clades = 0;
    for (size_t i = 0; i < shares->bands.count; i++) {
        clades += shares->bands.items[i].taxon != NOT_FOUND;
    }
    text_append(out, " A Muller plot: the height of a band is a clade's share of the population, "
                     "and it opens inside the clade that it came from, through first parents.");
    if (clades < sheet->plot->lineage.taxa.count) {
        text_printf(out,
                    " Of %s recorded genotypes, %zu that began large clades have "
                    "bands; the rest count toward their nearest ancestor that has one.",
                    number_grouped((int64_t)sheet->plot->lineage.taxa.count).text, clades);
    }
    text_append(out, clades < shares->bands.count ? " One pale grey band holds all other founders."
                                                  : "");
    text_append(out, has_labels ? " A number is the genotype that began the clade." : "");
    if (sheet->view.marked != NOT_FOUND) {
        text_printf(out, " The outlined band holds genotype %" PRId64 ".",
                    genotype_of(sheet, sheet->view.marked));
    }
}

static bool paint_muller(Sheet *sheet, Text *caption, Diagnostics *diagnostics) {
    Box *box = &sheet->view.box;
    const double em = sheet->em;
    const double title_x = box->left + 0.6 * em;
    box->left += (1.5 + GAP + TICK) * em + page_text_width(sheet->page, "100", (TextLook){0});
    box->right -= widest_tick(sheet) / 2;
    box->top += 0.6 * em;
    if (!has_room(sheet, "the Muller plot", diagnostics)) {
        return false;
    }
    box->bottom = maths_min(sheet->most_bottom,
                            box->top + maths_clamp(0.55 * (box->right - box->left),
                                                   LEAST_HEIGHT * em, HIGHEST_MULLER * em));
    muller_paint(page_cairo(sheet->page), sheet->plot, &sheet->view);
    const double height = box->bottom - box->top;
    rule(sheet, (Vector){box->left, box->top}, (Vector){box->left, box->bottom});
    for (int percent = 0; percent <= 100; percent += height > 10 * em ? 25 : 50) {
        const double y = box->bottom - height * percent / 100;
        rule(sheet, (Vector){box->left - TICK * em, y}, (Vector){box->left, y});
        page_text(sheet->page, (Vector){box->left - (TICK + GAP) * em, y},
                  number_exact(percent).text, (TextLook){.align = TEXT_RIGHT});
    }
    page_text(sheet->page, (Vector){title_x, box->top + height / 2},
              height > 12 * em ? "share of the population (%)" : "share (%)",
              (TextLook){.align = TEXT_CENTRE, .turned = true});
    describe_muller(sheet, label_bands(sheet) > 0, caption);
    return true;
}

bool lineage_page_paint(Page *page, const LineagePlot *plot, LineageFigure figure, Text *caption,
                        Diagnostics *diagnostics) {
    if (plot->lineage.taxa.count == 0) {
        diagnose_error(diagnostics, "there is no lineage to show: no census found a creature");
        return false;
    }
    const FigureStyle *style = page_style(page);
    const FigurePalette palette = figure_palette(style);
    const double edge = panels_edge(style);
    Sheet sheet = {
        .page = page,
        .style = style,
        .plot = plot,
        .view = {.box = {edge, edge, panels_width(style) - edge, 0},
                 .ticks = {figure.ticks.low, maths_max(figure.ticks.high, figure.ticks.low + 1)},
                 .marked = figure.marked,
                 .paper = palette.paper,
                 .ink = palette.ink,
                 .greyscale = style->greyscale,
                 .line_width = maths_max(style->line_width, style->text_size / 14),
                 .grain = 1.2},
        .em = style->text_size,
        .most_bottom =
            style->most_height > 0 ? style->most_height - UNDER_PLOT * style->text_size : HUGE_VAL};
    const bool painted =
        (figure.kind == PLOT_TREE ? paint_tree : paint_muller)(&sheet, caption, diagnostics);
    if (painted) {
        paint_tick_axis(&sheet);
    }
    return painted;
}
