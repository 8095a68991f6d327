// The sticks world's body_values. A gene pool keeps the criteria, as means over its instances.
#pragma once

typedef enum Measure {
    MEASURE_LIFESPAN,          // "lifespan"
    MEASURE_VELOCITY,          // "velocity"
    MEASURE_DISTANCE,          // "distance"
    MEASURE_HEIGHT,            // "height"; Framsticks' vertpos
    MEASURE_VERTICAL_VELOCITY, // "vertical-velocity"; vertvel
    MEASURE_PARTS,
    MEASURE_JOINTS,
    MEASURE_NEURONS,
    MEASURE_CONNECTIONS,
    CRITERION_COUNT,
    MEASURE_Z = CRITERION_COUNT, // of a body's centre, now
    MEASURE_COUNT,
} Measure;
