// What the player needs of the controls of play.
#pragma once

#include "viewer/playback/player.h"

// Keeps within the ticks that there are, or that a live run can make.
void transport_aim(Player *player, int64_t tick, Motion motion);
// Stops on the tick shown, or on the head of a live run that is being extended. Keeps the
// direction.
void transport_hold(Player *player);
// Whether that would be at the head.
bool transport_is_at_head(const Player *player);
void transport_play_on(Player *player, double seconds);
