// Clicks and keys, through xdotool.
#include "tests/support/screen_internal.h"

#include <stdio.h>

static const Vector MIDDLE = {0.5, 0.5};

void screen_act(ScreenWindow *window, const char *format, ...) {
    const long syncs = screen_number(window, "window/syncs");
    Text script = {0};
    text_printf(&script, "windowraise %s windowfocus %s ", window->x11, window->x11);
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&script, format, arguments);
    va_end(arguments);
    if (!screen_xdotool(window->screen, script.bytes)) {
        check_fail(__FILE__, __LINE__, "xdotool failed: %s", script.bytes);
    }
    text_clear(&script);
    // A window that closed between the last press and its release has left the key down.
    text_printf(&script, "keyup --delay 0 Pause key --delay 0 --window %s Pause", window->x11);
    screen_xdotool(window->screen, script.bytes); // fails if the input closed the window
    text_free(&script);
    for (const time_t started = time(NULL);
         screen_number(window, "window/syncs") == syncs && !screen_has_ended(window);) {
        screen_keep_waiting(window, started, "a frame after", format);
    }
}

typedef struct Move {
    char text[80];
} Move;

static Move move_to(ScreenWindow *window, const char *name, Vector share) {
    const Vector point = screen_point(window, name, share);
    Move move;
    snprintf(move.text, sizeof move.text, "mousemove %ld %ld",
             screen_number(window, "window/left") + lround(point.x),
             screen_number(window, "window/top") + lround(point.y));
    return move;
}

void screen_hover(ScreenWindow *window, const char *name) {
    screen_act(window, "%s", move_to(window, name, MIDDLE).text);
}

void screen_click_at(ScreenWindow *window, const char *name, Vector share) {
    screen_act(window, "%s mousedown 1 mouseup 1", move_to(window, name, share).text);
}

void screen_click(ScreenWindow *window, const char *name) {
    screen_click_at(window, name, MIDDLE);
}

void screen_click_with(ScreenWindow *window, const char *name, const char *modifiers) {
    screen_act(window, "%s keydown %s mousedown 1 mouseup 1 keyup %s",
               move_to(window, name, MIDDLE).text, modifiers, modifiers);
}

void screen_double_click(ScreenWindow *window, const char *name) {
    screen_act(window, "%s click --repeat 2 --delay 1 1", move_to(window, name, MIDDLE).text);
}

void screen_drag(ScreenWindow *window, const char *name, Vector from_share, Vector to_share) {
    const Vector halfway = {(from_share.x + to_share.x) / 2, (from_share.y + to_share.y) / 2};
    screen_act(window, "%s mousedown 1 %s %s mouseup 1", move_to(window, name, from_share).text,
               move_to(window, name, halfway).text, move_to(window, name, to_share).text);
}

void screen_scroll(ScreenWindow *window, const char *name, int notches) {
    screen_act(window, "%s click --repeat %d --delay 1 %d", move_to(window, name, MIDDLE).text,
               abs(notches), notches > 0 ? 4 : 5);
}

void screen_keys(ScreenWindow *window, const char *keys) {
    screen_act(window, "key --delay 6 %s", keys);
}

void screen_type(ScreenWindow *window, const char *text) {
    Text quoted = {0};
    char *typed = string_copy(text);
    for (char *newline = NULL; (newline = strchr(typed, '\n')) != NULL;) {
        *newline = '\r'; // or xdotool would press the Linefeed key
    }
    words_append_quoted(&quoted, typed);
    free(typed);
    screen_act(window, "type --delay 6 -- %s", quoted.bytes);
    text_free(&quoted);
}

void screen_resize(ScreenWindow *window, int width, int height) {
    screen_act(window, "windowsize %s %d %d", window->x11, width, height);
}

void screen_fill(ScreenWindow *window, const char *name, const char *text) {
    screen_click(window, name);
    screen_keys(window, *text != '\0' ? "ctrl+a" : "ctrl+a BackSpace");
    screen_type(window, text);
    screen_keys(window, "Return");
}

void screen_command(ScreenWindow *window, const char *line) {
    screen_keys(window, "colon");
    screen_type(window, line);
    screen_keys(window, "Return Escape");
}
