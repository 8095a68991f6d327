#pragma once

#define BIOTOPE_VERSION "1.0.0"
