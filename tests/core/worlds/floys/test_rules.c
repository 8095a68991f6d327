#include "core/base/numbers.h"
#include "core/worlds/floys/floys.h"
#include "core/worlds/genome_edit.h"
#include "tests/core/worlds/floys/staging.h"

// Of where the floys are, since the run's own hash covers the genes too. Takes the genome.
static uint64_t hash_of_places(Genome *genome) {
    Trial trial = trial_new("floys", 1, "mode=war founders=5 stranger-aggression=1");
    for (int i = 0; i < 10; i++) {
        trial_add(&trial, genome_copy(genome), PLACE_ANYWHERE);
    }
    genome_free(genome);
    trial_run_to(&trial, 200);
    uint64_t hash = 0;
    for (size_t i = 0; i < FLOYS.body_count(trial.run->world); i++) {
        hash = hash_real(hash, FLOYS.body(trial.run->world, i).x);
    }
    trial_free(&trial);
    return hash;
}

// It both fights and withdraws in a battle.
static Genome *new_carrier(void) {
    const FloyGenes genes = floy_of_class(SIDE_LOCAL, CLASS_CARRIER);
    return floy_genes_write(&genes, "Carrier");
}

TEST(every_gene_changes_the_flight) {
    static const char *const EDITS[FLOY_GENE_COUNT] = {
        "6",  "2",  "0.4", "0.15", "300", "0.2",   "2",    "2",
        "-2", "-1", "-1",  "-5",   "1",   "false", "true", "stranger"};
    const uint64_t usual = hash_of_places(new_carrier());
    assert_int_equal(hash_of_places(new_carrier()), usual);
    for (size_t gene = 0; gene < FLOY_GENE_COUNT; gene++) {
        Genome *genome = new_carrier();
        Diagnostics diagnostics = {0};
        assert_true(genome_set_gene(genome, 0, gene, EDITS[gene], &diagnostics));
        assert_int_not_equal(hash_of_places(genome), usual);
    }
}

TEST(every_weight_changes_the_flight_and_links_come_and_go_with_their_genes) {
    const uint64_t usual = hash_of_places(new_carrier());
    Genome *carrier = new_carrier();
    Networks networks = genome_networks(carrier);
    Diagnostics diagnostics = {0};
    int edited = 0;
    for (size_t i = 0; i < networks.count; i++) {
        const Network *network = &networks.items[i];
        for (size_t id = 0; id < network->links.count && network->links.items[id].gene.editable;
             id++) {
            const Link link = network->links.items[id];
            Genome *genome = genome_copy(carrier);
            assert_true(genome_set_weight(genome, network, id, link.weight == 0, &diagnostics));
            assert_int_not_equal(hash_of_places(genome), usual);

            genome = genome_copy(carrier);
            assert_true(genome_remove_link(genome, network, id, &diagnostics));
            assert_same_real(floy_genes_read(genome).of[link.gene.field], 0);
            assert_int_equal(genome_add_link(genome, network, link.from, link.to, 1, &diagnostics),
                             link.weight == 0);
            genome_free(genome);
            edited++;
        }
    }
    assert_int_equal(edited, 14);
    assert_diagnosed(&diagnostics, "one link for each of its genes");
    networks_free(&networks);
    genome_free(carrier);
}

typedef struct BiteCounter {
    Observer observer;
    double bitten;
} BiteCounter;

static void count_bite(Observer *observer, const Event *event) {
    if (event->kind == EVENT_BITE) {
        assert_true(event->creature == 1 && event->other == 2);
        ((BiteCounter *)observer)->bitten += event->amount;
    }
}

static size_t count_flashes(const Trial *trial) {
    Scene scene = {0};
    FLOYS.draw(trial->run->world, &(Viewport){.visible = FLOYS.bounds(trial->run->world)}, &scene);
    size_t count = 0;
    for (size_t i = 0; i < scene.shapes.count; i++) {
        count += scene.shapes.items[i].kind == SHAPE_GLOW;
    }
    scene_free(&scene);
    return count;
}

TEST(a_bite_moves_one_unit_and_flashes_and_flying_costs_only_the_local) {
    Trial trial = trial_new("floys", 1, "founders=0 strangers=0");
    add_floy_at(&trial, floy_with(SIDE_LOCAL, FLOY_METABOLISM, 2), 100, 100, 10);
    call_intruder(&trial, 0, 110, 109);
    trial_run_to(&trial, 0);
    assert_int_equal(count_flashes(&trial), 0);
    BiteCounter counter = {.observer = {.on_event = count_bite}};
    run_step(trial.run, &counter.observer, NULL);
    assert_same_real(counter.bitten, 1);
    assert_same_real(trial_body(&trial, 1).x, 105);
    assert_near(trial_body(&trial, 1).energy, 11 - 0.002 * 2 * sqrt(50), 1e-12);
    assert_same_real(trial_body(&trial, 2).energy, 49);
    assert_int_equal(count_flashes(&trial), 1);
    trial_free(&trial);
}

TEST(a_child_has_the_genes_of_one_parent_up_to_a_cut_and_then_the_others) {
    Trial trial = trial_new("floys", 1, "founder-genes=random mutation=0");
    trial_run_to(&trial, 0);
    FloyGenes elders[16];
    for (Id id = 1; id <= 15; id++) {
        elders[id] = floy_genes_read(trial_body(&trial, id).genotype->genome);
    }
    run_to_generation(&trial, 1);
    int crossed = 0;
    for (Id id = 17; id < 32; id++) {
        const Body child = trial_body(&trial, id);
        const FloyGenes genes = floy_genes_read(child.genotype->genome);
        size_t gene = 0;
        while (gene < FLOY_FLIGHT_GENES && genes.of[gene] == elders[child.parent].of[gene]) {
            gene++;
        }
        if (child.parent != child.other_parent) {
            crossed++;
            assert_in_range(gene, 1, FLOY_FLIGHT_GENES - 1);
            assert_int_equal(child.genotype->ancestry.parents[0], child.parent);
            assert_int_equal(child.genotype->ancestry.parents[1], child.other_parent);
        }
        for (; gene < FLOY_FLIGHT_GENES; gene++) {
            assert_same_real(genes.of[gene], elders[child.other_parent].of[gene]);
        }
    }
    assert_true(crossed > 5);
    trial_free(&trial);
}

TEST(without_founders_the_strangers_wait_for_the_first_locals) {
    for (int added = 0; added < 2; added++) {
        Trial trial = trial_new("floys", 1, "founders=0 strangers=3");
        add_floys(&trial, floy_genes_default(SIDE_LOCAL), added);
        trial_run_to(&trial, 5);
        assert_same_real(trial_series(&trial, "strangers"), 3 * added);
        trial_free(&trial);
    }
}

TEST(an_intruder_outside_the_field_is_refused) {
    Trial trial = trial_new("floys", 1, "");
    call_intruder(&trial, 0, 700, 10);
    Diagnostics diagnostics = {0};
    assert_true(experiment_finish(trial.experiment, &diagnostics));
    assert_null(run_start(trial.experiment, (RunOptions){0}, &diagnostics));
    assert_diagnosed(&diagnostics, "x must be a number from 0 to 620, not 700");
    trial_free(&trial);
}

TEST(a_keyframe_with_a_wild_value_is_refused) {
    Trial trial = trial_new("floys", 1, "");
    trial_run_to(&trial, 1);
    while (trial_series(&trial, "bites") == 0) {
        step_once(&trial);
    }
    static const char *const WILD = " x y velocity-x energy flash-y flash-tick neighbours "
                                    "fallen-locals generation-start ";
    int refused = 0;
    for (size_t i = 0, count = 1; i < count; i++) {
        Snapshot snapshot = run_save(trial.run);
        count = snapshot.count;
        Column *column = &snapshot.items[i];
        char *word = string_printf(" %s ", column->name);
        if (strstr(WILD, word) != NULL) {
            if (column->type == COLUMN_REAL) {
                column->reals[0] = -100;
            } else {
                column->integers[0] = 100000;
            }
            Diagnostics diagnostics = {0};
            assert_null(run_load(trial.experiment, &snapshot, (RunOptions){0}, &diagnostics));
            assert_diagnosed(&diagnostics, column->name);
            refused++;
        }
        free(word);
        snapshot_free(&snapshot);
    }
    assert_int_equal(refused, 9);
    trial_free(&trial);
}

// A state with a NaN, or a floy outside the field, would not load.
static void run_and_reload(const char *mode, const Field *parameter, double value) {
    Trial trial = trial_new("floys", 1, mode);
    char *setting = string_printf("%s=%s", parameter->name, number_exact(value).text);
    trial_set(&trial, setting);
    free(setting);
    trial_run_to(&trial, 150);
    Snapshot snapshot = run_save(trial.run);
    Diagnostics diagnostics = {0};
    run_free(run_load(trial.experiment, &snapshot, (RunOptions){.threads = 1}, &diagnostics));
    assert_no_diagnostics(&diagnostics);
    snapshot_free(&snapshot);
    trial_free(&trial);
}

TEST(the_state_stays_sound_with_any_parameter_at_either_end) {
    static const char *const MODES[] = {"founder-genes=random", "mode=war"};
    for (size_t i = 0; i < 2 * FLOYS.parameters.count; i++) {
        const Field *parameter = &FLOYS.parameters.fields[i / 2];
        const bool is_count =
            string_equal(parameter->name, "founders") || string_equal(parameter->name, "strangers");
        if (field_has_range(parameter)) {
            run_and_reload(MODES[i % 2], parameter, parameter->low);
            run_and_reload(MODES[i % 2], parameter, is_count ? 500 : parameter->high);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_gene_changes_the_flight),
        cmocka_unit_test(every_weight_changes_the_flight_and_links_come_and_go_with_their_genes),
        cmocka_unit_test(a_bite_moves_one_unit_and_flashes_and_flying_costs_only_the_local),
        cmocka_unit_test(a_child_has_the_genes_of_one_parent_up_to_a_cut_and_then_the_others),
        cmocka_unit_test(without_founders_the_strangers_wait_for_the_first_locals),
        cmocka_unit_test(an_intruder_outside_the_field_is_refused),
        cmocka_unit_test(a_keyframe_with_a_wild_value_is_refused),
        cmocka_unit_test(the_state_stays_sound_with_any_parameter_at_either_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
