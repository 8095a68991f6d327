// The whole toolkit. Start reading at window.h.
#pragma once

#include "ui/camera.h"
#include "ui/chooser.h"
#include "ui/console.h"
#include "ui/dialog.h"
#include "ui/probe.h"
#include "ui/table.h"
#include "ui/widgets.h"
