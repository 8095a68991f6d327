// A font family, and lines of text shaped in it. Private to the page.
#pragma once

#include "core/base/diagnostics.h"

#include <pango/pangocairo.h>

// All text is shaped at this size and then scaled, so that widths are in proportion to the size and
// the same in every format.
enum { SHAPING_SIZE = 64 };

typedef struct Typeface Typeface;

// `family` is NULL for the default. Gives NULL with an error if it is not installed.
Typeface *typeface_new(const char *family, Diagnostics *diagnostics);
void typeface_free(Typeface *typeface);
const char *typeface_family(const Typeface *typeface);

// Valid UTF-8 for one line, which XML can hold too. The caller frees it.
char *typeface_printable(const char *text);
// Shapes printable text, in lines of at most `width` ems, or in one if that is 0. The layout is the
// typeface's own, and holds the text until the next call.
PangoLayout *typeface_shape(Typeface *typeface, const char *text, bool bold, bool italic,
                            double width);
// Pango's units as a share of the text's size.
double typeface_ems(int units);
// The caller frees it.
char *font_family_name(PangoFont *font);
