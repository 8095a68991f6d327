// Line icons, drawn as vectors.
#pragma once

#include "ui/window.h"

typedef enum UiIcon {
    UI_ICON_NONE,
    UI_ICON_PLAY,
    UI_ICON_PLAY_BACK,
    UI_ICON_PAUSE,
    UI_ICON_STEP_BACK,
    UI_ICON_STEP_FORWARD,
    UI_ICON_TO_START,
    UI_ICON_TO_END,
    UI_ICON_UNDO,
    UI_ICON_REDO,
    UI_ICON_RESET,
    UI_ICON_OPEN,
    UI_ICON_SAVE,
    UI_ICON_EXPORT,
    UI_ICON_FIT,
    UI_ICON_ZOOM_IN,
    UI_ICON_ZOOM_OUT,
    UI_ICON_SEARCH,
    UI_ICON_FOLLOW,
    UI_ICON_NETWORK,
    UI_ICON_PLUS,
    UI_ICON_MINUS,
    UI_ICON_CLOSE,
    UI_ICON_CHECK,
    UI_ICON_CHEVRON_DOWN,
    UI_ICON_CHEVRON_RIGHT,
    UI_ICON_CHEVRON_UP,
    UI_ICON_CHEVRON_LEFT,
    UI_ICON_FILE,
    UI_ICON_HOME,
    UI_ICON_THEME,
    UI_ICON_HELP,
    UI_ICON_WARNING,
    UI_ICON_SLIDERS,
    UI_ICON_COUNT,
} UiIcon;

enum { UI_ICON_SIZE = 16 };

void ui_icon(Ui *ui, UiIcon icon, Vector centre, Color color);
