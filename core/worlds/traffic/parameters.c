#include "core/worlds/traffic/parameters.h"

#include <inttypes.h>

#define IN(member) .offset = offsetof(TrafficRules, member)

enum { FOUNDERS };

static const char *const COLORINGS[] = {"speed", "aggression", NULL};

const Field TRAFFIC_PARAMETERS[TRAFFIC_PARAMETER_COUNT] = {
    [FOUNDERS] = {"founders", FIELD_INTEGER, NULL, 0, 1e6, 150, IN(founders), .start_only = true,
                  .help = "cars at the start, at rest and spread over the lanes"},
    {"length", FIELD_INTEGER, "m", 100, 1e7, 1200, IN(length), .start_only = true,
     .help = "of one lap, in every lane"},
    {"lanes", FIELD_INTEGER, NULL, 1, MOST_LANES, 3, IN(lanes), .start_only = true,
     .help = "not counting the shoulder"},
    {"shoulder", FIELD_BOOL, .initial = 1, IN(shoulder), .start_only = true,
     .help = "whether a shoulder runs beside the right lane"},
    {"aggressive-share", FIELD_REAL, NULL, 0, 1, 0.2, IN(aggressive_share), .start_only = true,
     .help = "share of the founders that are aggressive; the others are calm"},
    {"calm-aggression", FIELD_REAL, NULL, 0, 1, 0, IN(calm_aggression), .start_only = true,
     .help = "the gene of calm founders"},
    {"high-aggression", FIELD_REAL, NULL, 0, 1, 0.8, IN(high_aggression), .start_only = true,
     .help = "the gene of aggressive founders"},
    {"desired-speed", FIELD_REAL, "m/s", 1, 70, 33, IN(desired_speed),
     .help = "v0: the speed on an empty road, without aggression"},
    {"time-gap", FIELD_REAL, "s", 0.3, 10, 1.5, IN(time_gap),
     .help = "T: the time kept to the car ahead, without aggression"},
    {"minimum-gap", FIELD_REAL, "m", 0.1, 20, 2, IN(minimum_gap), .start_only = true,
     .help = "s0: the space kept to the car ahead at a standstill"},
    {"acceleration", FIELD_REAL, "m/s^2", 0.1, 5, 1, IN(acceleration),
     .help = "a: from rest on an empty road; the lower, the more readily waves grow"},
    {"braking", FIELD_REAL, "m/s^2", 0.1, 10, 1.5, IN(braking),
     .help = "b: what drivers find comfortable; they brake harder when they must"},
    {"speeding", FIELD_REAL, NULL, 0, 1, 0.3, IN(speeding),
     .help = "share by which an aggression of 1 raises the desired speed"},
    {"tailgating", FIELD_REAL, NULL, 0, 0.9, 0.6, IN(tailgating),
     .help = "share by which an aggression of 1 shortens the time gap"},
    {"shoulder-speed", FIELD_REAL, "m/s", 1, 70, 15, IN(shoulder_speed),
     .help = "the most that a driver wants on the shoulder"},
    {"color-by", FIELD_CHOICE, .choices = COLORINGS, IN(color_by),
     .help = "what a car's colour shows; it has no effect on the run"},
    {"sample-every", FIELD_INTEGER, "ticks", 1, 1e9, 25, IN(sample_every), .start_only = true,
     .help = "how often a recording keeps the series and a census; a tick is 0.2 s"},
};

void traffic_check_parameters(const Value *parameters, Diagnostics *diagnostics) {
    TrafficRules rules = {0};
    fields_unpack(&(FieldTable)FIELD_TABLE(TRAFFIC_PARAMETERS), parameters, &rules);
    const int64_t most = rules.lanes * (traffic_lap(&rules) / traffic_slot(&rules));
    if (rules.founders > most) {
        Diagnostic *error = diagnose_error(diagnostics,
                                           "%" PRId64 " cars do not fit on the road: %" PRId64
                                           " lane%s of %" PRId64 " m can hold at most %" PRId64,
                                           rules.founders, rules.lanes, rules.lanes == 1 ? "" : "s",
                                           rules.length, most);
        diagnostic_hint(error, "start with fewer founders, or raise length or lanes");
        diagnostic_at_value(error, 0, FOUNDERS);
    }
}
