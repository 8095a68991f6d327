#include "viewer/charts/trend.h"

#include "core/run/watching/traits.h"
#include "formats/figures/chart/chart_colors.h"

#include <strings.h>

enum { MOST_BINS = 10 };

typedef struct TraitMean {
    size_t trait;
    double mean, bearers;
} TraitMean;

typedef struct Moment {
    int64_t tick;
    GeneShares shares;
    LIST(TraitMean) means; // of the traits that have bearers
} Moment;

struct Trend {
    const Topic *topic;
    TraitTally *tally; // NULL for a gene
    LIST(Moment) moments;
};

Trend *trend_new(const Topic *topic) {
    Trend *trend = NEW(Trend);
    trend->topic = topic;
    if (topic->kind != TOPIC_GENE) {
        trend->tally =
            trait_tally_new(topic->kind == TOPIC_WEIGHTS ? TRAITS_OF_WEIGHTS : TRAITS_OF_CHOICES);
    }
    return trend;
}

static void moment_free(Moment *moment) {
    gene_shares_free(&moment->shares);
    LIST_FREE(&moment->means);
}

static void forget_from(Trend *trend, int64_t tick) {
    while (trend->moments.count > 0 &&
           trend->moments.items[trend->moments.count - 1].tick >= tick) {
        moment_free(&trend->moments.items[--trend->moments.count]);
    }
}

void trend_free(Trend *trend) {
    forget_from(trend, INT64_MIN);
    LIST_FREE(&trend->moments);
    if (trend->tally != NULL) {
        trait_tally_free(trend->tally);
    }
    free(trend);
}

void trend_take(Trend *trend, int64_t tick, const Census *census) {
    forget_from(trend, tick);
    Moment moment = {.tick = tick};
    if (trend->tally == NULL) {
        moment.shares = gene_shares_take(&trend->topic->gene, census);
    } else {
        trait_tally_take(trend->tally, census);
        for (size_t i = 0; i < trait_tally_count(trend->tally); i++) {
            const Trait *trait = trait_tally_get(trend->tally, i);
            if (trait->bearers > 0) {
                LIST_PUSH(&moment.means, (TraitMean){i, trait->mean, (double)trait->bearers});
            }
        }
    }
    LIST_PUSH(&trend->moments, moment);
}

size_t trend_count(const Trend *trend) {
    return trend->moments.count;
}

void trend_thin(Trend *trend, int64_t least_gap) {
    size_t kept = 0;
    for (size_t i = 0; i < trend->moments.count; i++) {
        if (i == 0 || i + 1 == trend->moments.count ||
            trend->moments.items[i].tick - trend->moments.items[kept - 1].tick >= least_gap) {
            trend->moments.items[kept++] = trend->moments.items[i];
        } else {
            moment_free(&trend->moments.items[i]);
        }
    }
    trend->moments.count = kept;
}

// The values of a gene, sorted into the rows of a chart.
typedef struct Classes {
    GeneShares named; // a row each, and then one for the rest if there is any; or none, for bins
    double step, first_bin;
} Classes;

// Every value that ever occurs, with the sum of its shares.
static GeneShares all_values(const Trend *trend) {
    GeneShares all = {0};
    size_t merged = MOST_GENE_NUMBERS;
    for (size_t m = 0; m < trend->moments.count; m++) {
        const GeneShares *shares = &trend->moments.items[m].shares;
        for (size_t i = 0; i < shares->count; i++) {
            const GeneShare *share = &shares->items[i];
            LIST_PUSH(&all, (GeneShare){share->number, string_copy(share->text), share->share});
        }
        if (all.count > 4 * merged) {
            gene_shares_merge(&all);
            merged = all.count > merged ? all.count : merged;
        }
    }
    gene_shares_merge(&all);
    return all;
}

static double bin_of(double number, double step) {
    return floor(number / step + 1e-9);
}

static Classes add_bins(Chart *chart, const Field *field, double low, double high) {
    const bool whole = field->type == FIELD_INTEGER;
    const double step =
        chart_ticks((ChartAxis){low, high}, MOST_BINS, whole ? 1 : 1e-9 * fmax(fabs(high), 1e-9))
            .step;
    const Classes classes = {.step = step > 0 ? step : HUGE_VAL,
                             .first_bin = step > 0 ? bin_of(low, step) : 0};
    const size_t count = (size_t)(bin_of(high, classes.step) - classes.first_bin) + 1;
    for (size_t i = 0; i < count; i++) {
        const double from = (classes.first_bin + (double)i) * step;
        char *name = whole && step == 1
                         ? string_copy(number_rounded(from, 12).text)
                         : string_printf("%s to %s", number_rounded(from, 12).text,
                                         number_rounded(from + step - whole, 12).text);
        chart_add_row(chart, name, NULL);
        free(name);
    }
    return classes;
}

static Classes add_classes(const Trend *trend, Chart *chart) {
    GeneShares all = all_values(trend);
    chart->is_ordered = all.count > 0 && all.items[0].text == NULL;
    if (chart->is_ordered && all.count > MOST_BINS) {
        const Classes bins = add_bins(chart, trend->topic->gene.described, all.items[0].number,
                                      all.items[all.count - 1].number);
        gene_shares_free(&all);
        return bins;
    }
    const bool has_rest = !chart->is_ordered && all.count > CHART_SERIES_COLORS;
    if (has_rest) {
        gene_shares_keep_largest(&all, CHART_SERIES_COLORS - 1);
    }
    for (size_t i = 0; i < all.count; i++) {
        const GeneShare *value = &all.items[i];
        const NumberText number = number_rounded(value->number, 6);
        chart_add_row(chart, value->text != NULL ? value->text : number.text, NULL);
    }
    if (has_rest) {
        chart_add_row(chart, "other", NULL)->is_rest = true;
    }
    return (Classes){.named = all};
}

static size_t class_of(const Classes *classes, const GeneShare *share) {
    if (classes->named.count == 0) {
        return (size_t)(bin_of(share->number, classes->step) - classes->first_bin);
    }
    size_t row = 0;
    while (row < classes->named.count &&
           !(classes->named.items[row].number == share->number &&
             string_equal(classes->named.items[row].text, share->text))) {
        row++;
    }
    return row;
}

static void fill_shares(Chart *chart, size_t index, const Classes *classes,
                        const GeneShares *shares) {
    for (size_t row = 0; row < chart->rows.count; row++) {
        chart->rows.items[row].values[index] = 0;
    }
    double named = 0;
    for (size_t i = 0; i < shares->count; i++) {
        ChartRow *row = &chart->rows.items[class_of(classes, &shares->items[i])];
        row->values[index] += shares->items[i].share;
        named += row->is_rest ? 0 : shares->items[i].share;
    }
    // The rest includes the values that were too rare to be kept.
    ChartRow *last = &chart->rows.items[chart->rows.count - 1];
    if (last->is_rest && shares->count == MOST_GENE_TEXTS) {
        last->values[index] = maths_max(1 - named, 0);
    }
}

static void chart_gene(const Trend *trend, Chart *chart) {
    const SharedGene *gene = &trend->topic->gene;
    const char *unit = gene->described->type == FIELD_ANGLE ? "degrees" : gene->described->unit;
    chart->title =
        unit != NULL ? string_printf("%s (%s)", gene->name, unit) : string_copy(gene->name);
    chart->key = string_printf("%s=", gene->name);
    chart->scale = gene->kind == 0 ? "share of creatures" : "share";
    Classes classes = add_classes(trend, chart);
    for (size_t i = 0; i < chart->count; i++) {
        if (trend->moments.items[i].shares.count > 0) {
            fill_shares(chart, i, &classes, &trend->moments.items[i].shares);
        }
    }
    gene_shares_free(&classes.named);
    chart->note = chart->rows.count == 0 ? "No creature of this run uses this gene" : NULL;
}

// "not dead and hungry" becomes "~dead hungry", which leaves more room for the chart.
static char *trait_name(const Trend *trend, size_t index, bool with_network) {
    const Trait *trait = trait_tally_get(trend->tally, index);
    Text name = {0};
    if (with_network) {
        text_printf(&name, "%s: ", trait->network);
    }
    for (const char *word = trait->cause; *word != '\0'; word += strspn(word, " ")) {
        const size_t length = strcspn(word, " ");
        if (string_starts_with(word, "not ")) {
            text_append_char(&name, '~');
        } else if (!string_starts_with(word, "and ")) {
            text_printf(&name, "%.*s ", (int)length, word);
        }
        word += length;
    }
    text_printf(&name, "→ %s", trait->effect);
    return text_release(&name);
}

// Whether each of the filter's words, which commas or blanks part, begins a word of the name.
static bool passes(const char *name, const char *filter) {
    bool found = true;
    for (filter += strspn(filter, ", "); found && *filter != '\0'; filter += strspn(filter, ", ")) {
        const size_t length = strcspn(filter, ", ");
        found = false;
        for (const char *word = name; !found && *word != '\0'; word += strspn(word, " .")) {
            found = strncasecmp(word, filter, length) == 0;
            word += strcspn(word, " .");
        }
        filter += length;
    }
    return found;
}

static bool has_several_networks(const TraitTally *tally) {
    for (size_t i = 1; i < trait_tally_count(tally); i++) {
        if (!string_equal(trait_tally_get(tally, i)->network, trait_tally_get(tally, 0)->network)) {
            return true;
        }
    }
    return false;
}

// By trait, the sum of its bearers; 0 for a trait that is always zero or that the filter bars.
static GeneShares trait_ranks(const Trend *trend, bool with_network) {
    GeneShares ranks = {0};
    for (size_t i = 0; i < trait_tally_count(trend->tally); i++) {
        LIST_PUSH(&ranks, (GeneShare){.number = (double)i});
    }
    for (size_t m = 0; ranks.count > 0 && m < trend->moments.count; m++) {
        const Moment *moment = &trend->moments.items[m];
        for (size_t i = 0; i < moment->means.count; i++) {
            const TraitMean *mean = &moment->means.items[i];
            ranks.items[mean->trait].share += mean->mean != 0 ? mean->bearers : 0;
        }
    }
    for (size_t i = 0; i < ranks.count; i++) {
        char *name = trait_name(trend, i, with_network);
        ranks.items[i].share *= passes(name, trend->topic->filter);
        free(name);
    }
    return ranks;
}

static const char *why_no_traits(const Trend *trend) {
    if (*trend->topic->filter != '\0' && trait_tally_count(trend->tally) > 0) {
        return "No row's name has these words";
    }
    return trend->topic->kind == TOPIC_WEIGHTS
               ? "No creature of this run has a weighted link"
               : "No network of this run chooses among actions by true or false inputs";
}

static void chart_traits(const Trend *trend, size_t most_rows, Chart *chart) {
    const bool of_weights = trend->topic->kind == TOPIC_WEIGHTS;
    const bool with_network = has_several_networks(trend->tally);
    GeneShares ranks = trait_ranks(trend, with_network);
    size_t candidates = 0;
    for (size_t i = 0; i < ranks.count; i++) {
        candidates += ranks.items[i].share > 0;
    }
    gene_shares_keep_largest(&ranks, candidates < most_rows ? candidates : most_rows);
    gene_shares_merge(&ranks);
    double **values = NEW_ARRAY(double *, trait_tally_count(trend->tally));
    for (size_t i = 0; i < ranks.count; i++) {
        const size_t trait = (size_t)ranks.items[i].number;
        char *name = trait_name(trend, trait, with_network);
        values[trait] = chart_add_row(chart, name, NULL)->values;
        free(name);
    }
    for (size_t m = 0; m < chart->count; m++) {
        const Moment *moment = &trend->moments.items[m];
        for (size_t i = 0; i < moment->means.count; i++) {
            if (values[moment->means.items[i].trait] != NULL) {
                values[moment->means.items[i].trait][m] = moment->means.items[i].mean;
            }
        }
    }
    Text title = {0};
    text_append(&title, of_weights ? "Weights" : "Actions in each situation");
    if (*trend->topic->filter != '\0') {
        text_printf(&title, " with \"%s\"", trend->topic->filter);
    }
    if (ranks.count < candidates) {
        text_printf(&title, ", the %zu commonest of %zu", ranks.count, candidates);
    }
    chart->title = text_release(&title);
    chart->key = string_copy(of_weights ? "weight " : "action ");
    chart->scale = of_weights ? "mean weight" : "share of creatures";
    chart->note = ranks.count == 0 ? why_no_traits(trend) : NULL;
    free((void *)values);
    gene_shares_free(&ranks);
}

void trend_chart(const Trend *trend, size_t most_rows, ChartList *charts) {
    const TopicKind topic = trend->topic->kind;
    const ChartKind kind = topic == TOPIC_GENE      ? CHART_SHARES
                           : topic == TOPIC_WEIGHTS ? CHART_SIGNED_HEAT
                                                    : CHART_SHARE_HEAT;
    Chart *chart = charts_add(charts, kind, trend->moments.count);
    for (size_t i = 0; i < chart->count; i++) {
        chart->places[i] = (double)trend->moments.items[i].tick;
    }
    if (topic == TOPIC_GENE) {
        chart_gene(trend, chart);
    } else {
        chart_traits(trend, most_rows, chart);
    }
    if (chart->count == 0) {
        chart->note = "Reading the censuses…";
    }
}
