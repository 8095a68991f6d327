#include "core/base/printable.h"

#include <string.h>

bool character_is_control(uint32_t character) {
    return character < ' ' || (character >= 0x7F && character < 0xA0) ||
           (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069);
}

size_t character_read(const char *at, uint32_t *character) {
    static const uint32_t LEAST[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)at;
    *character = bytes[0];
    if (bytes[0] < 0xC2 || bytes[0] > 0xF4) {
        return bytes[0] < 0x80;
    }
    const size_t length = bytes[0] < 0xE0 ? 2 : (bytes[0] < 0xF0 ? 3 : 4);
    uint32_t code = bytes[0] & (0x7Fu >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (bytes[i] & 0x3Fu);
    }
    if (code < LEAST[length] || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000)) {
        return 0;
    }
    *character = code;
    return length;
}

// A stray byte counts as its Latin-1 character, as some terminals take it.
void printable_append(Text *text, const char *bytes, size_t length, const char *spared) {
    size_t copied = 0;
    for (size_t at = 0; at < length;) {
        uint32_t character = (unsigned char)bytes[at];
        const size_t size = character < 0x80 ? 1 : character_read(bytes + at, &character);
        const size_t next = at + (size > 0 && size <= length - at ? size : 1);
        if (character_is_control(character) &&
            (character == 0 || strchr(spared, bytes[at]) == NULL)) {
            text_append_bytes(text, bytes + copied, at - copied);
            text_append_char(text, '?');
            copied = next;
        }
        at = next;
    }
    text_append_bytes(text, bytes + copied, length - copied);
}

char *printable_copy(const char *string) {
    Text copy = {0};
    text_append_printable(&copy, string);
    return text_release(&copy);
}
