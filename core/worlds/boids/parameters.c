#include "core/worlds/boids/parameters.h"

#include "core/worlds/boids/genes.h"

#include <math.h>

#define RULE(member) .offset = offsetof(BoidsRules, member)
#define AT_START(member) RULE(member), .start_only = true

enum { STEERING, FOUNDERS, WIDTH, HEIGHT, VISION };
enum { USUAL_FOUNDERS = 200 };

const Field BOIDS_PARAMETERS[BOIDS_PARAMETER_COUNT] = {
    [STEERING] = {"steering", FIELD_CHOICE, .choices = STEERING_NAMES, AT_START(steering),
                  .help = "how founders steer; added creatures bring their own"},
    [FOUNDERS] = {"founders", FIELD_INTEGER, NULL, 0, 1e6, USUAL_FOUNDERS, AT_START(founders),
                  .help = "boids at the start, scattered"},
    [WIDTH] = {"width", FIELD_REAL, NULL, 1, 1e5, 160, AT_START(width),
               .help = "of the field, which wraps; above 200 founders the default grows with them"},
    [HEIGHT] = {"height", FIELD_REAL, NULL, 1, 1e5, 100, AT_START(height),
                .help = "of the field; its default grows likewise"},
    [VISION] = {"vision", FIELD_REAL, NULL, 0, BOID_LONGEST_RANGE, BOID_USUAL_VISION,
                AT_START(vision), .help = "how far founders see, with steering=simple"},
    {"time-step", FIELD_REAL, "seconds", 0.001, 1, 0.05, RULE(time_step),
     .help = "the length of a tick for a reynolds boid"},
    {"least-speed", FIELD_REAL, NULL, 0.01, 1, 0.5, RULE(least_speed),
     .help = "a reynolds boid flies at no less than this share of its top speed"},
    {"body-radius", FIELD_REAL, NULL, 0.01, 10, 0.5, RULE(body_radius),
     .help = "within three of these, a reynolds boid sees another at any angle"},
    {"solid", FIELD_BOOL, .initial = 1, AT_START(solid),
     .help = "a boid that fails to avoid an obstacle bounces off; without this it flies through"},
    {"flock-distance", FIELD_REAL, NULL, 0.01, BOID_LONGEST_RANGE, 9, RULE(flock_distance),
     .help = "for the series only: boids this near each other are of one group"},
    {"startle-range", FIELD_REAL, NULL, 0, 1e5, 25, RULE(startle_range),
     .help = "how far the action startle reaches"},
    {"sample-every", FIELD_INTEGER, "ticks", 1, 1e9, 20, AT_START(sample_every),
     .help = "ticks between a recording's samples of the series"},
};

// The same density for any number, and so the same work for each boid.
void boids_complete_parameters(Value *parameters) {
    const double growth = sqrt(maths_max(parameters[FOUNDERS].number / USUAL_FOUNDERS, 1));
    for (size_t side = WIDTH; side <= HEIGHT; side++) {
        if (!parameters[side].given) {
            parameters[side].number = floor(BOIDS_PARAMETERS[side].initial * growth);
        }
    }
}

void boids_check_parameters(const Value *parameters, Diagnostics *diagnostics) {
    if (parameters[STEERING].number != STEERING_SIMPLE &&
        parameters[VISION].number != BOID_USUAL_VISION) {
        Diagnostic *warning = diagnose_warning(diagnostics, "vision needs steering=simple");
        diagnostic_hint(warning, "a reynolds boid has a gene for each of its three ranges");
        diagnostic_at_value(warning, 0, VISION);
    }
}
