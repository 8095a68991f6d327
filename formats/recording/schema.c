#include "formats/recording/schema.h"

#include "core/base/field_text.h"
#include "core/base/version.h"
#include "formats/experiment_file.h"

#include <inttypes.h>

static const char TABLES[] =
    "CREATE TABLE stored_run (program_version TEXT NOT NULL, world TEXT NOT NULL,"
    " rules INTEGER NOT NULL, seed TEXT NOT NULL, finished INTEGER NOT NULL);"
    "CREATE TABLE stored_origins (file TEXT NOT NULL, tick INTEGER NOT NULL, hash TEXT NOT NULL);"
    "CREATE TABLE stored_experiment (xml TEXT NOT NULL);"
    "CREATE TABLE stored_parameters (name TEXT NOT NULL, value TEXT NOT NULL, number REAL,"
    " unit TEXT);"
    "CREATE TABLE stored_interventions (tick INTEGER NOT NULL, kind TEXT NOT NULL, name TEXT,"
    " value TEXT, creature INTEGER, count INTEGER, x REAL, y REAL, heading REAL, energy REAL,"
    " radius REAL);"
    "CREATE TABLE stored_keyframes (tick INTEGER PRIMARY KEY, hash TEXT NOT NULL,"
    " state BLOB NOT NULL);"
    "CREATE TABLE stored_census (tick INTEGER, genotype INTEGER, count INTEGER NOT NULL,"
    " PRIMARY KEY (tick, genotype)) WITHOUT ROWID;"
    "CREATE TABLE stored_genotypes (id INTEGER PRIMARY KEY, parent INTEGER, second_parent INTEGER,"
    " founder INTEGER NOT NULL, tick INTEGER NOT NULL, first_bearer INTEGER,"
    " is_delta INTEGER NOT NULL, genome TEXT NOT NULL);";

static const char VIEWS[] =
    "CREATE VIEW run AS SELECT world, seed, tick AS ticks, hash, rules, program_version, finished,"
    " xml AS experiment FROM stored_run, stored_experiment, stored_keyframes"
    " WHERE tick = (SELECT max(tick) FROM stored_keyframes);"
    "CREATE VIEW origins AS SELECT rowid AS step, file, tick, hash FROM stored_origins;"
    "CREATE VIEW parameters AS SELECT * FROM stored_parameters;"
    "CREATE VIEW interventions AS SELECT * FROM stored_interventions;"
    "CREATE VIEW series AS SELECT * FROM stored_samples;"
    "CREATE VIEW census AS SELECT c.tick AS tick, genotype, count, founder FROM stored_census AS c"
    " JOIN stored_genotypes ON id = genotype;"
    "CREATE VIEW genotypes AS SELECT id, parent, second_parent, founder, tick AS origin_tick,"
    " first_bearer, CASE WHEN is_delta THEN NULL ELSE genome END AS xml,"
    " CASE WHEN is_delta THEN genome END AS delta FROM stored_genotypes;"
    "CREATE VIEW keyframes AS SELECT tick, hash, state FROM stored_keyframes;";

static void store_parameter(Database *database, const Field *field, const Value *value) {
    Text text = {0};
    field_format(field, value, &text);
    const bool is_number =
        field->type != FIELD_TEXT && field->type != FIELD_CHOICE && field->type != FIELD_COLOR;
    Query insert = query_new(database, "INSERT INTO stored_parameters VALUES (?,?,?,?)");
    query_bind_text(&insert, field->name);
    query_bind_text(&insert, text_string(&text));
    query_bind_real(&insert, is_number ? value->number : (double)NAN);
    query_bind_text(&insert, field->unit);
    query_next(&insert);
    text_free(&text);
}

// What it acts on, or NULL; and with what value.
static const char *describe(const WorldType *world, const Intervention *intervention, Text *value) {
    if (intervention->kind == INTERVENTION_SET) {
        const Field *field = &world->parameters.fields[intervention->parameter];
        field_format(field, &intervention->value, value);
        return field->name;
    }
    if (intervention->kind == INTERVENTION_RESEED) {
        text_printf(value, "%" PRIu64, intervention->seed);
    }
    if (intervention->kind == INTERVENTION_DO) {
        return world->actions[intervention->action].name;
    }
    if (intervention->genome != NULL) {
        return intervention->genome->name;
    }
    return intervention->kind == INTERVENTION_ADD ? world->body_kinds[intervention->body_kind]
                                                  : NULL;
}

static void store_intervention(Database *database, const WorldType *world,
                               const Intervention *intervention) {
    static const char *const KINDS[] = {
        [INTERVENTION_SET] = "set",         [INTERVENTION_ADD] = "add",
        [INTERVENTION_REPLACE] = "replace", [INTERVENTION_REMOVE] = "remove",
        [INTERVENTION_RESEED] = "reseed",   [INTERVENTION_DO] = "do",
    };
    Text value = {0};
    Query insert =
        query_new(database, "INSERT INTO stored_interventions VALUES (?,?,?,?,?,?,?,?,?,?,?)");
    query_bind_integer(&insert, intervention->tick);
    query_bind_text(&insert, intervention->joins_pool ? "add-to-pool" : KINDS[intervention->kind]);
    query_bind_text(&insert, describe(world, intervention, &value));
    query_bind_text(&insert, value.bytes);
    query_bind_id(&insert, intervention->id);
    if (intervention->kind == INTERVENTION_ADD || intervention->kind == INTERVENTION_DO) {
        const Placement placement = intervention->placement;
        query_bind_integer(&insert, intervention->joins_pool ? intervention->pool_entry.instances
                                                             : intervention->count);
        query_bind_real(&insert, placement.x);
        query_bind_real(&insert, placement.y);
        query_bind_real(&insert, placement.heading);
        query_bind_real(&insert, placement.energy);
        query_bind_real(&insert, placement.radius > 0 ? placement.radius : (double)NAN);
    }
    query_next(&insert);
    text_free(&value);
}

void schema_store_experiment(Database *database, const Experiment *experiment) {
    database_execute(database, "DELETE FROM stored_experiment; DELETE FROM stored_parameters;"
                               "DELETE FROM stored_interventions");
    Text xml = {0};
    experiment_to_xml(experiment, &xml);
    Query insert = query_new(database, "INSERT INTO stored_experiment VALUES (?)");
    query_bind_text(&insert, text_string(&xml));
    query_next(&insert);
    text_free(&xml);
    database_execute(database,
                     "DELETE FROM stored_spare_experiment;"
                     "INSERT INTO stored_spare_experiment SELECT xml FROM stored_experiment");

    const WorldType *world = experiment->world;
    for (size_t i = 0; i < world->parameters.count; i++) {
        store_parameter(database, &world->parameters.fields[i], &experiment->parameters[i]);
    }
    for (size_t i = 0; i < experiment->interventions.count; i++) {
        store_intervention(database, world, &experiment->interventions.items[i]);
    }
}

void schema_create(Database *database, const Experiment *experiment) {
    const WorldType *world = experiment->world;
    Text sql = {0};
    text_printf(&sql, "PRAGMA application_id = %d; PRAGMA user_version = %d; %s",
                RECORDING_APPLICATION_ID, RECORDING_FORMAT_VERSION, TABLES);
    text_append(&sql, "CREATE TABLE stored_samples (tick INTEGER PRIMARY KEY, alive INTEGER,"
                      " births INTEGER, deaths INTEGER, mutations INTEGER");
    for (size_t i = 0; i < world->series.count; i++) {
        text_printf(&sql, ", \"%s\" REAL", world->series.fields[i].name);
    }
    // Far from the first copy, so that one lost page does not lose the run.
    text_append(&sql, "); CREATE TABLE stored_spare_experiment (xml TEXT NOT NULL);");
    text_printf(&sql,
                "%s INSERT INTO stored_run VALUES ('%s', '%s', %" PRIu32 ", '%" PRIu64 "', 0)",
                VIEWS, BIOTOPE_VERSION, world->name, world->rules, experiment->seed);
    database_execute(database, text_string(&sql));
    text_free(&sql);
    schema_store_experiment(database, experiment);
}
