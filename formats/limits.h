// The limits of what is read, beside LARGEST_FILE and those of each world's genes. docs/limits.md
// lists them all. They may rise and never fall, since stored files must stay readable.
#pragma once

enum {
    // Of one text file.
    MOST_LINES = 4000000,
    MOST_XML_ELEMENTS = 2000000,
    MOST_XML_ATTRIBUTES = 8000000,
    MOST_CREATURES_IN_A_FILE = 500000,
    DEEPEST_NESTING = 32,

    MOST_ATTRIBUTES_OF_A_TAG = 100,
    MOST_ELEMENTS_OF_A_CREATURE = 10000,
    LARGEST_CREATURE = 4 << 20, // bytes; also of any one tag, or value in a Framsticks file

    // Of the creature files that an experiment names, each counted as often as it is named.
    MOST_NAMED_FILES = 10000,
    LARGEST_NAMED_FILES = 256 << 20, // bytes together

    MOST_SQL_OBJECTS = 1000, // tables, views, indexes and triggers; a few more may pass
    LARGEST_KEYFRAME = 900 * 1000 * 1000, // unpacked; SQLite's blobs end at a thousand million
    // A keyframe that unpacks to more than the first is at most the second times its stored size.
    SMALL_KEYFRAME = 32 * 1000 * 1000,
    MOST_KEYFRAME_GROWTH = 250,
    LARGEST_DELTA_TEXT = 64 << 10, // bytes of a genome that is stored as a delta, and of its base
};
