#include "ui/feed.h"

#include "ui/internal.h"

#include <inttypes.h>

enum { LINE_MARGIN = 2, MARK_ROOM = 20, BAR_ROOM = 12, LINES_A_NOTCH = 2 };

#define FEED_KEYS "Up|Down|PageUp|PageDown|Enter"

// One frame of one feed.
typedef struct Drawing {
    Ui *ui;
    const char *name;
    UiFeed *feed;
    UiFeedSource *source;
    Rect rect;
} Drawing;

static int64_t within(int64_t number, int64_t low, int64_t high) {
    return number < low ? low : number > high ? high : number;
}

static double line_height(const Drawing *drawing, int64_t number) {
    const double width = drawing->rect.width - drawing->source->stamp_width - MARK_ROOM;
    const char *text = drawing->source->line(drawing->source, number).text;
    return ui_paragraph_height(drawing->ui, width, text, (UiStyle){0}) + 2 * LINE_MARGIN;
}

// The farthest line that fits together with this one, going up (-1) or down (1).
static int64_t farthest_in_sight(const Drawing *drawing, int64_t number, int64_t way) {
    double room = drawing->rect.height - line_height(drawing, number);
    while (number + way >= drawing->source->first && number + way < drawing->source->end) {
        room -= line_height(drawing, number + way);
        if (room < 0) {
            break;
        }
        number += way;
    }
    return number;
}

static void move_selection(const Drawing *drawing, int64_t top, UiFeedResult *result) {
    UiFeed *feed = drawing->feed;
    const double page = (double)(feed->lowest - top + 1);
    const int64_t step = (int64_t)scroll_keyed_distance(drawing->ui, 1, page);
    if (step == 0) {
        return;
    }
    const bool in_sight =
        feed->has_selection && feed->selected >= top && feed->selected <= feed->lowest;
    const int64_t wanted = in_sight ? feed->selected + step : feed->lowest;
    feed->selected = within(wanted, drawing->source->first, drawing->source->end - 1);
    feed->has_selection = result->browsed = true;
    result->past_top = wanted < feed->selected;
    if (feed->selected > feed->lowest) {
        feed->lowest = feed->selected;
    } else if (feed->selected < top) {
        feed->lowest = farthest_in_sight(drawing, feed->selected, 1);
    }
}

// Returns how many lines it was dragged down by.
static int64_t show_bar(const Drawing *drawing, Rect bar, int64_t least) {
    enum { THUMB_LENGTH = 28, THUMB_WIDTH = 6 };
    Ui *ui = drawing->ui;
    const double travel = (double)(drawing->source->end - 1 - least);
    const double length = maths_max(bar.height - THUMB_LENGTH, 1);
    char *name = widget_part_name(drawing->name, "bar");
    const UiInteraction pointer =
        input_interact(ui, bar, (UiControl){.name = name, .no_focus = true}, (Behaviour){0});
    free(name);
    const double share = (double)(drawing->feed->lowest - least) / travel;
    ui_fill(ui, (Rect){bar.x + 4, bar.y + length * share, THUMB_WIDTH, THUMB_LENGTH}, THUMB_WIDTH,
            color_with_alpha(ui->theme.muted, pointer.hovered || pointer.held ? 0.8 : 0.4));
    return pointer.held ? llround(pointer.drag.y / length * travel) : 0;
}

// Returns whether it was clicked.
static bool show_line(const Drawing *drawing, Rect rect, int64_t number) {
    Ui *ui = drawing->ui;
    const UiFeed *feed = drawing->feed;
    const UiFeedLine line = drawing->source->line(drawing->source, number);
    char *name = string_printf("%s/%" PRId64, drawing->name, feed->lowest - number);
    char *value = string_printf("%s %s", line.stamp, line.text);
    const UiInteraction pointer = input_interact(
        ui, rect, (UiControl){.name = name, .no_focus = true}, (Behaviour){.value = value});
    free(name);
    free(value);
    if (pointer.hovered && line.tip != NULL) {
        ui_tooltip(ui, line.tip);
    }
    if (pointer.pressed) {
        ui->focus.id = id_of(drawing->name);
    }
    if (feed->has_selection && feed->selected == number) {
        ui_fill(ui, rect, 0, ui->theme.selection);
    }
    ui_fill(ui, rect, 0, pointer.hovered ? ui->theme.hover : (Color){0});
    rect = rect_inset(rect, 0, LINE_MARGIN);
    const double middle = rect.y + ui_line_height((UiStyle){0}) / 2;
    rect_cut_left(&rect, drawing->source->stamp_width);
    ui_text(ui, (Vector){rect.x, middle}, line.stamp,
            (UiStyle){.color = ui->theme.muted, .align = UI_ALIGN_RIGHT});
    ui_disc(ui, (Vector){rect.x + MARK_ROOM / 2.0, middle}, 3,
            color_with_alpha(line.mark, line.muted ? 0.35 : 1));
    rect_cut_left(&rect, MARK_ROOM);
    ui_paragraph(ui, &rect, line.text,
                 (UiStyle){.color = line.muted ? ui->theme.muted : ui->theme.text});
    return widget_triggered(&pointer);
}

static bool show_lines(const Drawing *drawing) {
    UiFeed *feed = drawing->feed;
    bool clicked = false;
    Rect row = drawing->rect;
    ui_clip_begin(drawing->ui, drawing->rect);
    for (int64_t i = farthest_in_sight(drawing, feed->lowest, -1); i <= feed->lowest; i++) {
        row.height = line_height(drawing, i);
        if (show_line(drawing, row, i)) {
            feed->selected = i;
            feed->has_selection = clicked = true;
        }
        row.y += row.height;
    }
    ui_clip_end(drawing->ui);
    return clicked;
}

UiFeedResult ui_feed(Ui *ui, Rect rect, UiControl control, UiFeed *feed, UiFeedSource *source) {
    const UiInteraction whole = input_interact(
        ui, rect, control,
        (Behaviour){.takes_wheel = true, .keys = FEED_KEYS, .visible_keys = FEED_KEYS});
    ui_focus_ring(ui, rect_inset(rect, -2, -2), control.name);
    if (source->first >= source->end) {
        const bool asks = whole.wheel > 0 || (whole.focused && input_take(ui, "Up|PageUp"));
        return (UiFeedResult){.past_top = asks};
    }
    const Rect bar = rect_cut_right(&rect, BAR_ROOM);
    const Drawing drawing = {ui, control.name, feed, source, rect};
    const int64_t least = farthest_in_sight(&drawing, source->first, 1), most = source->end - 1;
    feed->lowest = within(feed->lowest, least, most);
    feed->has_selection &= feed->selected >= source->first && feed->selected <= most;

    const int64_t moved =
        (least < most ? show_bar(&drawing, bar, least) : 0) - llround(whole.wheel * LINES_A_NOTCH);
    UiFeedResult result = {.browsed = moved != 0, .past_top = feed->lowest + moved < least};
    feed->lowest = within(feed->lowest + moved, least, most);
    if (whole.focused) {
        move_selection(&drawing, farthest_in_sight(&drawing, feed->lowest, -1), &result);
        result.chosen = (whole.activated || input_take(ui, "Enter")) && feed->has_selection;
    }
    result.chosen |= show_lines(&drawing);
    return result;
}
