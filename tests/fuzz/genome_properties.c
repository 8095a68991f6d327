#include "tests/fuzz/genome_properties.h"

#include "core/base/printable.h"
#include "core/worlds/genome_edit.h"
#include "core/worlds/review.h"
#include "formats/cam/cam.h"
#include "formats/creature_file.h"
#include "formats/framsticks/gen.h"
#include "formats/xml/creature_xml.h"
#include "tests/fuzz/run_properties.h"

Random fuzz_random(FuzzInput input) {
    uint64_t hash = 0;
    for (size_t i = 0; i < input.length; i++) {
        hash = hash * 31 + (unsigned char)input.bytes[i];
    }
    return random_stream(hash, 0, 0, 0);
}

static size_t any_below(Random *random, size_t count) {
    return random_below(random, (uint32_t)count);
}

static void edit_network(Genome *genome, const Network *network, Random *random,
                         Diagnostics *refusals) {
    static const double NUMBERS[] = {0, 1, -1, 3, -0.25, 1e-7};
    const double number = NUMBERS[any_below(random, COUNT_OF(NUMBERS))];
    const size_t edit = any_below(random, 4);
    if (edit == 0 && network->links.count > 0) {
        genome_remove_link(genome, network, any_below(random, network->links.count), refusals);
    } else if (edit == 1 && network->links.count > 0) {
        genome_set_weight(genome, network, any_below(random, network->links.count), number,
                          refusals);
    } else if (network->nodes.count > 0) {
        const size_t node = any_below(random, network->nodes.count);
        if (edit == 2) {
            const size_t kind = any_below(random, PROPERTY_COUNT);
            genome_set_property(genome, network, node, (NodePropertyKind)kind, number, refusals);
        } else {
            genome_add_link(genome, network, any_below(random, network->nodes.count), node, number,
                            refusals);
        }
    }
}

static void edit_parts(Genome *genome, Random *random, Diagnostics *refusals) {
    const size_t record = any_below(random, genome->records.count);
    const size_t gene_count = genome_kind(genome, record)->genes.count;
    const size_t edit = any_below(random, 3);
    if (edit == 0) {
        genome_remove_part(genome, record, refusals);
    } else if (edit == 1) {
        genome_add_part(genome, any_below(random, genome->world->genome.kind_count), refusals);
    } else if (gene_count > 0) {
        const size_t gene = any_below(random, gene_count);
        genome_set_gene(genome, record, gene, random_chance(random, 0.5) ? "1" : "XX", refusals);
    }
}

Genome *edited_genome(const Genome *genome, Random *random) {
    Genome *edited = genome_copy(genome);
    Networks networks = genome_networks(edited);
    Diagnostics diagnostics = {0};
    if (networks.count > 0 && random_chance(random, 0.7)) {
        edit_network(edited, &networks.items[any_below(random, networks.count)], random,
                     &diagnostics);
    } else {
        edit_parts(edited, random, &diagnostics);
    }
    networks_free(&networks);
    diagnostics_free(&diagnostics);
    if (!genome_check(edited, &diagnostics)) {
        Text xml = {0};
        genome_to_xml(edited, &xml);
        property_broken(__FILE__, __LINE__, "an edit keeps a genome sound", xml.bytes,
                        &diagnostics);
    }
    diagnostics_free(&diagnostics);
    return edited;
}

static void check_xml_reads_back(const Genome *genome) {
    Text xml = {0};
    Diagnostics diagnostics = {0};
    genome_to_xml(genome, &xml);
    Genome *again = genome_from_xml("written", xml.bytes, xml.length, &diagnostics);
    PROPERTY_OF(again != NULL, xml.bytes, &diagnostics);
    PROPERTY_OF(genome_hash(again) == genome_hash(genome), xml.bytes, NULL);
    genome_free(again);
    diagnostics_free(&diagnostics);
    text_free(&xml);
}

static void show_genome(const Genome *genome) {
    Diagnostics warnings = {0};
    genome_review(genome, &warnings);
    check_verdict(true, &warnings);
    Scene scene = {0};
    const Viewport viewport = {.visible = {-100, -100, 100, 100}, .pixels_per_unit = 4};
    genome->world->genome.portrait(genome, &viewport, &scene);
    scene_free(&scene);
}

void check_genome(const Genome *genome, Random *random) {
    check_xml_reads_back(genome);
    show_genome(genome);
    genome_free(edited_genome(genome, random));
}

void check_genome_runs(const Genome *genome) {
    Diagnostics diagnostics = {0};
    Experiment *experiment = experiment_with(genome->world, "founders=0");
    for (const char *const *setting = genome->world->solo_settings;
         setting != NULL && *setting != NULL; setting++) {
        apply_settings(experiment, *setting);
    }
    Intervention add = intervention_new(INTERVENTION_ADD, 0);
    add.genome = genome_copy(genome);
    experiment_add(experiment, add);
    if (experiment_finish(experiment, &diagnostics)) {
        check_experiment_runs(experiment);
    }
    diagnostics_free(&diagnostics);
    experiment_free(experiment);
}

static void check_file_holds(const char *path, const Text *bytes, size_t count, size_t place,
                             const Genome *genome) {
    Diagnostics diagnostics = {0};
    CreatureFile *again = creature_file_parse(path, bytes->bytes, bytes->length, &diagnostics);
    PROPERTY_OF(again != NULL && again->creatures.count == count, bytes->bytes, &diagnostics);
    PROPERTY_OF(genome_hash(again->creatures.items[place].genome) == genome_hash(genome),
                bytes->bytes, &diagnostics);
    creature_file_free(again);
    diagnostics_free(&diagnostics);
}

static bool is_utf8(const char *text) {
    uint32_t character = 0;
    size_t size = 1;
    for (; *text != '\0' && size > 0; text += size) {
        size = character_read(text, &character);
    }
    return size > 0;
}

static void check_saves(const CreatureFile *file, size_t place, FuzzInput input, Random *random) {
    const Genome *genome = file->creatures.items[place].genome;
    Diagnostics diagnostics = {0};
    Text saved = {0};
    if (creature_file_splice(file, place, genome, &saved, &diagnostics)) {
        PROPERTY_OF(saved.length == input.length &&
                        memcmp(text_string(&saved), input.bytes, input.length) == 0,
                    saved.bytes, NULL);
    }
    const bool was_utf8 = is_utf8(text_string(&saved));
    diagnostics_free(&diagnostics);
    text_clear(&saved);
    Genome *edited = edited_genome(genome, random);
    const bool is_spliced = creature_file_splice(file, place, edited, &saved, &diagnostics);
    check_verdict(is_spliced, &diagnostics);
    // An edit can remove the one byte that told the encoding. creature_file_save() refuses that.
    if (is_spliced && is_utf8(text_string(&saved)) == was_utf8) {
        check_file_holds(file->path, &saved, file->creatures.count, place, edited);
    }
    genome_free(edited);
    text_free(&saved);
}

// Into XML with its origin and state, or into the foreign format that may hold it.
static void check_converts(const Creature *creature, Random *random) {
    Diagnostics diagnostics = {0};
    Text bytes = {0};
    const char *path = "converted.xml";
    bool is_written = true;
    if (random_chance(random, 0.5)) {
        creature_to_xml(creature, &bytes);
    } else if (gen_holds(creature->genome)) {
        path = "converted.gen";
        is_written = gen_write(creature, &bytes, &diagnostics);
    } else {
        path = "converted.cam";
        is_written = cam_write(creature->genome, &bytes, &diagnostics);
    }
    check_verdict(is_written, &diagnostics);
    if (is_written) {
        check_file_holds(path, &bytes, 1, 0, creature->genome);
    }
    text_free(&bytes);
}

bool check_creature_file(const char *path, FuzzInput input) {
    Diagnostics diagnostics = {0};
    CreatureFile *file = creature_file_parse(path, input.bytes, input.length, &diagnostics);
    const bool is_accepted = file != NULL;
    check_verdict(is_accepted, &diagnostics);
    if (is_accepted && file->creatures.count > 0) {
        Random random = fuzz_random(input);
        const size_t place = any_below(&random, file->creatures.count);
        check_saves(file, place, input, &random);
        check_converts(&file->creatures.items[place], &random);
        show_genome(file->creatures.items[place].genome);
        if (random_chance(&random, 0.1)) {
            check_genome_runs(file->creatures.items[place].genome);
        }
    }
    creature_file_free(file);
    return is_accepted;
}
