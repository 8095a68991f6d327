// Exporting from the window: what its commands and its dialog share.
#pragma once

#include "viewer/export/export.h"
#include "viewer/export/figure_form.h"

typedef enum ExportKind { KIND_SCENE, KIND_CHART, KIND_FRAMES, KIND_VIDEO, KIND_COUNT } ExportKind;
typedef enum Framing { FRAMING_CAMERA, FRAMING_WORLD, FRAMING_CREATURE, FRAMING_COUNT } Framing;

extern const char *const FRAMING_NAMES[FRAMING_COUNT];
extern const char *const FRAMING_LABELS[FRAMING_COUNT];

// What the dialog holds. It is kept from one export to the next.
typedef struct ExportForm {
    bool is_open;
    double opened_time;
    size_t kind, framing, formats[KIND_COUNT];
    bool has_own_size;
    double width, height, first, last, every, rate;
    bool has_range; // someone has set it
    Vector usual_size;
} ExportForm;

struct Exports {
    ExportForm form;
    FigureForm *figure;
    BackgroundJob *job; // or NULL
    ExportPlan plan;
    char *path, *beside; // that the plan borrows
};

// With the window's present colours, trails and theme. `size` may be zeros.
Shot exports_shot(const Viewer *viewer, Framing framing, Vector size);

void export_dialog_open(Viewer *viewer, ExportKind kind);
void export_dialog(Viewer *viewer);
