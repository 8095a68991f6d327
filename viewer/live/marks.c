#include "viewer/live/marks.h"

#include "core/base/numbers.h"
#include "core/run/intervention_text.h"

#include <ctype.h>

void marks_add(Marks *marks, MarkKind kind, int64_t tick, const char *label) {
    size_t place = marks->count;
    while (place > 0 && marks->items[place - 1].tick > tick) {
        place--;
    }
    LIST_INSERT(marks, place, (Mark){kind, tick, string_copy(label)});
}

char *mark_label_of(const Intervention *intervention, const WorldType *world) {
    Text text = {0};
    intervention_describe(world, intervention, &text);
    text.bytes[0] = (char)toupper((unsigned char)text.bytes[0]);
    const Placement place = intervention->placement;
    if (!isnan(place.x) && !isnan(place.y)) {
        text_printf(&text, " at %s, %s", number_rounded(place.x, 4).text,
                    number_rounded(place.y, 4).text);
    }
    return text_release(&text);
}

void marks_add_interventions(Marks *marks, const Experiment *experiment) {
    for (size_t i = 0; i < experiment->interventions.count; i++) {
        const Intervention *intervention = &experiment->interventions.items[i];
        if (intervention->tick > 0 || intervention->kind != INTERVENTION_ADD) {
            char *label = mark_label_of(intervention, experiment->world);
            marks_add(marks, MARK_INTERVENTION, intervention->tick, label);
            free(label);
        }
    }
}

void marks_add_extinctions(Marks *marks, const Samples *samples) {
    for (size_t i = 1; i < samples->count; i++) {
        if (samples->items[i].alive == 0 && samples->items[i - 1].alive > 0) {
            marks_add(marks, MARK_EXTINCTION, samples->items[i].tick, "All have died out");
        }
    }
}

void marks_free(Marks *marks) {
    for (size_t i = 0; i < marks->count; i++) {
        free(marks->items[i].label);
    }
    LIST_FREE(marks);
}

const Mark *marks_beside(const Marks *marks, int64_t tick, int way) {
    for (size_t i = 0; i < marks->count; i++) {
        const Mark *mark = &marks->items[way > 0 ? i : marks->count - 1 - i];
        if (way > 0 ? mark->tick > tick : mark->tick < tick) {
            return mark;
        }
    }
    return NULL;
}
