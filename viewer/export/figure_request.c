// A request for a figure, from and to the words of a command line.
#include "viewer/export/figure_parts.h"

#include "core/base/numbers.h"
#include "formats/figures/page/options.h"
#include "viewer/export/export.h"

#include <inttypes.h>

enum { RANGE_PARTS = 3 };

static bool add_tick(StripTicks *ticks, int64_t tick) {
    size_t place = 0;
    while (place < ticks->count && ticks->items[place] < tick) {
        place++;
    }
    if (place < ticks->count && ticks->items[place] == tick) {
        return true;
    }
    if (ticks->count == MOST_STRIP_FRAMES) {
        return false;
    }
    memmove(&ticks->items[place + 1], &ticks->items[place],
            (ticks->count++ - place) * sizeof *ticks->items);
    ticks->items[place] = tick;
    return true;
}

// Reads one tick or range, up to a comma. Returns what is wrong, or NULL.
static const char *read_range(const char **text, StripTicks *ticks) {
    int64_t parts[RANGE_PARTS] = {0};
    size_t count = 0;
    for (bool goes_on = true; goes_on; *text += goes_on) {
        const size_t length = strcspn(*text, ":,");
        char *word = string_copy_bytes(*text, length);
        uint64_t number = 0;
        const bool is_tick =
            number_parse_unsigned(word, &number) && number <= (uint64_t)LAST_POSSIBLE_TICK;
        // 1,000 would otherwise be read, in silence, as the ticks 0 and 1.
        const bool is_group = word[0] == '0' && length == 3;
        free(word);
        if (is_group) {
            return "commas part the ticks, so write 1000 and not 1,000";
        }
        if (!is_tick) {
            return "a tick is a whole number from 0";
        }
        if (count == RANGE_PARTS) {
            return "a range has three parts";
        }
        parts[count++] = (int64_t)number;
        *text += length;
        goes_on = **text == ':';
    }
    if (count == 1) {
        parts[1] = parts[0];
        parts[2] = 1;
    }
    if (parts[2] == 0) {
        return "a range needs a step of at least 1";
    }
    if (parts[1] < parts[0]) {
        return "a range ends before its start";
    }
    for (int64_t tick = parts[0]; tick <= parts[1]; tick += parts[2]) {
        _Static_assert(MOST_STRIP_FRAMES == 52, "the message names the limit");
        if (!add_tick(ticks, tick)) {
            return "a strip has at most 52 scenes";
        }
    }
    return NULL;
}

bool strip_ticks_parse(const char *text, StripTicks *ticks, Diagnostics *diagnostics) {
    StripTicks read = {0};
    const char *rest = text;
    const char *fault = read_range(&rest, &read);
    while (fault == NULL && *rest++ == ',') {
        fault = read_range(&rest, &read);
    }
    if (fault != NULL) {
        diagnostic_hint(diagnose_error(diagnostics, "--strip cannot be \"%s\": %s", text, fault),
                        "give ticks, as in 0,500,2000, or FROM:TO:STEP, as in 0:3000:1000");
        return false;
    }
    *ticks = read;
    return true;
}

// To a hundredth, and from -180 (left out) to 180.
static double typed_degrees(double angle) {
    const double degrees = round(100 * maths_degrees(maths_wrap_angle(angle))) / 100;
    return degrees <= -180 ? 180 : degrees == 0 ? 0 : degrees;
}

Shot figure_shot(const FigureRequest *request) {
    const Shot *given = &request->shot;
    Shot shot = {.sight = given->sight,
                 .follows = given->follows && given->sight.id != 0,
                 .is_spatial = given->is_spatial};
    Sight *sight = &shot.sight;
    if (sight->has_lone_trail && sight->id == 0) {
        sight->trail_ticks = 0;
    }
    sight->has_lone_trail = sight->has_lone_trail && sight->trail_ticks > 0;
    sight->shows_senses = sight->shows_senses && sight->id != 0;
    sight->id = shot.follows || sight->shows_senses || sight->has_lone_trail ? sight->id : 0;
    sight->color_range = (ChartAxis){0, 0};
    const bool has_orbit = given->is_aimed && given->is_spatial;
    const double azimuth = has_orbit ? given->orbit.azimuth : sight->azimuth;
    const double elevation = has_orbit ? given->orbit.elevation : sight->elevation;
    sight->azimuth = maths_radians(typed_degrees(azimuth));
    sight->elevation = maths_radians(typed_degrees(elevation));
    if (sight->elevation < ORBIT_LOWEST / 2) { // nobody has set it
        sight->azimuth = maths_radians(typed_degrees(ORBIT_USUAL.azimuth));
        sight->elevation = maths_radians(typed_degrees(ORBIT_USUAL.elevation));
    }
    if (given->is_aimed) {
        // A view that cannot be typed leaves the shot to take in the world.
        Diagnostics unused = {0};
        char *view = shot_view_text(given);
        shot_aim_at(&shot, view, &unused);
        free(view);
        diagnostics_free(&unused);
    }
    return shot;
}

static void append_ticks(const FigureRequest *request, Text *out) {
    const int64_t *ticks = request->ticks.items;
    const size_t count = request->ticks.count;
    bool is_even = count > RANGE_PARTS;
    for (size_t i = 2; i < count; i++) {
        is_even = is_even && ticks[i] - ticks[i - 1] == ticks[1] - ticks[0];
    }
    text_append(out, count == 1 ? " --tick " : " --strip ");
    if (is_even) {
        text_printf(out, "%" PRId64 ":%" PRId64 ":%" PRId64, ticks[0], ticks[count - 1],
                    ticks[1] - ticks[0]);
    }
    for (size_t i = 0; !is_even && i < count; i++) {
        text_printf(out, "%s%" PRId64, i > 0 ? "," : "", ticks[i]);
    }
    if (count > 1 && request->columns > 0) {
        text_printf(out, " --columns %zu", request->columns);
    }
}

static void append_shot(const Shot *shot, Text *out) {
    const Sight *sight = &shot->sight;
    if (shot->is_aimed) {
        char *view = shot_view_text(shot);
        text_printf(out, " --view=%s", view);
        free(view);
    }
    const double round_by = typed_degrees(sight->azimuth);
    const double up_by = typed_degrees(sight->elevation);
    if (round_by != typed_degrees(ORBIT_USUAL.azimuth) ||
        up_by != typed_degrees(ORBIT_USUAL.elevation)) {
        text_printf(out, " --angle=%s,%s", number_exact(round_by).text, number_exact(up_by).text);
    }
    if (sight->id != 0) {
        text_printf(out, " --id %" PRId64 "%s%s", sight->id, shot->follows ? "" : " --still",
                    sight->shows_senses ? " --senses" : "");
    }
    if (sight->trail_ticks > 0) {
        text_printf(out, " --trails %" PRId64 "%s", sight->trail_ticks,
                    sight->has_lone_trail ? " --lone-trail" : "");
    }
    if (sight->palette == PALETTE_COLOR_BLIND) {
        text_append(out, " --palette colour-blind");
    }
    if (sight->color_by[0] != '\0') {
        text_append(out, " --colour-by");
        shell_word_append(out, sight->color_by);
    }
}

void figure_request_command(const FigureRequest *request, const char *run, const char *path,
                            Text *out) {
    text_append(out, "biotope-view");
    if (request->beside.path != NULL) {
        shell_word_append(out, request->beside.path);
    }
    shell_word_append(out, run);
    for (size_t i = 0; i < request->chart_count; i++) {
        text_append(out, " --chart");
        shell_word_append(out, request->charts[i]);
    }
    if (request->chart_count == 0) {
        const Shot shot = figure_shot(request);
        append_ticks(request, out);
        append_shot(&shot, out);
    } else if (request->has_range) {
        text_printf(out, " --from %" PRId64 " --to %" PRId64, request->first, request->last);
    }
    const size_t length = out->length;
    figure_style_options(&request->style, out);
    if (out->length == length) { // without any such option it would be a plain picture
        text_printf(out, " --text-size %s", number_exact(request->style.text_size).text);
    }
    text_append(out, " --export");
    shell_word_append(out, path);
}

Shot export_typed_shot(const Shot *shot) {
    Shot typed = figure_shot(&(FigureRequest){.shot = *shot});
    typed.size = shot->size;
    typed.dark = shot->dark;
    return typed;
}

void export_command(const ExportPlan *plan, const char *run, Text *out) {
    const Shot shot = export_typed_shot(&plan->shot);
    text_append(out, "biotope-view");
    if (plan->beside.path != NULL) {
        shell_word_append(out, plan->beside.path);
    }
    shell_word_append(out, run);
    if (plan->is_range) {
        text_printf(out, " --from %" PRId64 " --to %" PRId64 " --every %" PRId64, plan->first,
                    plan->last, plan->every);
    } else {
        text_printf(out, " --tick %" PRId64, plan->first);
    }
    if (video_is_named(plan->path)) {
        text_printf(out, " --fps %" PRId32, plan->rate);
    }
    append_shot(&shot, out);
    if (shot.size.x > 0) {
        text_printf(out, " --size %ldx%ld", lround(shot.size.x), lround(shot.size.y));
    }
    text_append(out, shot.dark ? " --theme dark --export" : " --export");
    shell_word_append(out, plan->path);
}
