// A 64-bit hash of a sequence of values. It depends on the values and not on the byte order.
#pragma once

#include <stdint.h>
#include <string.h>

// The finaliser of Steele, Lea and Flood's SplitMix64: one to one, and every bit affects all.
static inline uint64_t hash_scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

#define HASH_STRIDE UINT64_C(0x9E3779B97F4A7C15)

static inline uint64_t hash_integer(uint64_t hash, uint64_t value) {
    return hash_scramble((hash + HASH_STRIDE) ^ (value * UINT64_C(0xD1342543DE82EF95)));
}

static inline uint64_t hash_real(uint64_t hash, double value) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return hash_integer(hash, bits);
}

static inline uint64_t hash_string(uint64_t hash, const char *string) {
    for (; *string != '\0'; string++) {
        hash = hash_integer(hash, (unsigned char)*string);
    }
    return hash_integer(hash, 0);
}

// Sixteen hexadecimal digits.
typedef struct HashText {
    char text[17];
} HashText;

static inline HashText hash_text(uint64_t hash) {
    HashText result = {{0}};
    for (int i = 0; i < 16; i++) {
        result.text[i] = "0123456789abcdef"[(hash >> (60 - 4 * i)) & 15];
    }
    return result;
}
