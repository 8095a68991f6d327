// Writing objects in Framsticks' syntax, anew or into the text that they were read from.
#pragma once

#include "formats/framsticks/container.h"

typedef struct Pair {
    const char *key;
    char *value;
} Pair;

// The entries of an object, with no key twice. It owns the values.
typedef LIST(Pair) Pairs;

// Does nothing if the key is there already.
void pairs_add(Pairs *pairs, const char *key, const char *value);
void pairs_free(Pairs *pairs);

// Whether an entry with this key would be read back under it.
bool container_allows_key(const char *key);
void container_write_object(const char *class_name, const Pairs *pairs, Text *out);
// Appends the file's bytes, with one of its own objects changed as `after` differs from `before`.
// Returns false if the file's encoding lacks a character.
bool container_splice(const Container *container, const ContainerObject *object,
                      const Pairs *before, const Pairs *after, Text *out);
