#include "core/run/intervention_text.h"

#include "core/base/field_text.h"

#include <inttypes.h>

void intervention_describe(const WorldType *world, const Intervention *done, Text *out) {
    switch (done->kind) {
    case INTERVENTION_SET:
        text_printf(out, "set %s to ", world->parameters.fields[done->parameter].name);
        field_display_with_unit(&world->parameters.fields[done->parameter], &done->value, out);
        break;
    case INTERVENTION_ADD:
        if (done->joins_pool) {
            text_printf(out, "add %" PRId64 " x \"%s\" to the gene pool",
                        done->pool_entry.instances, done->genome->name);
            break;
        }
        text_printf(out, done->genome != NULL ? "add %" PRId64 " x \"%s\"" : "add %" PRId64 " x %s",
                    done->count,
                    done->genome != NULL ? done->genome->name : world->body_kinds[done->body_kind]);
        break;
    case INTERVENTION_REPLACE:
        text_printf(out, "give creature %" PRId64 " the genome of \"%s\"", done->id,
                    done->genome->name);
        break;
    case INTERVENTION_REMOVE:
        text_printf(out, "remove body %" PRId64, done->id);
        break;
    case INTERVENTION_RESEED:
        text_printf(out, "go on with seed %" PRIu64, done->seed);
        break;
    case INTERVENTION_DO:
        text_printf(out, "do %s", world->actions[done->action].name);
        break;
    }
}
