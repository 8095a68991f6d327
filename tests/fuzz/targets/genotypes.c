// The input is a Framsticks genotype in the encoding f0, f1 or f9.
#include "core/base/field_text.h"
#include "core/worlds/registry.h"
#include "core/worlds/sticks/genes.h"
#include "core/worlds/sticks/variation.h"
#include "tests/fuzz/genome_properties.h"

enum { LONGEST_TO_BREED = 300 }; // bytes; a child may take a hundred tries

static void check_breeds(Encoding encoding, const char *parent, Random *random) {
    Variation variation = {.modifiers = "RrQqCcLlWwFfMm",
                           .proportional_cuts = random_chance(random, 0.5)};
    for (size_t i = 0; i < F1_MUTATION_COUNT; i++) {
        variation.odds[i] = 1;
    }
    variation.may_add[random_below(random, CLASS_COUNT)] = true;
    Text child = {0};
    if (random_chance(random, 0.7)
            ? genotype_mutate(encoding, parent, &variation, random, &child)
            : genotype_cross(encoding, parent, parent, &variation, random, &child)) {
        Diagnostics diagnostics = {0};
        Model model;
        PROPERTY_OF(model_build(encoding, text_string(&child), &model, &diagnostics), child.bytes,
                    &diagnostics);
        model_free(&model);
        diagnostics_free(&diagnostics);
    }
    text_free(&child);
}

static bool run(Encoding encoding, FuzzInput input) {
    Genome *genome = sticks_genome_new(world_type_find("sticks"), "Fuzz", encoding, "");
    Value *text = &genome->records.items[sticks_genotype_record(genome)].genes[GENOTYPE_TEXT];
    const Field *field = &STICKS_KINDS[STICKS_GENOTYPE].genes.fields[GENOTYPE_TEXT];
    char *typed = fuzz_string(input);
    Diagnostics diagnostics = {0};
    const bool is_accepted =
        field_parse(field, typed, text, &diagnostics) && genome_check(genome, &diagnostics);
    for (size_t i = 0; i < diagnostics.count; i++) {
        const ValuePlace *place = &diagnostics.items[i].value;
        PROPERTY_OF(place->offset <= strlen(value_text(text)), NULL, &diagnostics);
    }
    check_verdict(is_accepted, &diagnostics);
    // One of the dear checks for each input, so that the parser gets most of the time.
    Random random = fuzz_random(input);
    const uint32_t check = random_below(&random, 8);
    if (is_accepted && check < 3) {
        check_genome(genome, &random);
    } else if (is_accepted && check == 3) {
        check_genome_runs(genome);
    } else if (is_accepted && check < 6 && input.length <= LONGEST_TO_BREED) {
        check_breeds(encoding, sticks_text(genome), &random);
    }
    free(typed);
    genome_free(genome);
    return is_accepted;
}

static bool run_f0(FuzzFixture *fixture, FuzzInput input) {
    (void)fixture;
    return run(ENCODING_F0, input);
}

static bool run_f1(FuzzFixture *fixture, FuzzInput input) {
    (void)fixture;
    return run(ENCODING_F1, input);
}

static bool run_f9(FuzzFixture *fixture, FuzzInput input) {
    (void)fixture;
    return run(ENCODING_F9, input);
}

static void make_f0_seeds(const FuzzFixture *fixture, Seeds *seeds) {
    (void)fixture;
    seeds_add(seeds, "p:\np:1\nj:0,1\n");
    seeds_add(seeds,
              "//0\n# a hinge\np:fr=0.5\np:1,0,0.5,dn=2\np:\nj:0,1,stif=0.8\n"
              "j:1,2,rx=0.5,dx=1,dy=0,dz=0\nn:p=1,d=\"N:in=0.5,fo=0.1\"\nn:j=1,d=\"|:p=0.6\"\n"
              "n:j=0,d=G\nn:d=Sin\nc:0,2,-1.5\nc:1,0\nc:0,3,w=2\nm:se=2\n");
}

static void make_f1_seeds(const FuzzFixture *fixture, Seeds *seeds) {
    (void)fixture;
    seeds_add(seeds, "X(X,X)");
    seeds_add(seeds, "RRlX[T][G]CqX[|,p:0.5,-1:2.5,-2:1](fX[@-1:1,/:3],,MX[Sin,f0:0.1][N,-1:1])");
    seeds_add(seeds, "X[*][Thr,-1:1,t:0.2]X[|G:1,T:-2,*:.5,!:0.1,=:0.9][S][Delay,-1:1][Rnd]");
    seeds_add(seeds, "/*1*/X(X(X,X),wX(,X,),)");
}

static void make_f9_seeds(const FuzzFixture *fixture, Seeds *seeds) {
    (void)fixture;
    seeds_add(seeds, "LRBFDU");
    seeds_add(seeds, "/*9*/UURRDDLLFUFRBB");
}

static void make_neuron_words(Seeds *words) {
    seeds_add_words(words, "N G T S Sin Rnd Thr Delay ChSel ChMux Nu Water Energy Gpart * | @ D "
                           "in: fo: si: s: f0: t: lo: hi: p: r: ch: ,1:1 ,-1:1 /*0*/ //1\n /*9*/");
}

static void make_f0_words(Seeds *words) {
    seeds_add_words(words,
                    "\np: \nj: \nn: \nc: \nm: ,x= ,y= ,z= ,rx= ,ry= ,rz= ,dx= ,dy= ,dz= ,p1= "
                    ",p2= ,p= ,j= ,d= ,d=\" ,sh= ,s= ,dn= ,fr= ,ing= ,as= ,vs= ,vr= ,stif= "
                    ",rotstif= ,stam= ,i= ,n= ,w= se= \\\"");
    make_neuron_words(words);
}

const FuzzTarget FUZZ_F0 = {
    .name = "f0", .make_seeds = make_f0_seeds, .make_words = make_f0_words, .run = run_f0};
const FuzzTarget FUZZ_F1 = {
    .name = "f1", .make_seeds = make_f1_seeds, .make_words = make_neuron_words, .run = run_f1};
const FuzzTarget FUZZ_F9 = {.name = "f9", .make_seeds = make_f9_seeds, .run = run_f9};
