// The panels Why and Life. They are worked out only while they are shown.
#pragma once

#include "inspector/window/inspector.h"

WhyPanel *why_panel_new(void);
void why_panel_free(WhyPanel *panel);
void why_panel_show(Inspector *inspector, Rect rect);
// Whether the panel is open, and this link of the shown network is on the decision's path.
bool why_panel_marks(const Inspector *inspector, size_t link);

LifePanel *life_panel_new(void);
void life_panel_free(LifePanel *panel);
// For when another creature is opened.
void life_panel_forget(LifePanel *panel);
void life_panel_show(Inspector *inspector, Rect rect);
// Whether the panel is open, and this link has a weight but never counted.
bool life_panel_marks(const Inspector *inspector, size_t link);

// Changes with what the two mark on the network.
uint64_t why_marks_version(const Inspector *inspector);

extern const CommandTable WHY_COMMANDS;
