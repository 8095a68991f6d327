#include "simulator/shared/replicate_progress.h"

#include "formats/terminal/interrupt.h"

static bool goes_on(ReplicateWatch *watch, size_t done, size_t count) {
    ReplicateProgress *shown = (ReplicateProgress *)watch;
    progress_update_count(&shown->progress, done, count, shown->unit);
    return !interrupt_is_asked();
}

ReplicateProgress replicate_progress_start(const char *unit) {
    return (ReplicateProgress){{goes_on}, unit, progress_start(0, 0)};
}
