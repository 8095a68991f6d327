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

static void bind_parameter(Query *query, const Field *field, const Value *value) {
    Text text = {0};
    field_format(field, value, &text);
    const bool is_number =
        field->type != FIELD_TEXT && field->type != FIELD_CHOICE && field->type != FIELD_COLOR;
    query_bind_text(query, field->name);
    query_bind_text(query, text_string(&text));
    query_bind_real(query, is_number ? value->number : (double)NAN);
    query_bind_text(query, field->unit);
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

static void bind_intervention(Query *query, const WorldType *world,
                              const Intervention *intervention) {
    static const char *const KINDS[] = {
        [INTERVENTION_SET] = "set",         [INTERVENTION_ADD] = "add",
        [INTERVENTION_REPLACE] = "replace", [INTERVENTION_REMOVE] = "remove",
        [INTERVENTION_RESEED] = "reseed",   [INTERVENTION_DO] = "do",
    };
    Text value = {0};
    query_bind_integer(query, intervention->tick);
    query_bind_text(query, intervention->joins_pool ? "add-to-pool" : KINDS[intervention->kind]);
    query_bind_text(query, describe(world, intervention, &value));
    query_bind_text(query, value.bytes);
    query_bind_id(query, intervention->id);
    if (intervention->kind == INTERVENTION_ADD || intervention->kind == INTERVENTION_DO) {
        const Placement placement = intervention->placement;
        query_bind_integer(query, intervention->joins_pool ? intervention->pool_entry.instances
                                                           : intervention->count);
        query_bind_real(query, placement.x);
        query_bind_real(query, placement.y);
        query_bind_real(query, placement.heading);
        query_bind_real(query, placement.energy);
        query_bind_real(query, placement.radius > 0 ? placement.radius : (double)NAN);
    }
    text_free(&value);
}

void schema_store_xml(Database *database, const char *xml) {
    database_execute(database, "DELETE FROM stored_experiment");
    Query insert = query_new(database, "INSERT INTO stored_experiment VALUES (?)");
    query_bind_text(&insert, xml);
    query_next(&insert);
    database_execute(database,
                     "DELETE FROM stored_spare_experiment;"
                     "INSERT INTO stored_spare_experiment SELECT xml FROM stored_experiment");
}

void schema_store_experiment(Database *database, const Experiment *experiment) {
    database_execute(database, "DELETE FROM stored_parameters; DELETE FROM stored_interventions");
    Text xml = {0};
    experiment_to_xml(experiment, &xml);
    schema_store_xml(database, text_string(&xml));
    text_free(&xml);

    const WorldType *world = experiment->world;
    for (size_t i = 0; i < world->parameters.count; i++) {
        Query insert = query_new(database, "INSERT INTO stored_parameters VALUES (?,?,?,?)");
        bind_parameter(&insert, &world->parameters.fields[i], &experiment->parameters[i]);
        query_next(&insert);
    }
    for (size_t i = 0; i < experiment->interventions.count; i++) {
        Query insert =
            query_new(database, "INSERT INTO stored_interventions VALUES (?,?,?,?,?,?,?,?,?,?,?)");
        bind_intervention(&insert, world, &experiment->interventions.items[i]);
        query_next(&insert);
    }
}

static bool has_rows(Database *database, const char *counting, size_t count) {
    Query row = query_new(database, counting);
    return query_next(&row) && query_integer(&row) == (int64_t)count;
}

size_t schema_odd_parameter(Database *database, const Experiment *experiment, bool may_lack_some) {
    const FieldTable *parameters = &experiment->world->parameters;
    size_t found = 0;
    for (size_t i = 0; i < parameters->count; i++) {
        Query row = query_new(database, "SELECT (value, number, unit) IS (?2,?3,?4)"
                                        " FROM stored_parameters WHERE name = ?1");
        bind_parameter(&row, &parameters->fields[i], &experiment->parameters[i]);
        const bool is_there = query_next(&row);
        if (is_there ? query_integer(&row) == 0 : !may_lack_some) {
            return i;
        }
        found += is_there;
    }
    return has_rows(database, "SELECT count(*) FROM stored_parameters", found) ? NOT_FOUND
                                                                               : parameters->count;
}

size_t schema_odd_intervention(Database *database, const Experiment *experiment) {
    const size_t count = experiment->interventions.count;
    for (size_t i = 0; i < count; i++) {
        const Intervention *intervention = &experiment->interventions.items[i];
        Query row = query_new(
            database, "SELECT 1 FROM stored_interventions WHERE rowid = ?1"
                      " AND (?2 OR name IS ?5)"
                      " AND (tick, kind, value, creature, count, x, y, heading, energy, radius)"
                      " IS (?3,?4,?6,?7,?8,?9,?10,?11,?12,?13)");
        query_bind_integer(&row, (int64_t)i + 1);
        // XML cannot hold every character of a creature's name, so the two may well differ.
        query_bind_integer(&row, intervention->genome != NULL);
        bind_intervention(&row, experiment->world, intervention);
        if (!query_next(&row)) {
            return i;
        }
    }
    return has_rows(database, "SELECT count(*) FROM stored_interventions", count) ? NOT_FOUND
                                                                                  : count;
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
