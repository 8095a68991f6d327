// A creature whose names would be markup, a command or a formula in one format or another.
#pragma once

#include "tests/support/program.h"
#include "tests/support/scratch.h"

typedef struct AwkwardName {
    const char *node, *shown;
} AwkwardName;

static const AwkwardName AWKWARD_NAMES[] = {
    {"different", "=1+1"}, {"bigger", "a\"b'c\\N\\"}, {"related", "<b>&amp;"},
    {"dead", "5%_$x${}^"}, {"hungry", "éłąαжß"},      {"move", "-a|b,c"},
    {"fight", "@[x]*"},    {"eat", "+(e)#~"},
};
#define AWKWARD_TITLE "<\"R&D\">_100%\\$"
// The words after "biotope-inspect", in a folder from awkward_folder().
#define AWKWARD_CREATURE "odd.xml", "--net", "sta", "--names", "names.txt"

static inline Scratch awkward_folder(void) {
    Scratch scratch = scratch_new();
    scratch_write(&scratch, "odd.xml",
                  "<creature world='blocks' procedure='dp3' name='&lt;\"R&amp;D\">_100%\\$'>\n"
                  "<network name='sta'>\n"
                  "<link from='different' to='fight' weight='7'/>\n"
                  "<link from='bigger' to='move' weight='5'/>\n"
                  "<link from='related' to='fight' weight='-3'/>\n"
                  "<link from='dead' to='eat' weight='9'/>\n"
                  "<link from='hungry' to='eat' weight='-2'/>\n"
                  "</network></creature>\n");
    Text names = {0};
    for (size_t i = 0; i < COUNT_OF(AWKWARD_NAMES); i++) {
        text_printf(&names, "%s = %s\n", AWKWARD_NAMES[i].node, AWKWARD_NAMES[i].shown);
    }
    scratch_write(&scratch, "names.txt", names.bytes);
    text_free(&names);
    return scratch;
}

static inline void assert_has_awkward_names(const char *text) {
    for (size_t i = 0; i < COUNT_OF(AWKWARD_NAMES); i++) {
        assert_contains(text, AWKWARD_NAMES[i].shown);
    }
    assert_contains(text, AWKWARD_TITLE);
}
