#include "formats/schema/field_help.h"

#include "core/base/field_text.h"

static void begin_fact(Text *facts) {
    text_append(facts, facts->length > 0 ? "; " : "");
}

void field_help(const Field *field, bool with_default, Text *out) {
    Text facts = {0};
    if (field->unit != NULL && field->type != FIELD_ANGLE) {
        text_append(&facts, field->unit);
    }
    if (field->type != FIELD_TEXT) {
        begin_fact(&facts);
        field_describe_legal(field, &facts);
    }
    Value initial = value_default(field);
    if (with_default && !field->required &&
        (field->type != FIELD_TEXT || value_text(&initial)[0] != '\0')) {
        begin_fact(&facts);
        field_format(field, &initial, &facts);
        text_append(&facts, " by default");
    }
    value_free(&initial);
    if (field->start_only) {
        begin_fact(&facts);
        text_append(&facts, "only at the start");
    }
    text_append(out, field->help != NULL ? field->help : field->name);
    if (facts.length > 0) {
        text_printf(out, " (%s)", facts.bytes);
    }
    text_free(&facts);
}
