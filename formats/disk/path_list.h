// A list of files, which owns their names.
#pragma once

#include "core/base/memory.h"

typedef LIST(char *) Paths;
