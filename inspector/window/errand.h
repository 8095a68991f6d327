// Slow reading of a recording, on a thread of its own, so that the window stays alive.
#pragma once

#include "formats/recording/recording.h"
#include "ui/ui.h"

#include <pthread.h>

// Make this the first member of a struct that holds the question and the answer, which are the
// thread's while the errand is busy. All zeros is idle.
typedef struct Errand Errand;
typedef void ErrandWork(Errand *errand, Recording *recording, SeekOptions options);

struct Errand {
    Diagnostics trouble;
    bool is_busy;

    pthread_t thread;
    atomic_bool is_done, cancel;
    Ui *ui;
    char *path;
    int64_t tick;
    ErrandWork *work;
};

// The work can seek to `tick` even in a live run that is ahead of its file.
void errand_start(Errand *errand, Ui *ui, const char *path, int64_t tick, ErrandWork *work);
// Whether the work is still going on. If not, answer and trouble may be read.
bool errand_is_busy(Errand *errand);
void errand_wait(Errand *errand);
// Cancels it, waits, and forgets its trouble.
void errand_stop(Errand *errand);
// A line that says so while it is busy, or its error. True if there is neither.
bool errand_show(Errand *errand, Ui *ui, Rect *area, const char *doing);
