#include "ui/banner.h"

#include "core/base/maths.h"
#include "formats/disk/files.h"
#include "ui/probe.h"
#include "ui/widgets.h"

enum { TINT_ALPHA = 22, STRIPE_WIDTH = 3 };

// Of the area; more messages scroll.
static const double MOST_SHARE = 0.3;
static const UiStyle MONO = {.font = UI_FONT_MONO, .size = UI_TEXT_SMALL};

// Folders would crowd out the cause.
static Text format_message(Diagnostic message) {
    char *name = message.file != NULL ? string_copy(path_name(message.file)) : NULL;
    message.file = name;
    Text text = {0};
    diagnostics_format(&(Diagnostics){.items = &message, .count = 1}, NULL, &text);
    free(name);
    return text;
}

// Cuts the room for a message off `*content`. An excerpt and its pointer, which are indented, must
// not wrap.
static void place_message(Ui *ui, Rect *content, const Diagnostic *message, bool draws) {
    const Theme *theme = ui_theme(ui);
    const Color colors[] = {theme->error, theme->warning, theme->muted};
    Text text = format_message(*message);
    for (const char *rest = text_string(&text); *rest != '\0';) {
        const size_t length = strcspn(rest, "\n");
        char *line = string_copy_bytes(rest, length);
        UiStyle style = MONO;
        if (rest == text.bytes || line[strspn(line, " ^~")] == '\0') {
            style.color = colors[message->severity];
        }
        const bool wraps = line[0] != ' ';
        Rect row =
            rect_cut_top(content, wraps ? ui_paragraph_height(ui, content->width, line, style)
                                        : ui_line_height(style));
        if (draws && wraps) {
            ui_paragraph(ui, &row, line, style);
        } else if (draws) {
            ui_label(ui, row, line, style);
        }
        free(line);
        rest += length + (rest[length] != '\0');
    }
    rect_cut_top(content, UI_GAP);
    text_free(&text);
}

static double messages_height(Ui *ui, Rect area, const Diagnostics *messages) {
    const double most = round(area.height * MOST_SHARE);
    Rect room = {0, 0, area.width - 2 * UI_PADDING, most};
    for (size_t i = 0; i < messages->count && room.height > 0; i++) {
        place_message(ui, &room, &messages->items[i], false);
    }
    return ceil(most - room.height);
}

static void show_messages(Ui *ui, Rect rect, UiBanner banner) {
    char *name = string_printf("%s/messages", banner.name);
    if (ui_probing(ui)) {
        Text all = {0};
        diagnostics_format(banner.messages, NULL, &all);
        ui_mark(ui, name, rect, text_string(&all));
        text_free(&all);
    }
    char *scroll = string_printf("%s/scroll", banner.name);
    Rect content = ui_scroll_begin(ui, rect_inset(rect, UI_PADDING, 0), scroll);
    for (size_t i = 0; i < banner.messages->count; i++) {
        place_message(ui, &content, &banner.messages->items[i], true);
    }
    ui_scroll_end(ui, content);
    free(scroll);
    free(name);
}

static UiBannerAnswer show_headline(Ui *ui, Rect row, UiBanner banner) {
    char *close = string_printf("%s/close", banner.name);
    char *action = string_printf("%s/action", banner.name);
    UiBannerAnswer answer = UI_BANNER_NONE;
    if (banner.can_close &&
        ui_button_right(
            ui, &row, (UiControl){.name = close, .tip = "Put this away", .icon = UI_ICON_CLOSE})) {
        answer = UI_BANNER_CLOSED;
    }
    if (banner.action != NULL) {
        char *label = banner.key != NULL ? string_printf("%s (%s)", banner.action, banner.key)
                                         : string_copy(banner.action);
        if (ui_button_right(ui, &row,
                            (UiControl){.name = action, .label = label, .primary = true})) {
            answer = UI_BANNER_ACTION;
        }
        free(label);
    }
    ui_mark(ui, banner.name, row, banner.headline);
    ui_label(ui, row, banner.headline, (UiStyle){.font = UI_FONT_BOLD});
    free(action);
    free(close);
    return answer;
}

UiBannerAnswer ui_banner(Ui *ui, Rect *area, UiBanner banner) {
    const Theme *theme = ui_theme(ui);
    Rect rect = rect_cut_top(area, UI_BAR_HEIGHT + messages_height(ui, *area, banner.messages));
    const Color color = diagnostics_failed(banner.messages, 0)                ? theme->error
                        : banner.action == NULL && banner.messages->count > 0 ? theme->warning
                                                                              : theme->accent;
    Color tint = color;
    tint.alpha = TINT_ALPHA;
    ui_panel(ui, rect, UI_EDGE_BOTTOM);
    ui_fill(ui, rect, 0, tint);
    ui_fill(ui, (Rect){rect.x, rect.y, STRIPE_WIDTH, rect.height}, 0, color);
    const Rect row = rect_inset(rect_cut_top(&rect, UI_BAR_HEIGHT), UI_PADDING, UI_GAP);
    const UiBannerAnswer answer = show_headline(ui, row, banner);
    if (banner.messages->count > 0) {
        show_messages(ui, rect, banner);
    }
    return answer;
}
