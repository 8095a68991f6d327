// What player.c, which keeps up with the worker, lends to player_lines.c.
#pragma once

#include "viewer/playback/player.h"

const char *player_path(const Player *player);
bool player_read_samples(Player *player, Diagnostics *diagnostics);
PlayerLine *player_present_line(Player *player);
void player_note_progress(Player *player, int64_t last_tick, bool has_changed);
size_t player_add_live_line(Player *player, const char *path, size_t parent, int64_t tick);
void player_settle(Player *player, Diagnostics *diagnostics);
