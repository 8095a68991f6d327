#pragma once

#define BIOTOPE_VERSION "0.1.0"
