// Files such as pond.biotope, which pages for look-up use without saying how to make them.
// tests/manual/stock.mk has the recipes. Each is made once, when it is first needed.
#pragma once

#include "tests/support/manual/manual_shell.h"
#include "ui/command.h"

typedef struct ManualStock {
    ManualShell shell;
    Words names;
} ManualStock;

ManualStock manual_stock_open(void);
void manual_stock_close(ManualStock *stock);
// Copies in each stock file that `text` reads, and that the shell's folder lacks.
void manual_stock_supply(ManualStock *stock, const char *text, ManualShell *shell);
