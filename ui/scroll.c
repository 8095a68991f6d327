#include "ui/internal.h"

#include <assert.h>

enum { BAR_WIDTH = 12, THUMB_WIDTH = 6, SHORTEST_THUMB = 28, NOTCH = 2 * UI_ROW_HEIGHT };
static const double ENDLESS = 1e9;
#define SCROLL_KEYS "Up|Down|PageUp|PageDown|Home|End"

static size_t find_scroll(Ui *ui, Id id) {
    for (size_t i = 0; i < ui->scrolls.count; i++) {
        if (ui->scrolls.items[i].id == id) {
            return i;
        }
    }
    LIST_PUSH(&ui->scrolls, (Scroll){.id = id});
    return ui->scrolls.count - 1;
}

static double travel(const Scroll *scroll) {
    return maths_max(scroll->content_height - scroll->rect.height, 0);
}

double scroll_keyed_distance(Ui *ui, double step, double page) {
    return input_take(ui, "Down")       ? step
           : input_take(ui, "Up")       ? -step
           : input_take(ui, "PageDown") ? page
           : input_take(ui, "PageUp")   ? -page
           : input_take(ui, "End")      ? ENDLESS
           : input_take(ui, "Home")     ? -ENDLESS
                                        : 0;
}

static void run_bar(Ui *ui, Scroll *scroll, Rect bar, const char *name) {
    char *bar_name = widget_part_name(name, "bar");
    const UiInteraction interaction =
        input_interact(ui, bar, (UiControl){.name = bar_name, .no_focus = true}, (Behaviour){0});
    free(bar_name);
    const double length = maths_min(
        maths_max(bar.height * bar.height / scroll->content_height, SHORTEST_THUMB), bar.height);
    const double free_length = maths_max(bar.height - length, 1);
    if (interaction.pressed) {
        const double along =
            interaction.pointer.y - bar.y - free_length * scroll->offset / travel(scroll);
        scroll->grab_offset = along >= 0 && along <= length ? along : length / 2;
    }
    if (interaction.held) {
        const double share = (interaction.pointer.y - scroll->grab_offset - bar.y) / free_length;
        scroll->offset = maths_clamp(share, 0, 1) * travel(scroll);
    }
    const Rect thumb = {bar.x + bar.width - THUMB_WIDTH,
                        bar.y + free_length * scroll->offset / travel(scroll), THUMB_WIDTH, length};
    ui_fill(ui, thumb, THUMB_WIDTH,
            color_with_alpha(ui->theme.muted, interaction.hovered || interaction.held ? 0.8 : 0.4));
}

Rect ui_scroll_begin(Ui *ui, Rect rect, const char *name) {
    const size_t index = find_scroll(ui, id_of(name));
    Scroll *scroll = &ui->scrolls.items[index];
    scroll->rect = rect;
    const bool overflows = travel(scroll) > 0;
    const UiInteraction interaction =
        input_interact(ui, rect, (UiControl){.name = name, .no_focus = !overflows},
                       (Behaviour){.takes_wheel = overflows, .visible_keys = SCROLL_KEYS});
    double offset = scroll->offset - interaction.wheel * NOTCH;
    if (interaction.focused && ui->focus.visible) {
        offset += scroll_keyed_distance(ui, NOTCH, rect.height * 0.9);
    }
    scroll->offset = maths_clamp(offset, 0, travel(scroll));
    ui_focus_ring(ui, rect_inset(rect, -4, -4), name);
    // Focus rings and knobs reach a little beyond the sides of their controls.
    ui_clip_begin(ui, rect_inset(rect, -4, 0));
    if (overflows) {
        run_bar(ui, scroll, rect_cut_right(&rect, BAR_WIDTH), name);
    }
    scroll->outer = ui->open_scroll;
    ui->open_scroll = index;
    scroll->content_top = rect.y - round(scroll->offset * ui_scale(ui)) / ui_scale(ui);
    return (Rect){rect.x, scroll->content_top, rect.width, ENDLESS};
}

void ui_scroll_end(Ui *ui, Rect rest) {
    assert(ui->open_scroll != NOT_FOUND);
    Scroll *scroll = &ui->scrolls.items[ui->open_scroll];
    const double height = round(rest.y - scroll->content_top);
    if (height != scroll->content_height) {
        scroll->content_height = height;
        ui_request_frame(ui);
    }
    ui->open_scroll = scroll->outer;
    ui_clip_end(ui);
}

void ui_scroll_reveal(Ui *ui, Rect rect) {
    if (ui->open_scroll == NOT_FOUND) {
        return;
    }
    Scroll *scroll = &ui->scrolls.items[ui->open_scroll];
    const double top = rect.y - scroll->content_top;
    const double offset =
        maths_min(maths_max(scroll->offset, top + rect.height - scroll->rect.height), top);
    if (offset != scroll->offset) {
        scroll->offset = offset;
        ui_request_frame(ui);
    }
}

UiRows ui_rows(Ui *ui, Rect *content, size_t count, double row_height) {
    const Rect clip = draw_clip(ui);
    const Rect all = rect_cut_top(content, (double)count * row_height);
    // One more at each end, so that Tab can go on to it.
    const double first = floor((clip.y - all.y) / row_height) - 1;
    const double end = ceil((clip.y + clip.height - all.y) / row_height) + 1;
    return (UiRows){(size_t)maths_clamp(first, 0, (double)count),
                    (size_t)maths_clamp(end, 0, (double)count),
                    {all.x, all.y, all.width, row_height}};
}

Rect ui_row_rect(UiRows rows, size_t index) {
    rows.top_row.y += (double)index * rows.top_row.height;
    return rows.top_row;
}
