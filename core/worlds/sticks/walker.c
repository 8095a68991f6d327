#include "core/worlds/sticks/walker.h"

#include "core/worlds/sticks/genes.h"
#include "core/worlds/sticks/sticks.h"

#define RIGHT_LEG "RRlX(lX,)"
#define LEFT_LEG "rrlX(,lX)"
// The twist lifts one diagonal pair of feet, and the bend, a quarter of a beat apart, swings it.
#define SPINE "X[Sin,f0:0.1][Sin,f0:0.1,t:4.712]MX[|,-2:0.2][@,-2:0.06]"

Genome *sticks_walker(void) {
    return sticks_genome_new(&STICKS, "Walker", ENCODING_F1,
                             "(" RIGHT_LEG "," SPINE "(" RIGHT_LEG ",," LEFT_LEG ")," LEFT_LEG ")");
}
