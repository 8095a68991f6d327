// The elements of an experiment, and their attributes.
#pragma once

#include "core/run/experiment.h"

enum { ROOT_SEED, ROOT_TICKS, ROOT_RULES };
enum { SET_NAME, SET_VALUE };
// <replace> begins with the same two as <add>.
enum { REPLACE_ID = 2 };
enum { DO_ACTION, DO_X, DO_Y };

extern const RecordKind EXPERIMENT_ELEMENT, AT_ELEMENT;
// By InterventionKind.
extern const RecordKind INTERVENTION_KINDS[INTERVENTION_DO + 1];
