#include "formats/recording/delta.h"

#include "core/base/hash.h"
#include "core/base/memory.h"
#include "core/base/numbers.h"

// A shorter match would take more bytes to name than to repeat.
enum { SHORTEST_MATCH = 12, MOST_CANDIDATES = 16 };
// Only one place in so many is indexed. A match is found up to that late, and then traced back.
enum { STRIDE = 4, KEY_LENGTH = 8 };

// The places in the base, chained by the hash of the bytes that start there.
typedef struct Index {
    size_t *first, *next; // places counted in strides from 1; 0 ends a chain
    size_t mask;
} Index;

typedef struct Match {
    size_t offset, length;
} Match;

static size_t bucket(const Index *index, const char *at) {
    uint64_t key = 0;
    memcpy(&key, at, sizeof key);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    key = __builtin_bswap64(key);
#endif
    return (size_t)((key * HASH_STRIDE) >> 32) & index->mask;
}

static Index index_new(const Text *base) {
    size_t size = 1;
    while (size * STRIDE < base->length) {
        size *= 2;
    }
    const Index index = {NEW_ARRAY(size_t, size), NEW_ARRAY(size_t, size + 1), size - 1};
    const size_t places = base->length < KEY_LENGTH ? 0 : (base->length - KEY_LENGTH) / STRIDE + 1;
    for (size_t place = places; place > 0; place--) {
        size_t *first = &index.first[bucket(&index, base->bytes + (place - 1) * STRIDE)];
        index.next[place] = *first;
        *first = place;
    }
    return index;
}

static size_t common_length(const char *a, const char *b, size_t most) {
    size_t length = 0;
    while (length + 8 <= most && memcmp(a + length, b + length, 8) == 0) {
        length += 8;
    }
    while (length < most && a[length] == b[length]) {
        length++;
    }
    return length;
}

// The longest match that holds `at` and the key there. It starts `*back` bytes before `at`, and at
// most `behind`.
static Match longest_match(const Index *index, const Text *base, const char *at, size_t behind,
                           size_t left, size_t *back) {
    Match best = {0};
    size_t place = index->first[bucket(index, at)];
    for (size_t tried = 0; place != 0 && tried < MOST_CANDIDATES; tried++) {
        const size_t offset = (place - 1) * STRIDE;
        place = index->next[place];
        if (memcmp(base->bytes + offset, at, KEY_LENGTH) != 0) {
            continue;
        }
        const size_t most = base->length - offset < left ? base->length - offset : left;
        size_t before = 0;
        while (before < behind && before < offset &&
               base->bytes[offset - before - 1] == *(at - before - 1)) {
            before++;
        }
        const size_t length = before + common_length(base->bytes + offset, at, most);
        if (length > best.length) {
            best = (Match){offset - before, length};
            *back = before;
        }
    }
    return best;
}

// The best place in the base may be indexed only some bytes on, so those are tried too.
static Match best_match(const Index *index, const Text *base, const char *at, size_t behind,
                        size_t left, size_t *back) {
    Match best = longest_match(index, base, at, behind, left, back);
    for (size_t on = 1; best.length > 0 && on < STRIDE && on + KEY_LENGTH <= left; on++) {
        size_t before = 0;
        const Match match = longest_match(index, base, at + on, behind + on, left - on, &before);
        if (before >= on && match.length > best.length) {
            best = match;
            *back = before - on;
        }
    }
    return best;
}

static void append_literal(const char *bytes, size_t length, Text *out) {
    while (length > 0) {
        const char *brace = memchr(bytes, '{', length);
        const size_t part = brace != NULL ? (size_t)(brace - bytes) + 1 : length;
        text_append_bytes(out, bytes, part);
        text_append(out, brace != NULL ? "}" : "");
        bytes += part;
        length -= part;
    }
}

static void append_match(Match match, Text *out) {
    if (match.length > 0) {
        text_append_char(out, '{');
        text_append(out, number_exact((double)match.offset).text);
        text_append_char(out, ',');
        text_append(out, number_exact((double)match.length).text);
        text_append_char(out, '}');
    }
}

void delta_make(const Text *base, const Text *text, Text *out) {
    // Most mutations leave both ends as they were, and those need no search.
    const size_t shorter = base->length < text->length ? base->length : text->length;
    size_t head = common_length(text_string(base), text_string(text), shorter);
    head = head >= SHORTEST_MATCH ? head : 0;
    size_t tail = 0;
    while (head + tail + 8 <= shorter && memcmp(base->bytes + base->length - tail - 8,
                                                text->bytes + text->length - tail - 8, 8) == 0) {
        tail += 8;
    }
    while (head + tail < shorter &&
           base->bytes[base->length - 1 - tail] == text->bytes[text->length - 1 - tail]) {
        tail++;
    }
    tail = tail >= SHORTEST_MATCH ? tail : 0;
    const size_t end = text->length - tail;
    const Index index = end - head >= SHORTEST_MATCH ? index_new(base) : (Index){0};
    append_match((Match){0, head}, out);
    const char *bytes = text_string(text);
    size_t done = head;
    for (size_t at = head; index.first != NULL && at + KEY_LENGTH <= end;) {
        size_t back = 0;
        const Match match = best_match(&index, base, bytes + at, at - done, end - at, &back);
        if (match.length >= SHORTEST_MATCH) {
            append_literal(bytes + done, at - back - done, out);
            append_match(match, out);
            done = at - back + match.length;
            at = done;
        } else {
            at++;
        }
    }
    append_literal(bytes + done, end - done, out);
    append_match((Match){base->length - tail, tail}, out);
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
