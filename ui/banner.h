// A strip across the window, for news that stays but does not stop the work.
#pragma once

#include "ui/window.h"

typedef struct UiBanner {
    const char *name; // tests find the headline so, and the messages as "NAME/messages"
    const char *headline;
    const Diagnostics *messages; // shown below it as a compiler prints them; may be empty
    const char *action, *key;    // of its button; or NULL
    bool can_close;              // by "NAME/close"
} UiBanner;

typedef enum UiBannerAnswer { UI_BANNER_NONE, UI_BANNER_ACTION, UI_BANNER_CLOSED } UiBannerAnswer;

// Cuts its room off the top of `*area`. The button is "NAME/action".
UiBannerAnswer ui_banner(Ui *ui, Rect *area, UiBanner banner);
