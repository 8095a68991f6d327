#include "formats/schema/xsd_types.h"

#include "core/base/field_text.h"
#include "core/base/numbers.h"
#include "formats/schema/field_help.h"

#include <float.h>

void xsd_add(Tags *tags, size_t depth, const char *const *name_and_attributes) {
    Tag *tag = tags_add(tags, name_and_attributes[0], depth);
    for (const char *const *pair = name_and_attributes + 1; *pair != NULL; pair += 2) {
        tag_add(tag, pair[0], pair[1]);
    }
}

void xsd_document(Tags *tags, size_t depth, const char *help) {
    if (help != NULL) {
        xsd_tag(tags, depth, "xs:annotation");
        tags_add(tags, "xs:documentation", depth + 1)->content = string_copy(help);
    }
}

void xsd_begin_keywords(Tags *tags, size_t depth) {
    xsd_tag(tags, depth, "xs:simpleType");
    xsd_tag(tags, depth + 1, "xs:restriction", "base", "xs:token");
}

void xsd_keyword(Tags *tags, size_t depth, const char *keyword, const char *help) {
    xsd_tag(tags, depth + 2, "xs:enumeration", "value", keyword);
    xsd_document(tags, depth + 3, help);
}

static void add_keywords(Tags *tags, size_t depth, const char *const *keywords) {
    for (; *keywords != NULL; keywords++) {
        xsd_keyword(tags, depth, *keywords, NULL);
    }
}

static void begin_named_keywords(Tags *tags, size_t depth, const char *name) {
    xsd_tag(tags, depth, "xs:simpleType", "name", name);
    xsd_tag(tags, depth + 1, "xs:restriction", "base", "xs:token");
}

static void add_pattern(Tags *tags, size_t depth, const char *name, const char *pattern) {
    begin_named_keywords(tags, depth, name);
    xsd_tag(tags, depth + 2, "xs:pattern", "value", pattern);
}

// xs:double alone would take INF and NaN.
static void add_finite(Tags *tags, size_t depth) {
    xsd_tag(tags, depth, "xs:simpleType", "name", "number");
    xsd_tag(tags, depth + 1, "xs:restriction", "base", "xs:double");
    xsd_tag(tags, depth + 2, "xs:pattern", "value", "[+\\-.0-9eE]+");
}

void xsd_shared_types(Tags *tags, size_t depth) {
    add_finite(tags, depth);
    // A large whole number may be written as 1e9, which xs:integer would refuse.
    xsd_tag(tags, depth, "xs:simpleType", "name", "whole");
    xsd_tag(tags, depth + 1, "xs:restriction", "base", "xs:double");
    xsd_tag(tags, depth + 2, "xs:pattern", "value",
            "[+\\-]?[0-9]+(\\.0*|(\\.[0-9]+)?[eE]\\+?[0-9]+)?");
    add_pattern(
        tags, depth, "angle-with-unit",
        "[+\\-]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][+\\-]?[0-9]+)? ?(deg|degrees|\u00B0|rad)");
    begin_named_keywords(tags, depth, "truth");
    add_keywords(tags, depth,
                 (const char *const[]){"true", "false", "yes", "no", "on", "off", "1", "0", NULL});
    add_pattern(tags, depth, "hex-color", "#[0-9a-fA-F]{3}|#?[0-9a-fA-F]{6}");
    begin_named_keywords(tags, depth, "named-color");
    for (size_t i = 0; color_name_at(i) != NULL; i++) {
        xsd_keyword(tags, depth, color_name_at(i), NULL);
    }
    xsd_tag(tags, depth, "xs:simpleType", "name", "color");
    xsd_tag(tags, depth + 1, "xs:union", "memberTypes", "named-color hex-color");
}

// NULL if the field needs a type of its own.
static const char *shared_type(const Field *field) {
    switch (field->type) {
    case FIELD_REAL:
        return field_has_range(field) ? NULL : "number";
    case FIELD_INTEGER:
        return field_has_range(field) ? NULL : "whole";
    case FIELD_BOOL:
        return "truth";
    case FIELD_COLOR:
        return "color";
    case FIELD_TEXT:
        return "xs:string";
    default:
        return NULL;
    }
}

static void add_number_type(Tags *tags, size_t depth, const Field *field) {
    xsd_tag(tags, depth, "xs:simpleType");
    xsd_tag(tags, depth + 1, "xs:restriction", "base",
            field->type == FIELD_INTEGER ? "whole" : "number");
    if (field_has_range(field) && field->low >= -DBL_MAX) {
        xsd_tag(tags, depth + 2, "xs:minInclusive", "value", number_exact(field->low).text);
    }
    if (field_has_range(field) && field->high <= DBL_MAX) {
        xsd_tag(tags, depth + 2, "xs:maxInclusive", "value", number_exact(field->high).text);
    }
}

static void add_choice_type(Tags *tags, size_t depth, const Field *field) {
    xsd_begin_keywords(tags, depth);
    add_keywords(tags, depth, field->choices);
    for (const Alias *alias = field->choice_aliases; alias != NULL && alias->name != NULL;
         alias++) {
        char *help = string_printf("the same as %s", alias->means);
        xsd_keyword(tags, depth, alias->name, help);
        free(help);
    }
}

void xsd_field_type(Tags *tags, size_t depth, const Field *field) {
    if (field->type == FIELD_CHOICE) {
        add_choice_type(tags, depth, field);
    } else if (field->type == FIELD_ANGLE) {
        xsd_tag(tags, depth, "xs:simpleType");
        xsd_tag(tags, depth + 1, "xs:union", "memberTypes", "angle-with-unit");
        add_number_type(tags, depth + 2, field);
    } else {
        add_number_type(tags, depth, field);
    }
}

void xsd_begin_attribute(Tags *tags, size_t depth, const Field *field, const char *type,
                         bool with_default) {
    Tag *tag = tags_add(tags, "xs:attribute", depth);
    tag_add(tag, "name", field->name);
    if (type != NULL) {
        tag_add(tag, "type", type);
    }
    if (field->required) {
        tag_add(tag, "use", "required");
    }
    Text help = {0};
    field_help(field, with_default, &help);
    xsd_document(tags, depth + 1, text_string(&help));
    text_free(&help);
}

void xsd_attribute(Tags *tags, size_t depth, const Field *field, bool with_default) {
    const char *type = shared_type(field);
    xsd_begin_attribute(tags, depth, field, type, with_default);
    if (type == NULL) {
        xsd_field_type(tags, depth + 1, field);
    }
}
