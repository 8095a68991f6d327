#include "viewer/playback/news.h"

void messages_move(Diagnostics *from, Diagnostics *to) {
    for (size_t i = 0; i < from->count; i++) {
        LIST_PUSH(to, from->items[i]);
    }
    LIST_FREE(from);
}

void news_take_samples(News *news, Samples *samples, Thinning *thinning) {
    if (news->has_changed) {
        history_cut(samples, thinning, news->changed_from);
    }
    for (size_t i = 0; i < news->samples.count; i++) {
        const bool regular = i + 1 < news->samples.count || !news->thinning.ends_loosely;
        history_add(samples, thinning, &news->samples.items[i], regular);
    }
    LIST_FREE(&news->samples);
    news->thinning = (Thinning){0};
}

void news_merge(News *news, News *later) {
    if (later->frame != NULL || later->has_changed) {
        frame_free(news->frame);
        news->frame = later->frame;
    }
    if (later->has_changed && (!news->has_changed || later->changed_from < news->changed_from)) {
        news->has_changed = true;
        news->changed_from = later->changed_from;
    }
    news->has_committed = news->has_committed || later->has_committed;
    news_take_samples(later, &news->samples, &news->thinning);
    for (size_t i = 0; i < later->branches.count; i++) {
        LIST_PUSH(&news->branches, later->branches.items[i]);
    }
    LIST_FREE(&later->branches);
    messages_move(&later->messages, &news->messages);
    *later = (News){0};
}

void news_free(News *news) {
    frame_free(news->frame);
    LIST_FREE(&news->samples);
    for (size_t i = 0; i < news->branches.count; i++) {
        free(news->branches.items[i].path);
    }
    LIST_FREE(&news->branches);
    diagnostics_free(&news->messages);
}
