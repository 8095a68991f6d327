// The dialog for a figure for a paper: a scene, a strip of scenes, or the drawer's charts.
#pragma once

#include "viewer/viewer.h"

typedef struct FigureForm FigureForm;

typedef enum FigureKind { FIGURE_SCENE, FIGURE_STRIP, FIGURE_CHARTS, FIGURE_KIND_COUNT } FigureKind;

FigureForm *figure_form_new(void);
void figure_form_free(FigureForm *form);

// With FIGURE_KIND_COUNT it stays at the kind that it had.
void figure_form_open(Viewer *viewer, FigureKind kind);
void figure_form_close(FigureForm *form);
void figure_form_show(Viewer *viewer);
