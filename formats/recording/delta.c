#include "formats/recording/delta.h"

#include "core/base/hash.h"
#include "core/base/memory.h"

// A shorter match would take more bytes to name than to repeat.
enum { SHORTEST_MATCH = 12, MOST_CANDIDATES = 16 };

// The places in the base, chained by the hash of the bytes that start there.
typedef struct Index {
    size_t *first, *next; // places counted from 1; 0 ends a chain
    size_t mask;
} Index;

typedef struct Match {
    size_t offset, length;
} Match;

static size_t bucket(const Index *index, const char *at) {
    uint64_t key = 0;
    for (size_t i = 0; i < 8; i++) {
        key |= (uint64_t)(unsigned char)at[i] << (8 * i);
    }
    return (size_t)((key * HASH_STRIDE) >> 32) & index->mask;
}

static Index index_new(const Text *base) {
    size_t size = 1;
    while (size < base->length) {
        size *= 2;
    }
    const Index index = {NEW_ARRAY(size_t, size), NEW_ARRAY(size_t, size + 1), size - 1};
    for (size_t end = base->length; end >= SHORTEST_MATCH; end--) {
        const size_t offset = end - SHORTEST_MATCH;
        size_t *first = &index.first[bucket(&index, base->bytes + offset)];
        index.next[offset + 1] = *first;
        *first = offset + 1;
    }
    return index;
}

static Match longest_match(const Index *index, const Text *base, const char *at, size_t left) {
    Match best = {0};
    size_t place = left >= SHORTEST_MATCH ? index->first[bucket(index, at)] : 0;
    for (size_t tried = 0; place != 0 && tried < MOST_CANDIDATES; tried++) {
        Match match = {.offset = place - 1};
        while (match.length < left && match.offset + match.length < base->length &&
               base->bytes[match.offset + match.length] == at[match.length]) {
            match.length++;
        }
        best = match.length > best.length ? match : best;
        place = index->next[place];
    }
    return best;
}

void delta_make(const Text *base, const Text *text, Text *out) {
    const Index index = index_new(base);
    for (size_t done = 0; done < text->length;) {
        const Match match = longest_match(&index, base, text->bytes + done, text->length - done);
        if (match.length >= SHORTEST_MATCH) {
            text_printf(out, "{%zu,%zu}", match.offset, match.length);
            done += match.length;
        } else {
            text_append_char(out, text->bytes[done]);
            if (text->bytes[done++] == '{') {
                text_append_char(out, '}');
            }
        }
    }
    free(index.first);
    free(index.next);
}

// Reads a number of at most `most`, and the character that must end it.
static bool take_number(const char **at, char end, size_t most, size_t *number) {
    const char *start = *at;
    for (*number = 0; **at >= '0' && **at <= '9' && *number <= most; (*at)++) {
        *number = *number * 10 + (size_t)(**at - '0');
    }
    return *at > start && *number <= most && *(*at)++ == end;
}

bool delta_apply(const Text *base, const char *delta, size_t longest, Text *out) {
    text_clear(out);
    for (const char *at = delta; *at != '\0' && out->length <= longest;) {
        if (at[0] != '{' || at[1] == '}') {
            text_append_char(out, *at);
            at += at[0] == '{' ? 2 : 1;
            continue;
        }
        at++;
        Match match = {0};
        if (!take_number(&at, ',', base->length, &match.offset) ||
            !take_number(&at, '}', base->length - match.offset, &match.length)) {
            return false;
        }
        text_append_bytes(out, text_string(base) + match.offset, match.length);
    }
    return out->length <= longest;
}
