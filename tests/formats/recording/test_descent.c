#include "core/base/field_text.h"
#include "core/run/lineage/descent_edits.h"
#include "core/worlds/registry.h"
#include "formats/recording/ancestry.h"
#include "formats/results/phylogeny.h"
#include "formats/xml/creature_xml.h"
#include "tests/support/busy_runs.h"
#include "tests/support/recordings.h"
#include "tests/support/scratch.h"

static Experiment *busy_experiment(BusyRun busy) {
    Diagnostics diagnostics = {0};
    Experiment *experiment = experiment_new(world_type_find(busy.world));
    char *rest = NULL;
    for (char *name = strtok_r(busy.settings, " \n", &rest); name != NULL;
         name = strtok_r(NULL, " \n", &rest)) {
        char *equals = strchr(name, '=');
        REQUIRE(equals != NULL);
        *equals = '\0';
        experiment_set(experiment, name, equals + 1, &diagnostics);
    }
    experiment_finish(experiment, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    return experiment;
}

static Recording *open_well(const char *path) {
    Diagnostics diagnostics = {0};
    Recording *recording = recording_open(path, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    REQUIRE(recording != NULL);
    return recording;
}

// Through its text, as a reader of the list would.
static void set_gene(Genome *genome, const RecordEdit *edit, size_t gene) {
    const Field *field = &genome_kind(genome, edit->index)->genes.fields[gene];
    Value *value = &genome->records.items[edit->index].genes[gene];
    if (value_equal(value, &edit->after->genes[gene])) {
        return;
    }
    Diagnostics diagnostics = {0};
    Text text = {0};
    field_format(field, &edit->after->genes[gene], &text);
    field_parse(field, text_string(&text), value, &diagnostics);
    assert_no_diagnostics(&diagnostics);
    text_free(&text);
}

static void apply_edit(Genome *genome, const RecordEdit *edit) {
    if (edit->kind == CHANGE_VALUE) {
        set_gene(genome, edit, edit->gene);
        return;
    }
    if (edit->kind == CHANGE_ADDED) {
        genome_insert(genome, edit->index, edit->after->kind);
        for (size_t i = 0; i < genome_kind(genome, edit->index)->genes.count; i++) {
            set_gene(genome, edit, i);
        }
        return;
    }
    values_free(genome->records.items[edit->index].genes,
                genome_kind(genome, edit->index)->genes.count);
    LIST_REMOVE(&genome->records, edit->index);
}

static void check_edits(const Descent *descent, const Genome *wanted) {
    Genome *genome = genome_copy(descent->steps.items[0]->genome);
    assert_int_equal(descent->steps.items[0]->ancestry.parents[0], 0);
    for (size_t step = 1; step < descent->steps.count; step++) {
        const Genotype *parent = descent->steps.items[step - 1];
        const Genotype *child = descent->steps.items[step];
        assert_int_equal(child->ancestry.parents[0], parent->ancestry.id);
        RecordEdits edits = record_edits_find(parent->genome, child->genome);
        for (size_t i = 0; i < edits.count; i++) {
            apply_edit(genome, &edits.items[i]);
        }
        LIST_FREE(&edits);
        // People are shown a change for every step that has one.
        Text summary = {0};
        descent_summarise_step(descent, step, &summary);
        assert_true(strchr(text_string(&summary), ':') != NULL ||
                    parent->phenotype->hash == child->phenotype->hash);
        text_free(&summary);
    }
    free(genome->name);
    genome->name = string_copy(wanted->name);
    assert_true(genome_equal(genome, wanted));
    genome_free(genome);
}

static bool has_weight(const Genome *genome, double weight) {
    Networks networks = genome_networks(genome);
    bool is_found = false;
    for (size_t n = 0; n < networks.count; n++) {
        for (size_t i = 0; i < networks.items[n].links.count; i++) {
            is_found |= networks.items[n].links.items[i].weight == weight;
        }
    }
    networks_free(&networks);
    return is_found;
}

// Returns how many of the weights came through a second parent.
static size_t check_weights(Recording *recording, const Descent *descent) {
    Diagnostics diagnostics = {0};
    const size_t last = descent->steps.count - 1;
    Networks networks = genome_networks(descent->steps.items[last]->genome);
    size_t crossed = 0;
    for (size_t i = 0; networks.count > 0 && i < networks.items[0].links.count && i < 8; i++) {
        const double weight = networks.items[0].links.items[i].weight;
        WeightHistory history = descent_trace_link(descent, last, 0, i);
        REQUIRE(history.count > 0 && history.items[0].is_new);
        for (size_t j = 1; j < history.count; j++) {
            assert_same_real(history.items[j].before, history.items[j - 1].after);
            assert_true(history.items[j].step > history.items[j - 1].step);
        }
        const WeightChange entry = history.items[history.count - 1];
        assert_same_real(entry.after, weight);
        Ancestry source = {0};
        assert_true(recording_weight_source(recording, descent, &history, &source, &diagnostics));
        const Ancestry *entered = &descent->steps.items[entry.step]->ancestry;
        if (source.id != entered->id) {
            assert_true(source.id <= entered->parents[1]);
            Descent other = {0};
            REQUIRE(recording_descent(recording, source.id, &other, &diagnostics));
            assert_true(has_weight(other.steps.items[other.steps.count - 1]->genome, weight));
            descent_free(&other);
            crossed++;
        }
        LIST_FREE(&history);
    }
    networks_free(&networks);
    return crossed;
}

// The youngest genotype between two samples is the likeliest not to be stored.
static Body youngest_bearer(const World *world) {
    Body youngest = {0};
    for (size_t i = 0; i < world->type->body_count(world); i++) {
        const Body body = world->type->body(world, i);
        if (body.alive && body.genotype != NULL &&
            (youngest.genotype == NULL ||
             body.genotype->ancestry.id > youngest.genotype->ancestry.id)) {
            youngest = body;
        }
    }
    return youngest;
}

typedef struct Tally {
    size_t steps, unstored, crossed;
} Tally;

static void check_tick(Recording *recording, const Lineage *lineage, int64_t tick, Tally *tally) {
    Diagnostics diagnostics = {0};
    Run *run = recording_run_at(recording, tick, &diagnostics);
    REQUIRE(run != NULL);
    const Body body = youngest_bearer(run->world);
    if (body.genotype != NULL) {
        const Id genotype = body.genotype->ancestry.id;
        Descent of_creature = {0};
        Descent of_genotype = {0};
        recording_creature_descent(recording, body.id, tick, (SeekOptions){.threads = 1},
                                   &of_creature, &diagnostics);
        recording_descent(recording, genotype, &of_genotype, &diagnostics);
        assert_no_diagnostics(&diagnostics);
        assert_int_equal(of_creature.steps.count, of_genotype.steps.count);
        check_edits(&of_creature, body.genotype->genome);
        check_edits(&of_genotype, body.genotype->genome);
        tally->steps += of_creature.steps.count - 1;
        tally->unstored += lineage_find(lineage, genotype) == NOT_FOUND;
        descent_free(&of_creature);
        descent_free(&of_genotype);
    }
    run_free(run);
}

TEST(in_every_world_the_edits_make_the_founder_into_its_descendant) {
    Tally all = {0};
    for (BusyRun busy = {0}; busy_run_next(&busy);) {
        Scratch scratch = scratch_new();
        Diagnostics diagnostics = {0};
        Experiment *experiment = busy_experiment(busy);
        const char *path = scratch_path(&scratch, "run.biotope");
        record_ticks(path, experiment, busy.ticks);
        Recording *recording = open_well(path);
        Lineage lineage = {0};
        REQUIRE(recording_lineage(recording, &lineage, &diagnostics));
        const size_t steps_before = all.steps;
        check_tick(recording, &lineage, busy.ticks / 2 - 37, &all);
        check_tick(recording, &lineage, busy.ticks - 61, &all);

        const Taxon *longest = &lineage.taxa.items[0];
        for (size_t t = 1; t < lineage.taxa.count; t++) {
            const Taxon *taxon = &lineage.taxa.items[t];
            longest = taxon->depth > longest->depth ? taxon : longest;
        }
        Descent descent = {0};
        REQUIRE(recording_descent(recording, longest->ancestry.id, &descent, &diagnostics));
        assert_int_equal(descent.steps.count, longest->depth + 1);
        check_edits(&descent, descent.steps.items[longest->depth]->genome);
        all.steps += longest->depth;
        all.crossed += check_weights(recording, &descent);
        assert_int_equal(all.steps > steps_before, busy.evolves);
        descent_free(&descent);
        lineage_free(&lineage);
        recording_close(recording);
        experiment_free(experiment);
        scratch_free(&scratch);
    }
    assert_true(all.unstored > 0 && all.crossed > 0);
}

TEST(a_silent_change_is_shown_in_the_text) {
    static const char *const TEXTS[] = {"XXXXXXXXXXXX(X,Cl)XXXXXXXXXXX",
                                        "XXXXXXXXXXXX(X,l)XXXXXXXXXXX"};
    Diagnostics diagnostics = {0};
    Descent descent = {0};
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        char *xml = string_printf(
            "<creature world=\"sticks\"><genotype encoding=\"f1\">%s</genotype></creature>",
            TEXTS[i]);
        Genome *genome = genome_from_xml("silent.xml", xml, strlen(xml), &diagnostics);
        REQUIRE(genome != NULL);
        LIST_PUSH(&descent.steps, genotype_new(genome, (Ancestry){.id = (Id)i + 1}));
        free(xml);
    }
    Text summary = {0};
    descent_summarise_step(&descent, 1, &summary);
    assert_string_equal(
        text_string(&summary),
        "a silent change: text ...XXXXXXX(X,Cl)XXXXXXXX... -> ...XXXXXXX(X,l)XXXXXXXX...");
    text_free(&summary);
    descent_free(&descent);
    diagnostics_free(&diagnostics);
}

static char *read_csv(Recording *recording, Lineage *lineage) {
    Diagnostics diagnostics = {0};
    assert_true(recording_lineage(recording, lineage, &diagnostics));
    Text text = {0};
    phylogeny_to_csv(lineage, &text);
    return text_release(&text);
}

TEST(a_lineage_that_follows_a_growing_run_equals_one_read_anew) {
    Scratch scratch = scratch_new();
    Experiment *experiment = busy_experiment(
        (BusyRun){.world = "critters", .settings = "width=30 height=30 growth=4 mutation=0.5"});
    const char *path = scratch_path(&scratch, "run.biotope");
    record_ticks(path, experiment, 130);
    Recording *recording = open_well(path);
    Lineage followed = {0};
    for (int round = 0; round < 4; round++) {
        Lineage fresh = {0};
        char *expected = read_csv(recording, &fresh);
        char *actual = read_csv(recording, &followed);
        assert_string_equal(actual, expected);
        assert_int_equal(followed.censuses.count, fresh.censuses.count);
        char *counts = string_printf("%zu|%zu\n", fresh.taxa.count, fresh.headcounts.count);
        assert_rows(path, "SELECT (SELECT count(*) FROM genotypes), count(*) FROM census", counts);
        free(counts);
        free(actual);
        free(expected);
        lineage_free(&fresh);
        resume_ticks(path, 85);
    }
    lineage_free(&followed);
    recording_close(recording);
    experiment_free(experiment);
    scratch_free(&scratch);
}

TEST(a_circle_of_parents_is_damage_and_no_endless_line) {
    Scratch scratch = scratch_new();
    Diagnostics diagnostics = {0};
    Experiment *experiment = small_experiment(world_type_at(0), 1);
    const char *path = scratch_path(&scratch, "run.biotope");
    record_ticks(path, experiment, 1);
    sql_run(path, "UPDATE stored_genotypes SET parent = 1 WHERE id = 1");
    Recording *recording = open_well(path);
    Lineage lineage = {0};
    Descent descent = {0};
    assert_false(recording_lineage(recording, &lineage, &diagnostics));
    assert_diagnosed(&diagnostics, "the ancestry of genotype 1 is wrong");
    assert_false(recording_descent(recording, 1, &descent, &diagnostics));
    assert_diagnosed(&diagnostics, "the ancestry of genotype 1 is wrong");
    assert_int_equal(lineage.taxa.count + descent.steps.count, 0);
    recording_close(recording);
    experiment_free(experiment);
    scratch_free(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_every_world_the_edits_make_the_founder_into_its_descendant),
        cmocka_unit_test(a_silent_change_is_shown_in_the_text),
        cmocka_unit_test(a_lineage_that_follows_a_growing_run_equals_one_read_anew),
        cmocka_unit_test(a_circle_of_parents_is_damage_and_no_endless_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
