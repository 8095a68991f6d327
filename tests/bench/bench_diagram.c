// Large recurrent networks from a model to a PDF file, beside Graphviz's own layout of each.
#include "core/base/numbers.h"
#include "formats/figures/diagram/child_job.h"
#include "formats/figures/diagram/diagram.h"
#include "tests/formats/figures/sample_networks.h"

#undef POINTS_PER_MM // Graphviz has its own
#include <gvc.h>
#include <sys/resource.h>
#include <unistd.h>

enum { BASELINE_SECONDS = 20 };

typedef struct Baseline {
    ChildJob job;
    const Network *network;
} Baseline;

// Of this process and of its children that have ended.
static double cpu_seconds(void) {
    const int whose[] = {RUSAGE_SELF, RUSAGE_CHILDREN};
    double seconds = 0;
    for (size_t i = 0; i < COUNT_OF(whose); i++) {
        struct rusage usage;
        getrusage(whose[i], &usage);
        seconds += (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                   (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    }
    return seconds;
}

static bool run_plain_dot(const ChildJob *job, FILE *out) {
    const Network *network = ((const Baseline *)job)->network;
    Text source = {0};
    text_append(&source, "digraph { rankdir=LR\n");
    for (size_t i = 0; i < network->links.count; i++) {
        text_printf(&source, "%zu -> %zu\n", network->links.items[i].from,
                    network->links.items[i].to);
    }
    text_append(&source, "}\n");
    GVC_t *context = gvContext();
    Agraph_t *graph = agmemread(source.bytes);
    text_free(&source);
    return gvLayout(context, graph, "dot") == 0 && gvRender(context, graph, "pdf", out) == 0;
}

static bool measure(uint32_t nodes, size_t links, const char *path, Diagnostics *diagnostics) {
    Networks networks = {0};
    const Baseline baseline = {{run_plain_dot, BASELINE_SECONDS * 1000},
                               sample_tangle(&networks, nodes, links, 1)};
    Diagram diagram = {.form = DIAGRAM_BOTH};
    diagram_add_panel(&diagram, baseline.network);
    const FigureStyle style = figure_style_default();
    const double start = cpu_seconds();
    const bool exported = diagram_export(&diagram, &style, path, WRITE_REPLACE, NULL, diagnostics);
    const double middle = cpu_seconds();
    Text bytes = {0};
    const bool finished = child_job_run(&baseline.job, &bytes) == CHILD_DONE;
    printf("%u nodes and %zu links as a PDF: %s s of CPU; plain dot %s %s s\n", nodes, links,
           number_rounded(middle - start, 2).text, finished ? "takes" : "had not finished after",
           number_rounded(cpu_seconds() - middle, 2).text);
    text_free(&bytes);
    diagram_free(&diagram);
    networks_free(&networks);
    return exported;
}

int main(void) {
    char folder[] = "/tmp/biotope-bench-XXXXXX";
    if (mkdtemp(folder) == NULL) {
        perror(folder);
        return 1;
    }
    char *path = string_printf("%s/network.pdf", folder);
    Diagnostics diagnostics = {0};
    const bool works =
        measure(102, 500, path, &diagnostics) && measure(300, 3000, path, &diagnostics);
    Text report = {0};
    diagnostics_format(&diagnostics, "bench_diagram", &report);
    fputs(text_string(&report), stderr);
    text_free(&report);
    diagnostics_free(&diagnostics);
    unlink(path);
    rmdir(folder);
    free(path);
    return works ? 0 : 1;
}
