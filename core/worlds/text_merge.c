#include "core/worlds/text_merge.h"

#include "core/base/memory.h"
#include "core/base/numbers.h"
#include "core/base/text.h"

#include <string.h>

typedef struct Token {
    const char *start;
    size_t length;
    bool is_value;
} Token;

typedef LIST(Token) Tokens;

// The base's tokens from `first` to `end` became the side's from `first` to `new_end`.
typedef struct Side {
    Tokens tokens;
    size_t first, end, new_end;
    bool changes_only_values;
} Side;

static bool is_letter(char character) {
    return (unsigned char)character >= 0x80 || character == '_' ||
           ((character | 0x20) >= 'a' && (character | 0x20) <= 'z');
}

static Token token_at(const char *text, const char *at) {
    size_t length = 0;
    if (is_letter(*at)) {
        while (is_letter(at[length]) || byte_is_digit(at[length]) || at[length] == '.') {
            length++;
        }
        return (Token){at, length, false};
    }
    double number = 0;
    const bool is_operator = (*at == '+' || *at == '-') && at > text && !strchr("*:=,[", at[-1]);
    length = is_operator ? 0 : number_scan(at, &number);
    // Before a colon, a number says where a link comes from.
    return (Token){at, length > 0 ? length : 1, length > 0 && at[length] != ':'};
}

static Tokens tokens_of(const char *text) {
    const bool is_row_of_signs = text[strspn(text, "+-0")] == '\0';
    Tokens tokens = {0};
    for (const char *at = text; *at != '\0'; at += tokens.items[tokens.count - 1].length) {
        LIST_PUSH(&tokens, is_row_of_signs ? (Token){at, 1, true} : token_at(text, at));
    }
    return tokens;
}

static bool same(Token a, Token b) {
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

static Side side_of(const Tokens *base, const char *text) {
    Side side = {.tokens = tokens_of(text), .end = base->count};
    const Token *own = side.tokens.items;
    side.new_end = side.tokens.count;
    while (side.first < side.end && side.first < side.new_end &&
           same(base->items[side.first], own[side.first])) {
        side.first++;
    }
    while (side.first < side.end && side.first < side.new_end &&
           same(base->items[side.end - 1], own[side.new_end - 1])) {
        side.end--;
        side.new_end--;
    }
    side.changes_only_values = side.end == side.new_end;
    for (size_t i = side.first; side.changes_only_values && i < side.end; i++) {
        side.changes_only_values =
            same(base->items[i], own[i]) || (base->items[i].is_value && own[i].is_value);
    }
    return side;
}

static void append_tokens(const Tokens *tokens, size_t first, size_t end, Text *out) {
    for (size_t i = first; i < end; i++) {
        text_append_bytes(out, tokens->items[i].start, tokens->items[i].length);
    }
}

// Whether a term or a neuron ends among these tokens.
static bool has_boundary(const Tokens *base, size_t first, size_t end) {
    while (first < end &&
           (base->items[first].is_value || strchr("+-[]\n", base->items[first].start[0]) == NULL)) {
        first++;
    }
    return first < end;
}

static bool merge_values(const Tokens *base, const Side *a, const Side *b, Text *out) {
    for (size_t i = 0; i < base->count; i++) {
        const bool a_changed = !same(a->tokens.items[i], base->items[i]);
        if (a_changed && !same(b->tokens.items[i], base->items[i]) &&
            !same(a->tokens.items[i], b->tokens.items[i])) {
            return false;
        }
        append_tokens(a_changed ? &a->tokens : &b->tokens, i, i + 1, out);
    }
    return true;
}

static bool merge_values_around(const Tokens *base, const Side *values, const Side *other,
                                Text *out) {
    for (size_t i = other->first; i < base->count; i++) {
        if (!same(values->tokens.items[i], base->items[i]) && !has_boundary(base, other->end, i)) {
            return false;
        }
    }
    append_tokens(&values->tokens, 0, other->first, out);
    append_tokens(&other->tokens, other->first, other->new_end, out);
    append_tokens(&values->tokens, other->end, base->count, out);
    return true;
}

static bool merge_stretches(const Tokens *base, const Side *early, const Side *late, Text *out) {
    if (!has_boundary(base, early->end, late->first)) {
        return false;
    }
    append_tokens(&early->tokens, 0, early->new_end, out);
    append_tokens(&late->tokens, early->end, late->tokens.count, out);
    return true;
}

char *text_merge(const char *base, const char *mine, const char *theirs, bool has_references) {
    Tokens tokens = tokens_of(base);
    Side a = side_of(&tokens, mine);
    Side b = side_of(&tokens, theirs);
    Text out = {0};
    bool is_merged = false;
    if (a.changes_only_values && b.changes_only_values) {
        is_merged = merge_values(&tokens, &a, &b, &out);
    } else if (a.changes_only_values || b.changes_only_values) {
        is_merged = a.changes_only_values ? merge_values_around(&tokens, &a, &b, &out)
                                          : merge_values_around(&tokens, &b, &a, &out);
    } else if (!has_references) {
        is_merged =
            merge_stretches(&tokens, &a, &b, &out) || merge_stretches(&tokens, &b, &a, &out);
    }
    char *merged = is_merged ? string_copy(text_string(&out)) : NULL;
    text_free(&out);
    LIST_FREE(&tokens);
    LIST_FREE(&a.tokens);
    LIST_FREE(&b.tokens);
    return merged;
}
