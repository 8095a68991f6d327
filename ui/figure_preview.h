// A page on the screen at the size that it has on paper, under a ruler by which to check that.
#pragma once

#include "formats/figures/page/page.h"
#include "ui/window.h"

// All zeros shows the top left of the page, at its true size.
typedef struct FigurePreview {
    size_t zoom;   // among the choices over the picture
    Vector offset; // of the view into a page that is larger
} FigurePreview;

// `version` changes with the page. Without a page, `message` shows in its place.
// Tests find the paper as "figure-page", with its size in millimetres.
void figure_preview_show(Ui *ui, Rect rect, FigurePreview *preview, const Page *page,
                         uint64_t version, const char *message, Color message_color);
