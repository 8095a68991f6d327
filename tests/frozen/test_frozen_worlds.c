// The names, types, units, defaults and ranges that files and scripts of version 1.0.0 rely on.
#include "tests/frozen/offers.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "core/worlds/registry.h"

static void list_names(const char *label, const char *const *names, Text *out) {
    for (size_t i = 0; names != NULL && names[i] != NULL; i++) {
        text_printf(out, "%s%s%s", i == 0 ? label : ",", names[i],
                    names[i + 1] == NULL ? "\n" : "");
    }
}

static void list_aliases(const char *scope, const Alias *aliases, Text *out) {
    for (const Alias *alias = aliases; alias != NULL && alias->name != NULL; alias++) {
        text_printf(out, " %s%s means %s\n", scope, alias->name, alias->means);
    }
}

static void list_setting(const Field *field, Text *out) {
    static const char *const TYPES[] = {
        [FIELD_REAL] = "real",  [FIELD_ANGLE] = "angle",   [FIELD_INTEGER] = "integer",
        [FIELD_BOOL] = "truth", [FIELD_CHOICE] = "choice", [FIELD_COLOR] = "colour",
        [FIELD_TEXT] = "text"};
    text_printf(out, " %s: %s", field->name, TYPES[field->type]);
    if (field->unit != NULL) {
        text_printf(out, " in %s", field->unit);
    }
    if (!field->required) {
        Value initial = value_default(field);
        text_append(out, ", by default [");
        field_format(field, &initial, out);
        text_append(out, field->start_only ? "]" : "], at any tick");
        value_free(&initial);
    }
    text_append_char(out, '\n');
    if (field->type <= FIELD_INTEGER) {
        const bool has_range = field_has_range(field);
        text_printf(out, " %s from %s to %s\n", field->name,
                    has_range ? number_exact(field->low).text : "-inf",
                    has_range ? number_exact(field->high).text : "inf");
    }
    char *label = string_printf(" %s is one of ", field->name);
    char *scope = string_printf("%s=", field->name);
    list_names(label, field->choices, out);
    list_aliases(scope, field->choice_aliases, out);
    free(label);
    free(scope);
}

static void list_settings(const FieldTable *table, Text *out) {
    for (size_t i = 0; i < table->count; i++) {
        list_setting(&table->fields[i], out);
    }
    list_aliases("", table->aliases, out);
}

// With their places, as these are the columns of tables.
static void list_measures(const char *label, const FieldTable *table, Text *out) {
    for (size_t i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        text_printf(out, " %s %zu is %s%s%s\n", label, i + 1, field->name,
                    field->unit != NULL ? " in " : "", field->unit != NULL ? field->unit : "");
    }
}

static void list_world(const WorldType *world, Text *out) {
    const AssayDefaults *assay = &world->assay;
    text_printf(out, "%s\n runs for %" PRId64 " ticks\n", world->name, world->usual_ticks);
    text_printf(out, " tries %" PRId64 " copies for %" PRId64 " ticks by %s with [%s]\n",
                assay->count, assay->ticks, assay->measure,
                assay->settings != NULL ? assay->settings : "");
    list_names(" dies of ", world->death_causes, out);
    list_names(" adds ", world->body_kinds, out);
    for (const Action *action = world->actions; action != NULL && action->name != NULL; action++) {
        text_printf(out, " does %s%s\n", action->name, action->is_placed ? ", at a place" : "");
    }
    list_measures("series", &world->series, out);
    list_measures("body value", &world->body_values, out);
    text_printf(out, "%s parameters\n", world->name);
    list_settings(&world->parameters, out);
    for (size_t i = 0; i < world->genome.kind_count; i++) {
        const RecordKind *kind = &world->genome.kinds[i];
        text_printf(out, "%s <%s>\n inside %s\n", world->name, kind->name,
                    i > 0 ? world->genome.kinds[kind->parent].name : "none");
        list_settings(&kind->genes, out);
    }
}

TEST(every_world_still_offers_what_it_did) {
    Text today = {0};
    for (size_t i = 0; i < world_type_count(); i++) {
        list_world(world_type_at(i), &today);
    }
    expect_still_offered("worlds.txt", &today);
}

TEST(an_offer_may_grow_but_not_shrink) {
    assert_true(still_holds(" a,b", " a,b,c"));
    assert_false(still_holds(" a,b", " a,bc"));
    assert_false(still_holds(" a,b", " a,c,b"));
    assert_true(still_holds(" x from 1 to 5", " x from -inf to 6"));
    assert_false(still_holds(" x from 1 to 5", " x from 2 to 6"));
    assert_false(still_holds(" x from 1 to 5", " x from 0 to 4"));
    assert_false(still_holds(" x from 1 to 5", " y from 1 to 5"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_world_still_offers_what_it_did),
        cmocka_unit_test(an_offer_may_grow_but_not_shrink),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
