#include "core/worlds/sticks/walker.h"

#include "core/worlds/sticks/genes.h"
#include "core/worlds/sticks/sticks.h"

Genome *sticks_walker(void) {
    return sticks_genome_new(&STICKS, "Walker", ENCODING_F1,
                             "X[Sin,f0:0.1](X[|,-1:0.3]X,X(X[|,-2:0.3]X,,X[|,-3:0.3]X),X[|,-4:0.3]X)");
}
