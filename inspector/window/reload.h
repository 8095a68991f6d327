// Keeps the open creature up with its file, whoever saves that.
#pragma once

#include "inspector/window/inspector.h"

Reload *reload_new(Ui *ui);
void reload_free(Reload *reload); // before ui_close(); takes NULL
// Call it when another document is opened.
void reload_reset(Reload *reload);
// Call it in each frame, before anything of the document is drawn.
void reload_update(Inspector *inspector);
// Cuts the room for the file's errors, warnings or clash, if there are any, off the top of `*area`.
void reload_show(Inspector *inspector, Rect *area);

// Takes the subject, which is the open creature as its file now holds it. The view stays.
void inspector_reload(Inspector *inspector, Subject subject);

extern const CommandTable RELOAD_COMMANDS;
