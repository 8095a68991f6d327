#include "core/worlds/cambrium/cambrium.h"
#include "tests/support/check.h"

TEST(a_long_line_of_unsaved_ancestors_is_freed_with_its_last_member) {
    World world = {.type = &CAMBRIUM, .keeps_ancestors = true};
    Genotype *founder = world_new_genotype(&world, genome_new(&CAMBRIUM, ""), 1, NULL, NULL);
    Genotype *last = genotype_retain(founder);
    for (Id bearer = 2; bearer < 200000; bearer++) {
        Genotype *child =
            world_new_genotype(&world, genome_new(&CAMBRIUM, ""), bearer, last, founder);
        genotype_release(last);
        last = child;
    }
    assert_int_equal(last->ancestry.founder, founder->ancestry.id);
    genotype_release(last);
    assert_int_equal(atomic_load(&founder->references), 1);
    genotype_release(founder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_line_of_unsaved_ancestors_is_freed_with_its_last_member),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
