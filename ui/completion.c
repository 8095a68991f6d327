// What the console and the file chooser share in completing a word.
#include "ui/internal.h"

static int compare_words(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void completion_narrow(Words *candidates, const char *start) {
    if (candidates->count == 0) {
        return;
    }
    qsort(candidates->items, candidates->count, sizeof(char *), compare_words);
    size_t kept = 0;
    for (size_t i = 0; i < candidates->count; i++) {
        char *word = candidates->items[i];
        if (SDL_strncasecmp(word, start, strlen(start)) == 0 &&
            (kept == 0 || !string_equal(word, candidates->items[kept - 1]))) {
            candidates->items[kept++] = word;
        } else {
            free(word);
        }
    }
    candidates->count = kept;
}

size_t completion_shared_length(const Words *candidates) {
    const char *first = candidates->items[0];
    size_t length = strlen(first);
    for (size_t i = 1; i < candidates->count; i++) {
        while (SDL_strncasecmp(first, candidates->items[i], length) != 0) {
            length = character_before(first, length);
        }
    }
    return length;
}
