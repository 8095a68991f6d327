// What the toolkit's files share. Programs do not include this.
#pragma once

#include "core/base/hash.h"
#include "ui/command.h"
#include "ui/events.h"
#include "ui/fonts.h"
#include "ui/ui.h"

#include <math.h>
#include <stdatomic.h>

// The hash of a control's name; 0 is none.
typedef uint64_t Id;

static inline Id id_of(const char *name) {
    return hash_string(0, name);
}

// A place that takes input. An event is routed by the regions of the frame before it, which is
// how a control knows of those that will be drawn over it.
typedef struct Region {
    Id id;
    Rect rect;
    bool focusable, takes_wheel;
    const char *claimed_keys; // a literal: what it uses while it has the focus
    uint32_t level;           // how many dialogs and menus had begun
} Region;

typedef LIST(Region) Regions;

typedef struct Pointer {
    Vector position, previous, press_position;
    Id hot, wheel_target, held, last_pressed;
    UiButton button;
    bool dragging, second_click, on_knob;
    double rest_time; // of its last move; infinite after a press or key, which hides tooltips
    UiCursor cursor;
} Pointer;

typedef struct Focus {
    Id id;
    bool visible; // it came by the keyboard
    bool fresh;   // the control has not yet heard of it
} Focus;

// The one field that is being edited.
typedef struct Editor {
    Id id;
    Text text, error;
    size_t cursor, anchor; // the ends of the selection, in bytes
    size_t first;          // the first byte that shows
    Rect rect;
    bool changed;
    bool multiline;
    size_t first_line; // that shows, if it has many
    bool keeps_tab;    // for completion
    bool placing;      // the pointer moves the cursor
    bool seen;         // drawn in this frame
    bool leaving;      // this frame is its last, and its chance to commit
    bool finished;     // committed or cancelled in this frame
    bool rejected;     // in this frame
} Editor;

typedef struct Menu {
    Id owner;
    Text name;
    Words labels;
    const uint32_t *swatches; // a constant colour for each label, or NULL
    LIST(UiAction) actions;   // for each label or for none; without labels, and with literal keys
    Rect anchor;
    size_t ticked, highlighted, chosen;
    bool owner_seen, just_opened;
} Menu;

typedef struct Scroll {
    Id id;
    double offset, content_top, content_height, grab_offset;
    Rect rect;
    size_t outer; // the area that was open around it
} Scroll;

typedef struct Layer {
    Id id;
    uint64_t version;
    cairo_surface_t *surface;
    Text probe; // what was reported while it was painted
    bool used;
} Layer;

typedef struct Toast {
    Text message;
    bool is_error;
    double until;
    Rect area;
} Toast;

struct Ui {
    SDL_Window *window;
    SDL_Cursor *cursors[UI_CURSOR_COUNT];
    UiCursor shown_cursor;
    int32_t least_width, least_height;
    double zoom, density; // their product is the scale
    bool dark;
    Theme theme;
    Rect bounds;

    uint64_t opening_count;
    double time, next_frame_time;
    double beat; // when this frame was due, so that waking late does not delay the next
    bool in_frame, must_settle, quitting;
    atomic_bool woken;

    Events events;
    Event event; // this frame's; a key becomes EVENT_NONE when it is taken
    Pointer pointer;
    Focus focus;
    Regions regions, old_regions;
    uint32_t level, top_level;

    Fonts *fonts;
    cairo_surface_t *icons[UI_ICON_COUNT];
    cairo_surface_t *surface;
    cairo_t *cairo, *window_cairo;
    LIST(Rect) clips;
    LIST(Layer) layers;
    size_t open_layer, layer_probe_start;

    Editor editor;
    Menu menu;
    LIST(Scroll) scrolls;
    size_t open_scroll;
    Toast toast;
    Rect tooltip_anchor;
    Text tooltip; // what follows a tab is its key
    bool sheet_open;
    Words sheet; // keys and their help, in turn

    char *probe_file;
    Text probe;
    uint32_t probe_surface, probe_syncs;
};

// window.c
// Whether the event is one of the keys that every window has.
bool window_owns_key(const Event *event);
void window_take_keys(Ui *ui);
void window_list_keys(Ui *ui);

// draw.c
void draw_begin_frame(Ui *ui, int width, int height);
void draw_end_frame(Ui *ui);
void draw_free(Ui *ui);
Rect draw_clip(const Ui *ui);
Rect draw_in_pixels(const Ui *ui, Rect rect);
// A bordered, shadowed sheet that lies over what was drawn before.
void draw_raised(Ui *ui, Rect rect, Color color);

// label.c
double label_width(Ui *ui, const char *bytes, size_t length, UiStyle style);
// How many bytes, in whole characters, fit in `width`.
size_t label_fit(Ui *ui, const char *bytes, size_t length, UiStyle style, double width);
// The length of the first line. A word wider than the line is broken.
size_t label_wrap(Ui *ui, const char *text, UiStyle style, double width);
size_t character_before(const char *bytes, size_t offset);
size_t character_after(const char *bytes, size_t offset);

// input.c
typedef struct Behaviour {
    bool takes_wheel;
    const char *keys;         // claimed whenever it has the focus
    const char *visible_keys; // claimed instead when the keyboard gave it the focus
    const char *value;        // for the probe
} Behaviour;

void input_begin_frame(Ui *ui);
void input_end_frame(Ui *ui);
UiInteraction input_interact(Ui *ui, Rect rect, UiControl control, Behaviour behaviour);
void input_move_focus(Ui *ui, bool backwards);
void input_offer_tooltip(Ui *ui, UiControl control);
// Keeps the pointer from all that was drawn before.
void input_block(Ui *ui, Rect rect);
// The same for the whole window, and for keys too.
void input_begin_modal(Ui *ui);
// Takes this frame's key if it is one of these, whoever has claimed it.
bool input_take(Ui *ui, const char *keys);

// widgets.c
Color widget_ink(const Ui *ui, UiControl control);
void widget_face(Ui *ui, Rect rect, UiControl control, const UiInteraction *interaction);
bool widget_triggered(const UiInteraction *interaction);
// The name of a part of a control. The caller frees it.
char *widget_part_name(const char *name, const char *part);

// scroll.c
// Takes this frame's key if it is an arrow up or down, a page key, Home or End; else gives 0.
double scroll_keyed_distance(Ui *ui, double step, double page);

// slider.c
double range_snap(UiRange range, double value);

// editor.c
enum { FIELD_PADDING = 8 };

// Whether the field being edited must commit before this event is handled.
bool editor_must_leave(const Ui *ui, const Event *event);
void editor_end_frame(Ui *ui);
// If this field is being edited, gives it a new text with the cursor at its end, and keeps it open.
void editor_set_text(Ui *ui, const char *name, const char *text);
// Handles this frame's key, but for Up and Down.
UiTyped editor_run(Ui *ui, const char *value);
void editor_load(Editor *editor, const char *value); // and selects all of it
// For a field of one line, whose text stands in `inside`.
void editor_follow_pointer(Ui *ui, Rect inside, const UiInteraction *interaction);
void editor_draw(Ui *ui, Rect inside);

// field.c
// Opens the field on a click or on getting the focus. Returns whether it is being edited.
bool field_interact(Ui *ui, Rect rect, UiControl control, const char *value, bool takes_wheel,
                    UiInteraction *result);
void field_draw_frame(Ui *ui, Rect rect, UiControl control, bool editing, bool hovered);

// completion.c
// Keeps the words that start so, in any case, sorted and each once.
void completion_narrow(Words *candidates, const char *start);
// How many bytes, in whole characters, all begin with. There is at least one.
size_t completion_shared_length(const Words *candidates);

// menu.c, sheet.c, notes.c: drawn over the program's frame.
void menu_draw(Ui *ui);
void sheet_draw(Ui *ui);
void notes_draw(Ui *ui);

// notes.c
// The first error, or else the first entry, or NULL.
const Diagnostic *diagnostics_foremost(const Diagnostics *diagnostics);

// probe.c
void probe_open(Ui *ui, const char *program);
void probe_add(Ui *ui, const char *kind, const char *name, const char *value, Rect rect,
               const char *flags);
void probe_text(Ui *ui, const char *bytes, size_t length, Rect rect, bool ellipsised);
void probe_write(Ui *ui);
