#include "inspector/window/errand.h"

#include "inspector/window/entries.h"

static void *run_errand(void *argument) {
    Errand *errand = argument;
    Recording *recording = recording_open(errand->path, &errand->trouble);
    if (recording != NULL && recording_extend(recording, errand->tick, &errand->trouble)) {
        errand->work(errand, recording, (SeekOptions){1, &errand->cancel});
    }
    recording_close(recording);
    atomic_store(&errand->is_done, true);
    ui_wake(errand->ui);
    return NULL;
}

void errand_start(Errand *errand, Ui *ui, const char *path, int64_t tick, ErrandWork *work) {
    errand_stop(errand);
    errand->ui = ui;
    errand->path = string_copy(path);
    errand->tick = tick;
    errand->work = work;
    atomic_store(&errand->is_done, false);
    atomic_store(&errand->cancel, false);
    const int error = pthread_create(&errand->thread, NULL, run_errand, errand);
    errand->is_busy = error == 0;
    if (error != 0) {
        diagnose_error(&errand->trouble, "cannot start a thread: %s", strerror(error));
    }
}

void errand_wait(Errand *errand) {
    if (errand->is_busy) {
        pthread_join(errand->thread, NULL);
    }
    errand->is_busy = false;
}

bool errand_is_busy(Errand *errand) {
    if (atomic_load(&errand->is_done)) {
        errand_wait(errand);
    }
    return errand->is_busy;
}

void errand_stop(Errand *errand) {
    atomic_store(&errand->cancel, true);
    errand_wait(errand);
    diagnostics_free(&errand->trouble);
    free(errand->path);
    errand->path = NULL;
}

bool errand_show(Errand *errand, Ui *ui, Rect *area, const char *doing) {
    if (errand->is_busy) {
        entries_note(ui, area, doing);
        return false;
    }
    for (size_t i = 0; i < errand->trouble.count; i++) {
        const Diagnostic *trouble = &errand->trouble.items[i];
        ui_paragraph(ui, area, trouble->message,
                     (UiStyle){.color = trouble->severity == SEVERITY_ERROR ? ui_theme(ui)->error
                                                                            : ui_theme(ui)->muted});
    }
    return !diagnostics_failed(&errand->trouble, 0);
}
