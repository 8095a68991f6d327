// The loop: waiting for an event, and beginning, ending and showing a frame.
#include "ui/internal.h"

static const double FRAME_SECONDS = 1.0 / 60;

static double now(const Ui *ui) {
    return (double)(SDL_GetPerformanceCounter() - ui->opening_count) /
           (double)SDL_GetPerformanceFrequency();
}

static void present(Ui *ui) {
    SDL_Surface *target = SDL_GetWindowSurface(ui->window);
    if (target != NULL) {
        cairo_surface_flush(ui->surface);
        SDL_ConvertPixels(SDL_min(target->w, cairo_image_surface_get_width(ui->surface)),
                          SDL_min(target->h, cairo_image_surface_get_height(ui->surface)),
                          SDL_PIXELFORMAT_RGB888, cairo_image_surface_get_data(ui->surface),
                          cairo_image_surface_get_stride(ui->surface), target->format->format,
                          target->pixels, target->pitch);
        SDL_UpdateWindowSurface(ui->window);
    }
    if (ui->pointer.cursor != ui->shown_cursor) {
        ui->shown_cursor = ui->pointer.cursor;
        SDL_SetCursor(ui->cursors[ui->shown_cursor]);
    }
    probe_write(ui);
}

static void end_frame(Ui *ui) {
    menu_draw(ui);
    sheet_draw(ui);
    editor_end_frame(ui);
    notes_draw(ui);
    input_end_frame(ui);
    draw_end_frame(ui);
    if (!ui->must_settle) { // or else it may show half of a change
        present(ui);
    }
}

static bool is_discrete(EventKind kind) {
    return kind != EVENT_NONE && kind != EVENT_REFRESH && kind != EVENT_MOVE && kind != EVENT_WHEEL;
}

static void wait_for_frame(Ui *ui) {
    events_gather(&ui->events, 0);
    for (;;) {
        const size_t queued = ui->events.queue.count;
        if (queued > 1 || (queued == 1 && is_discrete(ui->events.queue.items[0].kind))) {
            return;
        }
        const double due =
            maths_max(queued > 0 ? 0 : ui->next_frame_time, ui->beat + FRAME_SECONDS);
        if (due <= now(ui)) {
            return;
        }
        events_gather(&ui->events, due - now(ui));
    }
}

// Sets this frame's event. A frame with none keeps the pointer and the modifiers as they were.
static void choose_event(Ui *ui) {
    free(ui->event.file);
    ui->event = (Event){.position = ui->event.position, .modifiers = ui->event.modifiers};
    if (ui->must_settle) {
        ui->must_settle = false;
        return;
    }
    wait_for_frame(ui);
    if (ui->events.queue.count == 0) {
        return;
    }
    if (editor_must_leave(ui, &ui->events.queue.items[0])) {
        ui->editor.leaving = ui->must_settle = true;
        return;
    }
    ui->event = events_take(&ui->events);
    ui->must_settle = is_discrete(ui->event.kind);
}

static void begin_frame(Ui *ui) {
    choose_event(ui);
    atomic_store(&ui->woken, false);
    ui->time = now(ui);
    const double lateness = ui->time - (ui->beat + FRAME_SECONDS);
    ui->beat = lateness >= 0 && lateness < FRAME_SECONDS ? ui->time - lateness : ui->time;
    const bool follow_up = ui->event.kind != EVENT_NONE && !ui->must_settle;
    ui->next_frame_time = follow_up ? 0 : HUGE_VAL;
    window_take_keys(ui);
    ui->theme = theme_make(ui->dark);

    int width = 1, height = 1;
    SDL_GetWindowSize(ui->window, &width, &height);
    const SDL_Surface *target = SDL_GetWindowSurface(ui->window);
    ui->density = target != NULL ? (double)target->w / width : 1;
    draw_begin_frame(ui, target != NULL ? target->w : width, target != NULL ? target->h : height);

    ui->toast.area = ui->bounds;
    ui->probe_surface = 0;
    text_clear(&ui->probe);
    text_clear(&ui->tooltip);
    words_free(&ui->sheet);
    input_begin_frame(ui);
}

bool ui_next_frame(Ui *ui) {
    if (ui->in_frame) {
        end_frame(ui);
    }
    ui->in_frame = !ui->quitting;
    if (ui->in_frame) {
        begin_frame(ui);
    }
    return ui->in_frame;
}

void ui_quit(Ui *ui) {
    ui->quitting = true;
}

bool ui_close_requested(const Ui *ui) {
    return ui->event.kind == EVENT_CLOSE;
}

void ui_request_frame(Ui *ui) {
    ui->next_frame_time = 0;
}

void ui_request_frame_at(Ui *ui, double time) {
    ui->next_frame_time = maths_min(ui->next_frame_time, time);
}

void ui_wake(Ui *ui) {
    if (!atomic_exchange(&ui->woken, true)) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    }
}

double ui_time(const Ui *ui) {
    return ui->time;
}
