// Reading on past damage. A run is a function of its experiment, so a state that is lost can be
// recomputed from an earlier one. For the files of this folder.
#pragma once

#include "formats/recording/reader.h"

// After reader_load(), whose errors begin at `first`: gives a damaged recording a first and a last
// tick that can be shown, and turns the errors into warnings. Returns whether it can be read.
bool damage_bridge(Recording *recording, size_t first);
// After a garbled row, whose error is at `first`: lets the task go on, and for the first such row
// warns and checks the pages. True if the file has been salvaged, so that it is worth asking again.
bool damage_pass_row(Recording *recording, size_t first, bool *has_passed_one);
// Sets `*run` to a new Run at a keyframe, as reader_run() would. Where the keyframe is damaged it
// warns, and steps there from the last sound one.
SeekResult damage_load_keyframe(Recording *recording, Keyframe keyframe, SeekOptions options,
                                Run **run, uint64_t *hash, Diagnostics *diagnostics);
// The Run at the last sound keyframe among the first `count`, or NULL. It gives no message.
Run *damage_last_sound_run(Recording *recording, size_t count, RunOptions options);
