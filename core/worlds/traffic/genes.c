#include "core/worlds/traffic/driver.h"
#include "core/worlds/traffic/traffic.h"

#define WEIGHT(name, initial, text)                                                                \
    { name, FIELD_REAL, NULL, -10, 10, initial, .help = (text) }

static const Field GENES[DRIVER_GENE_COUNT] = {
    [GENE_AGGRESSION] = {"aggression", FIELD_REAL, NULL, 0, 1, 0,
                         .help = "raises its speed, shortens its time gap, and feeds its network"},
    [GENE_KEEP_BIAS] = WEIGHT("keep-bias", 1, "the score that a change of lane must beat"),
    [GENE_LEFT_BIAS] = WEIGHT("left-bias", 0, "its liking for the lane to the left"),
    [GENE_RIGHT_BIAS] = WEIGHT("right-bias", 0.5, "its liking for the lane to the right"),
    [GENE_SHOULDER_BIAS] = WEIGHT("shoulder-bias", -2, "its liking for the shoulder"),
    [GENE_URGE_BIAS] = WEIGHT("urge-bias", -2, "what jam and aggression must overcome together"),
    [GENE_AGGRESSION_TO_KEEP] =
        WEIGHT("aggression-to-keep", -0.9, "below 0, aggression makes a small gain worth a move"),
    [GENE_GAIN_TO_MOVE] = WEIGHT("gain-to-move", 1, "how much a better lane draws it"),
    [GENE_SCRUPLE_TO_MOVE] =
        WEIGHT("scruple-to-move", -3, "below 0, a scruple keeps it from swerving in"),
    [GENE_SQUEEZE_TO_SCRUPLE] =
        WEIGHT("squeeze-to-scruple", 1, "how much it minds making another driver brake"),
    [GENE_AGGRESSION_TO_SCRUPLE] =
        WEIGHT("aggression-to-scruple", -6, "below 0, aggression silences its scruples"),
    [GENE_JAM_TO_URGE] = WEIGHT("jam-to-urge", 1, "how much a jam makes it want the shoulder"),
    [GENE_AGGRESSION_TO_URGE] =
        WEIGHT("aggression-to-urge", 2, "how much aggression makes it want the shoulder"),
    [GENE_URGE_TO_SHOULDER] = WEIGHT("urge-to-shoulder", 6, "how readily it gives in to the urge"),
    [GENE_URGE_TO_RIGHT] =
        WEIGHT("urge-to-right", 8, "how hard it works its way toward the shoulder"),
    [GENE_ON_SHOULDER_TO_GUILT] =
        WEIGHT("on-shoulder-to-guilt", 1, "how much it minds being on the shoulder"),
    [GENE_URGE_TO_GUILT] = WEIGHT("urge-to-guilt", -5, "below 0, the urge silences its guilt"),
    [GENE_GUILT_TO_LEFT] = WEIGHT("guilt-to-left", 8, "how hard guilt drives it off the shoulder"),
    [GENE_ON_SHOULDER_TO_LEFT] =
        WEIGHT("on-shoulder-to-left", -2, "below 0, it stays on the shoulder until it feels guilt"),
};

const RecordKind DRIVER_KIND = {"creature", "a driver", .genes = FIELD_TABLE(GENES)};

Genome *driver_genome(const char *name, double aggression) {
    Genome *genome = genome_new(&TRAFFIC, name);
    value_set_number(&genome->records.items[0].genes[GENE_AGGRESSION], aggression);
    return genome;
}

Phenotype *driver_express(const Genome *genome) {
    Driver *driver = NEW(Driver);
    for (size_t gene = 0; gene < DRIVER_GENE_COUNT; gene++) {
        driver->genes[gene] = genome->records.items[0].genes[gene].number + 0.0; // -0 becomes 0
        driver->phenotype.hash = hash_real(driver->phenotype.hash, driver->genes[gene]);
    }
    return &driver->phenotype;
}
