#include "formats/recording/genotype_store.h"

#include "core/base/machine.h"
#include "core/run/experiment.h"
#include "formats/limits.h"
#include "formats/recording/defences.h"
#include "formats/recording/delta.h"
#include "formats/xml/creature_xml.h"

#include <inttypes.h>

enum {
    LARGE_CACHE = 8192,
    ROOM_OF_A_ROW = 1024, // bytes beside its text
    GENOMES_BETWEEN_CHECKS = 128,
    LEAST_SPARE_MEMORY = 50 * 1000 * 1000,
};

// Valid until the next call, unless that is told to leave it `spared`.
static const Text *text_of(GenomeTexts *texts, const Genotype *genotype, const Text *spared) {
    const Id id = genotype->ancestry.id;
    GenomeText *slot = &texts->slots[(size_t)id % COUNT_OF(texts->slots)];
    if (spared != NULL && &slot->xml == spared) {
        slot = &texts->slots[((size_t)id + 1) % COUNT_OF(texts->slots)];
    }
    if (slot->id != id) {
        slot->id = id;
        text_clear(&slot->xml);
        genome_to_xml(genotype->genome, &slot->xml);
    }
    return &slot->xml;
}

void genome_texts_free(GenomeTexts *texts) {
    for (size_t i = 0; i < COUNT_OF(texts->slots); i++) {
        text_free(&texts->slots[i].xml);
        texts->slots[i].id = 0;
    }
}

void new_genotype_encode(GenomeTexts *texts, NewGenotype *entry) {
    if (entry->text.length > 0) {
        return;
    }
    if (entry->base != NULL) {
        const Text *base = text_of(texts, entry->base, NULL);
        const Text *whole = text_of(texts, entry->genotype, base);
        if (base->length <= LARGEST_DELTA_TEXT && whole->length <= LARGEST_DELTA_TEXT) {
            delta_make(base, whole, &entry->text);
            entry->is_delta = entry->text.length < whole->length;
        }
    }
    if (!entry->is_delta) {
        text_clear(&entry->text);
        text_append(&entry->text, text_string(text_of(texts, entry->genotype, NULL)));
    }
}

void new_genotype_write(Database *database, GenomeTexts *texts, NewGenotype *entry) {
    new_genotype_encode(texts, entry);
    const Ancestry *ancestry = &entry->genotype->ancestry;
    Query insert = query_new(database, "INSERT INTO stored_genotypes VALUES (?,?,?,?,?,?,?,?)");
    query_bind_integer(&insert, ancestry->id);
    query_bind_id(&insert, ancestry->parents[0]);
    query_bind_id(&insert, ancestry->parents[1]);
    query_bind_integer(&insert, ancestry->founder);
    query_bind_integer(&insert, ancestry->tick);
    query_bind_id(&insert, ancestry->first_bearer);
    query_bind_integer(&insert, entry->is_delta);
    query_bind_text(&insert, text_string(&entry->text));
    query_next(&insert);
    text_free(&entry->text);
}

static void add_one(NewGenotypes *list, Genotype *genotype) {
    Genotype *parent = genotype->unsaved_parents[0];
    Genotype *base = parent != NULL && parent->saved_depth < DEEPEST_DELTA ? parent : NULL;
    LIST_PUSH(list,
              (NewGenotype){.genotype = genotype_retain(genotype), .base = genotype_retain(base)});
    // The depth is an upper bound, as a text that is no longer than its delta is stored whole.
    genotype_mark_saved(genotype, base != NULL ? base->saved_depth + 1 : 1);
}

void new_genotypes_clear(NewGenotypes *list) {
    for (size_t i = 0; i < list->count; i++) {
        genotype_release(list->items[i].genotype);
        genotype_release(list->items[i].base);
        text_free(&list->items[i].text);
    }
    list->count = 0;
}

static Genotype *unsaved_parent(const Genotype *genotype) {
    for (size_t i = 0; i < COUNT_OF(genotype->unsaved_parents); i++) {
        Genotype *parent = genotype->unsaved_parents[i];
        if (parent != NULL && parent->saved_depth == 0) {
            return parent;
        }
    }
    return NULL;
}

void new_genotypes_add(NewGenotypes *list, Genotype *genotype) {
    if (genotype == NULL || genotype->saved_depth > 0) {
        return;
    }
    // A line of unsaved ancestors can be too long for recursion.
    LIST(Genotype *) waiting = {0};
    LIST_PUSH(&waiting, genotype);
    while (waiting.count > 0) {
        Genotype *parent = unsaved_parent(waiting.items[waiting.count - 1]);
        if (parent != NULL) {
            LIST_PUSH(&waiting, parent);
        } else {
            add_one(list, waiting.items[--waiting.count]);
        }
    }
    LIST_FREE(&waiting);
}

static bool read_xml(Database *database, Id id, Text *xml) {
    char *texts[DEEPEST_DELTA];
    size_t count = 0;
    bool is_delta = true;
    while (is_delta && count < DEEPEST_DELTA) {
        Query row = query_new(database,
                              "SELECT parent, is_delta, genome FROM stored_genotypes WHERE id = ?");
        query_bind_integer(&row, id);
        if (!query_next_within(&row, count == 0 ? LARGEST_CREATURE + ROOM_OF_A_ROW
                                                : LARGEST_DELTA_TEXT + ROOM_OF_A_ROW)) {
            break;
        }
        id = query_integer(&row);
        is_delta = query_integer(&row) != 0;
        texts[count++] = string_copy(query_bytes(&row, NULL));
    }
    bool whole = !is_delta;
    for (size_t i = count; i-- > 0;) {
        Text base = *xml;
        *xml = (Text){0};
        if (i == count - 1) {
            text_append(xml, texts[i]);
        } else {
            whole = whole && delta_apply(&base, texts[i], LARGEST_DELTA_TEXT, xml);
        }
        text_free(&base);
        free(texts[i]);
    }
    return whole;
}

static Genome *read_genome(Database *database, const WorldType *world, Id id) {
    char *about = string_printf("genotype %" PRId64, id);
    Text xml = {0};
    Genome *genome = NULL;
    if (read_xml(database, id, &xml)) {
        Diagnostics found = {0};
        genome = genome_from_xml(database->path, text_string(&xml), xml.length, &found);
        database_adopt_errors(database, about, &found);
    } else {
        database_damaged(database, "%s cannot be rebuilt from its ancestors", about);
    }
    if (genome != NULL && genome->world != world) {
        database_damaged(database, "%s is of another world", about);
        genome_free(genome);
        genome = NULL;
    }
    text_free(&xml);
    free(about);
    return genome;
}

static bool is_possible(const Ancestry *ancestry) {
    const Id id = ancestry->id;
    return id >= 1 && id <= SNAPSHOT_LARGEST_INTEGER && ancestry->parents[0] >= 0 &&
           ancestry->parents[1] >= 0 && ancestry->founder >= 1 && ancestry->founder <= id &&
           ancestry->tick >= 0 && ancestry->tick <= LAST_POSSIBLE_TICK &&
           ancestry->first_bearer >= 0 && ancestry->first_bearer <= SNAPSHOT_LARGEST_INTEGER;
}

static Genotype *read_genotype(Database *database, const WorldType *world, Id id) {
    Query row = query_new(database, "SELECT parent, second_parent, founder, tick, first_bearer "
                                    "FROM stored_genotypes WHERE id = ?");
    query_bind_integer(&row, id);
    if (!query_next(&row)) {
        return NULL;
    }
    Ancestry ancestry = {.id = id};
    ancestry.parents[0] = query_integer(&row);
    ancestry.parents[1] = query_integer(&row);
    ancestry.founder = query_integer(&row);
    ancestry.tick = query_integer(&row);
    ancestry.first_bearer = query_integer(&row);
    if (!is_possible(&ancestry)) {
        database_damaged(database, "the ancestry of genotype %" PRId64 " is wrong", id);
        return NULL;
    }
    Genome *genome = read_genome(database, world, id);
    if (genome == NULL) {
        return NULL;
    }
    Genotype *genotype = genotype_new(genome, ancestry);
    // Never the base of a new delta: another version may have laid out its stored text otherwise.
    genotype_mark_saved(genotype, DEEPEST_DELTA);
    return genotype;
}

static Genotype **find_slot(const GenotypeCache *cache, Id id) {
    size_t place = (size_t)hash_scramble((uint64_t)id) & (cache->capacity - 1);
    while (cache->slots[place] != NULL && cache->slots[place]->ancestry.id != id) {
        place = (place + 1) & (cache->capacity - 1);
    }
    return &cache->slots[place];
}

static void grow(GenotypeCache *cache) {
    const GenotypeCache old = *cache;
    cache->capacity = old.capacity > 0 ? 2 * old.capacity : 64;
    cache->slots = NEW_ARRAY(Genotype *, cache->capacity);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i] != NULL) {
            *find_slot(cache, old.slots[i]->ancestry.id) = old.slots[i];
        }
    }
    free(old.slots);
}

// A delta of a few bytes can stand for a large genome, and the experiment does not tell how many.
static bool has_room(Database *database, const GenotypeCache *cache) {
    if (!database->failed && (cache->count + 1) % GENOMES_BETWEEN_CHECKS == 0 &&
        machine_spare_memory() < LEAST_SPARE_MEMORY) {
        diagnose_file(database->diagnostics, database->path,
                      "its genotypes need more memory than is available");
        database->failed = true;
    }
    return !database->failed;
}

Genotype *genotype_fetch(Database *database, GenotypeCache *cache, Id id) {
    if (2 * cache->count >= cache->capacity) {
        grow(cache);
    }
    Genotype **slot = find_slot(cache, id);
    if (*slot == NULL && has_room(database, cache)) {
        *slot = read_genotype(database, cache->world, id);
        cache->count += *slot != NULL;
    }
    return *slot;
}

void genotype_cache_trim(GenotypeCache *cache) {
    if (cache->count > LARGE_CACHE) {
        genotype_cache_free(cache);
    }
}

void genotype_cache_free(GenotypeCache *cache) {
    for (size_t i = 0; i < cache->capacity; i++) {
        genotype_release(cache->slots[i]);
    }
    free(cache->slots);
    *cache = (GenotypeCache){.world = cache->world};
}
