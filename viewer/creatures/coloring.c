#include "viewer/creatures/coloring.h"

#include "core/base/field_text.h"
#include "core/base/hash.h"
#include "formats/figures/chart/chart_colors.h"

// The last of the charts' colours is a grey, too like that of the others.
enum { HUES = CHART_SERIES_COLORS - 1, SCALE_GAPS = 5, LONGEST_LABEL = 20 };
static const Color OTHERS = {140, 144, 150, 255};
static const Color BLACK = {0, 0, 0, 255};

typedef struct Bearer {
    Id id;
    FacetValue value;
    Color color;
} Bearer;

typedef LIST(Bearer) Bearers; // by id

typedef struct Category {
    uint64_t key;
    FacetValue value;
    size_t count; // 0 for an empty slot
} Category;

void facet_display(const Facet *facet, FacetValue value, Text *out) {
    const FieldType type = facet->field->type;
    if (value.text != NULL) {
        text_append_printable(out, value.text);
    } else if (isnan(value.number)) {
        text_append(out, "–");
    } else if (type == FIELD_INTEGER) {
        text_printf(out, "%lld", llround(value.number));
    } else if (type == FIELD_REAL) {
        text_append(out,
                    number_rounded(fabs(value.number) >= 1e4 ? round(value.number) : value.number,
                                   fabs(value.number) >= 1e4 ? 12 : 4)
                        .text);
    } else if (type == FIELD_ANGLE) {
        text_printf(
            out, "%s°",
            number_rounded(round(10 * maths_degrees(maths_wrap_angle(value.number))) / 10 + 0.0, 3)
                .text);
    } else {
        field_display(facet->field, &(Value){.number = value.number}, out);
    }
}

// Leaves out the end of the scale that would vanish against the ground.
static Color scale_color(double share, bool dark) {
    return chart_amount_color(dark ? 0.25 + 0.75 * share : 0.15 + 0.8 * share);
}

static double on_scale(const Facet *facet, double number) {
    return facet->field->type == FIELD_ANGLE ? maths_degrees(maths_wrap_angle(number)) : number;
}

static ChartAxis widened(ChartAxis axis, const Facet *facet, const Bearers *bearers) {
    for (size_t i = 0; i < bearers->count; i++) {
        const double number = on_scale(facet, bearers->items[i].value.number);
        if (isfinite(number)) {
            axis = (ChartAxis){maths_min(axis.low, number), maths_max(axis.high, number)};
        }
    }
    return axis;
}

// The scale ends at round numbers, so it holds still while the extremes waver.
static void color_amounts(const Facet *facet, Bearers *bearers, ChartAxis range, bool dark,
                          Scene *scene) {
    ChartAxis axis =
        range.low < range.high ? range : widened((ChartAxis){HUGE_VAL, -HUGE_VAL}, facet, bearers);
    if (axis.low > axis.high) {
        return;
    }
    const bool varies = axis.high - axis.low > 1e-9 * maths_max(fabs(axis.high), 1e-200);
    if (varies) {
        ChartTicks ticks = chart_ticks(axis, SCALE_GAPS, facet->field->type == FIELD_INTEGER);
        ticks.first_multiple = floor(axis.low / ticks.step);
        ticks.count = (size_t)(ceil(axis.high / ticks.step) - ticks.first_multiple) + 1;
        axis = (ChartAxis){chart_tick_value(ticks, 0), chart_tick_value(ticks, ticks.count - 1)};
        for (size_t i = 0; i < ticks.count; i++) {
            scene_key(scene, scale_color((double)i / (double)(ticks.count - 1), dark),
                      chart_tick_label(ticks, i).text);
            scene->key.items[scene->key.count - 1].is_on_scale = true;
        }
    } else {
        scene_key(scene, scale_color(0.5, dark), number_rounded(axis.low, 6).text);
    }
    for (size_t i = 0; i < bearers->count; i++) {
        const double number = on_scale(facet, bearers->items[i].value.number);
        if (isfinite(number)) {
            bearers->items[i].color =
                scale_color(varies ? maths_clamp(chart_axis_share(axis, number), 0, 1) : 0.5, dark);
        }
    }
}

static uint64_t key_of(FacetValue value) {
    return value.text != NULL ? hash_string(0, value.text) : (uint64_t)(int64_t)value.number;
}

// Puts the commonest categories first in `top`, and returns how many there are of them.
static size_t find_commonest(const Bearers *bearers, Category top[HUES]) {
    const size_t size = 2 * bearers->count + 1;
    Category *table = NEW_ARRAY(Category, size);
    for (size_t i = 0; i < bearers->count; i++) {
        const FacetValue value = bearers->items[i].value;
        if (facet_value_exists(value)) {
            const uint64_t key = key_of(value);
            size_t slot = hash_scramble(key) % size;
            while (table[slot].count > 0 && table[slot].key != key) {
                slot = (slot + 1) % size;
            }
            table[slot] = (Category){key, value, table[slot].count + 1};
        }
    }
    size_t count = 0;
    for (size_t slot = 0; slot < size; slot++) {
        Category rising = table[slot];
        for (size_t i = 0; rising.count > 0 && i < count; i++) {
            if (rising.count > top[i].count ||
                (rising.count == top[i].count && rising.key < top[i].key)) {
                const Category passed = top[i];
                top[i] = rising;
                rising = passed;
            }
        }
        if (rising.count > 0 && count < HUES) {
            top[count++] = rising;
        }
    }
    free(table);
    return count;
}

static void name_category(const Facet *facet, FacetValue value, Color color, Scene *scene) {
    Text label = {0};
    facet_display(facet, value, &label);
    if (label.length > LONGEST_LABEL) {
        const size_t length = string_character_start(label.bytes, LONGEST_LABEL - 2);
        text_splice(&label, length, label.length - length, "…");
    }
    scene_key(scene, color, label.length > 0 ? label.bytes : "(empty)");
    text_free(&label);
}

// A value has the same hue at every tick, unless a commoner one has taken it.
static void color_categories(const Facet *facet, Bearers *bearers, bool dark, Scene *scene) {
    Category top[HUES];
    Category by_hue[HUES] = {{0}};
    const size_t count = find_commonest(bearers, top);
    for (size_t i = 0; i < count; i++) {
        size_t hue = top[i].key % HUES;
        while (by_hue[hue].count > 0) {
            hue = (hue + 1) % HUES;
        }
        by_hue[hue] = top[i];
    }
    for (size_t hue = 0; hue < HUES; hue++) {
        if (by_hue[hue].count > 0) {
            name_category(facet, by_hue[hue].value, chart_series_color(hue, dark), scene);
        }
    }
    for (size_t i = 0; i < bearers->count; i++) {
        Bearer *bearer = &bearers->items[i];
        if (!facet_value_exists(bearer->value)) {
            continue;
        }
        const uint64_t key = key_of(bearer->value);
        for (size_t hue = 0; hue < HUES; hue++) {
            if (by_hue[hue].count > 0 && by_hue[hue].key == key) {
                bearer->color = chart_series_color(hue, dark);
            }
        }
    }
}

static int compare_ids(const void *id, const void *bearer) {
    const Id wanted = *(const Id *)id;
    const Id found = ((const Bearer *)bearer)->id;
    return (wanted > found) - (wanted < found);
}

static const Bearer *find_bearer(const Bearers *bearers, Id id) {
    return id != 0 && bearers->count > 0
               ? bsearch(&id, bearers->items, bearers->count, sizeof(Bearer), compare_ids)
               : NULL;
}

static Color dyed(Color old, Color color) {
    color.alpha = old.alpha;
    return color;
}

static void dye_scene(const Bearers *bearers, Scene *scene) {
    for (size_t i = 0; i < scene->shapes.count; i++) {
        Shape *shape = &scene->shapes.items[i];
        const Bearer *bearer = find_bearer(bearers, shape->id);
        if (bearer != NULL) {
            const Color shade = color_mix(bearer->color, BLACK, 0.45);
            shape->fill = dyed(shape->fill, shape->is_trim ? shade : bearer->color);
            shape->stroke = dyed(shape->stroke,
                                 shape->is_trim || shape->fill.alpha > 0 ? shade : bearer->color);
        }
    }
    for (size_t i = 0; i < scene->solids.count; i++) {
        Solid *solid = &scene->solids.items[i];
        const Bearer *bearer = find_bearer(bearers, solid->id);
        solid->color = bearer != NULL ? dyed(solid->color, bearer->color) : solid->color;
    }
}

static Bearers read_bearers(const Facet *facet, const World *world) {
    Bearers bearers = {0};
    FacetReader reader = {.facet = facet};
    const size_t count = world->type->body_count(world);
    for (size_t i = 0; i < count; i++) {
        const Body body = world->type->body(world, i);
        if (body.alive) {
            LIST_PUSH(&bearers, (Bearer){body.id, facet_read(&reader, world, &body), .color = {0}});
        }
    }
    return bearers;
}

void coloring_take_in(const Facet *facet, const World *world, ChartAxis *range) {
    Bearers bearers = read_bearers(facet, world);
    *range = widened(*range, facet, &bearers);
    LIST_FREE(&bearers);
}

void coloring_apply(const Facet *facet, const World *world, ChartAxis range, bool dark,
                    Scene *scene) {
    Bearers bearers = read_bearers(facet, world);
    const char *unit = facet->field->type == FIELD_ANGLE ? "degrees" : facet->field->unit;
    char *heading = unit != NULL ? string_printf("%s (%s):", facet->name, unit)
                                 : string_printf("%s:", facet->name);
    scene->key.count = 0;
    scene_key(scene, (Color){0}, heading);
    free(heading);
    if (facet->is_category) {
        color_categories(facet, &bearers, dark, scene);
    } else {
        color_amounts(facet, &bearers, range, dark, scene);
    }
    bool has_others = false;
    for (size_t i = 0; i < bearers.count; i++) {
        if (bearers.items[i].color.alpha == 0) {
            bearers.items[i].color = OTHERS;
            has_others = true;
        }
    }
    if (has_others) {
        scene_key(scene, OTHERS, facet->is_category ? "others" : "none");
    }
    dye_scene(&bearers, scene);
    LIST_FREE(&bearers);
}
