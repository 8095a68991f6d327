// A creature's body in a diagram, with the parts that its networks know by name.
#pragma once

#include "formats/figures/diagram/model.h"
#include "formats/figures/page/page.h"

bool body_is_shown(const Diagram *diagram);
// What it takes of the room. The names are left out where they would crowd out the picture.
Vector body_size(Page *page, const Diagram *diagram, Vector room);
void body_paint(Page *page, const Diagram *diagram, Vector room, Vector corner);
