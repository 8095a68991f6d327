// A block's situation in plain words: "touching a bigger stranger while hungry".
#pragma once

#include "core/network/contrast.h"

SituationWording blocks_word_situation;
