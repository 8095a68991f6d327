#include "core/run/watching/traits.h"

#include "core/network/table.h"

enum { MOST_SWITCHES = 10 };

typedef struct Measure {
    size_t trait;
    double value;
} Measure;

typedef struct Profile {
    Id genotype;
    LIST(Measure) measures;
} Profile;

typedef LIST(Profile) Profiles;

typedef struct TraitKey {
    uint64_t hash;
    size_t trait;
} TraitKey;

struct TraitTally {
    TraitKind kind;
    LIST(Trait) traits;
    LIST(TraitKey) keys; // by hash
    Profiles profiles;   // of the last census, by genotype
};

TraitTally *trait_tally_new(TraitKind kind) {
    TraitTally *tally = NEW(TraitTally);
    tally->kind = kind;
    return tally;
}

static void profiles_free(Profiles *profiles) {
    for (size_t i = 0; i < profiles->count; i++) {
        LIST_FREE(&profiles->items[i].measures);
    }
    LIST_FREE(profiles);
}

void trait_tally_free(TraitTally *tally) {
    for (size_t i = 0; i < tally->traits.count; i++) {
        free(tally->traits.items[i].network);
        free(tally->traits.items[i].cause);
        free(tally->traits.items[i].effect);
    }
    LIST_FREE(&tally->traits);
    LIST_FREE(&tally->keys);
    profiles_free(&tally->profiles);
    free(tally);
}

static size_t find_trait(TraitTally *tally, const Network *network, const char *cause,
                         const char *effect) {
    const uint64_t hash = hash_string(hash_string(hash_string(0, network->name), cause), effect);
    size_t low = 0;
    for (size_t high = tally->keys.count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (tally->keys.items[middle].hash == hash) {
            return tally->keys.items[middle].trait;
        }
        if (tally->keys.items[middle].hash < hash) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    LIST_INSERT(&tally->keys, low, (TraitKey){hash, tally->traits.count});
    LIST_PUSH(&tally->traits, (Trait){.network = string_copy(network->name),
                                      .cause = string_copy(cause),
                                      .effect = string_copy(effect)});
    return tally->traits.count - 1;
}

static void measure_weights(TraitTally *tally, const Network *network, Profile *profile) {
    Text name = {0};
    for (size_t i = 0; i < network->links.count; i++) {
        const Link *link = &network->links.items[i];
        const char *from = network->nodes.items[link->from].name;
        text_clear(&name);
        network_link_name(network, i, &name);
        const char *to = text_string(&name) + strlen(from) + strlen("->");
        LIST_PUSH(&profile->measures,
                  (Measure){find_trait(tally, network, from, to), link->weight});
    }
    text_free(&name);
    for (size_t i = 0; i < network->nodes.count; i++) {
        const Node *node = &network->nodes.items[i];
        const NodeProperty *threshold = &node->properties[PROPERTY_THRESHOLD];
        if (threshold->name != NULL && threshold->gene.editable) {
            const size_t trait = find_trait(tally, network, "(threshold)", node->name);
            LIST_PUSH(&profile->measures, (Measure){trait, threshold->value});
        }
    }
}

static void measure_choices(TraitTally *tally, const Network *network, Profile *profile) {
    const size_t switches = network_count_role(network, NODE_SWITCH);
    if (!network_chooses(network) || switches == 0 || switches > MOST_SWITCHES ||
        network_count_role(network, NODE_INPUT) > 0) {
        return;
    }
    Tabulation table = tabulation_new(network, NULL, 1);
    Text situation = {0};
    for (uint32_t row = 0; row < table.row_count; row++) {
        tabulation_visit(&table, row);
        text_clear(&situation);
        tabulation_describe_situation(&table, UINT32_MAX, row, &situation);
        for (size_t i = 0; i < table.outputs.count; i++) {
            const Node *node = &network->nodes.items[table.outputs.items[i]];
            const double rivals =
                node->role == NODE_CHOICE ? (double)table.contest.winner_count : 1;
            const double chance = tabulation_takes(&table, table.outputs.items[i]) ? 1 / rivals : 0;
            const size_t trait = find_trait(tally, network, text_string(&situation), node->name);
            LIST_PUSH(&profile->measures, (Measure){trait, chance});
        }
    }
    text_free(&situation);
    tabulation_free(&table);
}

// `*cursor` walks through the old profiles in step with the census.
static Profile take_profile(TraitTally *tally, const Genotype *genotype, size_t *cursor) {
    Profile profile = {.genotype = genotype->ancestry.id};
    for (; *cursor < tally->profiles.count; ++*cursor) {
        Profile *old = &tally->profiles.items[*cursor];
        if (old->genotype == profile.genotype) {
            profile = *old;
            *old = (Profile){0};
            return profile;
        }
        if (old->genotype > profile.genotype) {
            break;
        }
    }
    Networks networks = genome_networks(genotype->genome);
    for (size_t i = 0; i < networks.count; i++) {
        (tally->kind == TRAITS_OF_WEIGHTS ? measure_weights
                                          : measure_choices)(tally, &networks.items[i], &profile);
    }
    networks_free(&networks);
    return profile;
}

void trait_tally_take(TraitTally *tally, const Census *census) {
    for (size_t i = 0; i < tally->traits.count; i++) {
        tally->traits.items[i].bearers = 0;
        tally->traits.items[i].mean = 0;
    }
    Profiles profiles = {0};
    size_t cursor = 0;
    for (size_t i = 0; i < census->count; i++) {
        const Profile profile = take_profile(tally, census->items[i].genotype, &cursor);
        for (size_t m = 0; m < profile.measures.count; m++) {
            Trait *trait = &tally->traits.items[profile.measures.items[m].trait];
            trait->bearers += census->items[i].count;
            trait->mean += profile.measures.items[m].value * (double)census->items[i].count;
        }
        LIST_PUSH(&profiles, profile);
    }
    profiles_free(&tally->profiles);
    tally->profiles = profiles;
    for (size_t i = 0; i < tally->traits.count; i++) {
        Trait *trait = &tally->traits.items[i];
        trait->mean = series_mean(trait->mean, (size_t)trait->bearers);
    }
}

size_t trait_tally_count(const TraitTally *tally) {
    return tally->traits.count;
}

const Trait *trait_tally_get(const TraitTally *tally, size_t index) {
    return &tally->traits.items[index];
}
