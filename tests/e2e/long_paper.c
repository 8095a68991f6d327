// What we export, in the programs that people write papers with.
#include "formats/samples.h"
#include "inspector/document/document.h"
#include "tests/e2e/awkward_names.h"
#include "tests/support/figures.h"
#include "tests/support/python.h"

#include <inttypes.h>

// The caller frees the path.
static char *need_program(const char *name, const char *reason_to_skip) {
    char *path = path_of_program(name);
    if (path == NULL) {
        skip_because(reason_to_skip);
    }
    return path;
}

static char *need_pdflatex(void) {
    return need_program("pdflatex", "it needs pdflatex (scripts/setup texlive-latex-recommended)");
}

// Requires that nothing sticks out into a margin, and gives the page's text to free.
static char *compile(Scratch *scratch, const char *pdflatex, const char *preamble,
                     const char *body) {
    char *page = string_printf("%s\n\\begin{document}\n%s\n\\end{document}\n", preamble, body);
    scratch_write(scratch, "page.tex", page);
    free(page);
    // The format is named, as the program is run by its real name, pdftex.
    succeed_in(scratch, WORDS(pdflatex, "-interaction=nonstopmode", "-halt-on-error",
                              "-progname=pdflatex", "-fmt=pdflatex", "page.tex"));
    const char *log = scratch_read(scratch, "page.log");
    if (strstr(log, "Overfull") != NULL || strstr(log, "Missing character") != NULL) {
        fail_msg("%s", log);
    }
    return tool_output(WORDS("pdftotext", "-raw", scratch_path(scratch, "page.pdf"), "-"));
}

static void export_sample(Scratch *scratch, const char *sample, const char *const *options) {
    char *path = realpath(sample, NULL);
    LIST(const char *) words = {0};
    LIST_PUSH(&words, "biotope-inspect");
    LIST_PUSH(&words, path);
    for (size_t i = 0; i == 0 || options[i - 1] != NULL; i++) {
        LIST_PUSH(&words, options[i]);
    }
    succeed_in(scratch, words.items);
    LIST_FREE(&words);
    free(path);
}

TEST(a_figure_and_a_table_fit_the_columns_of_a_proceedings_page) {
    char *pdflatex = need_pdflatex();
    Scratch scratch = scratch_new();
    export_sample(&scratch, "samples/blocks/hunter.xml",
                  WORDS("--net", "sta", "--preset", "alife-1col", "--export", "figure.pdf"));
    export_sample(&scratch, "samples/blocks/hunter.xml",
                  WORDS("--net", "sta", "--preset", "alife-1col", "--table", "--export", "t.tex"));
    char *text =
        compile(&scratch, pdflatex,
                "\\documentclass[twocolumn]{article}\\usepackage{graphicx,booktabs}\n"
                "\\setlength{\\textwidth}{178mm}\\setlength{\\columnsep}{9.9mm}",
                "\\begin{figure}\\centering\\includegraphics{figure}\\caption{A}\\end{figure}\n"
                "\\begin{table}\\centering\\caption{B}\\input{t}\\end{table}");
    assert_contains(text, "~different");
    assert_contains(text, "0 0 0 0 0 −4 0 −9 2 none 2\n");
    free(text);
    scratch_free(&scratch);
    free(pdflatex);
}

TEST(every_kind_of_table_compiles_with_no_package) {
    static const char *const SAMPLES[] = {"samples/blocks/hunter.xml", "samples/blocks/vulture.xml",
                                          "samples/blocks/raider.xml", "samples/blocks/flocker.xml",
                                          "samples/critters/twirlie.xml"};
    char *pdflatex = need_pdflatex();
    Scratch scratch = scratch_new();
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        export_sample(&scratch, SAMPLES[i], WORDS("--table", "--export", "t.tex", "--force"));
        char *text = compile(&scratch, pdflatex, "\\documentclass{article}", "\\input{t}");
        assert_contains(text, "Input");
        free(text);
    }
    scratch_free(&scratch);
    free(pdflatex);
}

TEST(names_stay_text_in_latex) {
    char *pdflatex = need_pdflatex();
    Scratch scratch = awkward_folder();
    succeed_in(&scratch,
               WORDS("biotope-inspect", AWKWARD_CREATURE, "--table", "--export", "t.tex"));
    char *text =
        compile(&scratch, pdflatex, "\\documentclass{article}\\usepackage{graphicx}", "\\input{t}");
    // TeX builds accents and the underscore from pieces, which do not read back as letters.
    static const char *const PARTS[] = {"=1+1", "\\N\\",    "<b>&amp;", "5%",    "$x${}",
                                        "α",    "[U+0436]", "-a|b,c",   "@[x]*", "+(e)#"};
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        assert_contains(text, PARTS[i]);
    }
    free(text);
    scratch_free(&scratch);
    free(pdflatex);
}

TEST(names_stay_text_in_eps) {
    char *gs = need_program("gs", "it needs Ghostscript (scripts/setup ghostscript)");
    Scratch scratch = awkward_folder();
    succeed_in(&scratch, WORDS("biotope-inspect", AWKWARD_CREATURE, "--export", "odd.eps"));
    succeed_in(&scratch,
               WORDS(gs, "-q", "-dEPSCrop", "-sDEVICE=pdfwrite", "-o", "odd.pdf", "odd.eps"));
    char *text = tool_output(WORDS("pdftotext", "-raw", scratch_path(&scratch, "odd.pdf"), "-"));
    // PostScript has no map to Unicode, so letters beyond Latin-1 are drawn but cannot be read
    // back.
    for (size_t i = 0; i < COUNT_OF(AWKWARD_NAMES); i++) {
        const char *name = AWKWARD_NAMES[i].shown;
        assert_contains(text, string_starts_with(name, "é") ? "é" : name);
    }
    assert_contains(text, AWKWARD_TITLE);
    free(text);
    scratch_free(&scratch);
    free(gs);
}

// A line for each link, as read_graphml.py prints them.
static void append_links(const char *path, const char *title, Text *out) {
    Diagnostics diagnostics = {0};
    Subject subject;
    REQUIRE(subject_from_file(path, NOT_FOUND, &subject, &diagnostics));
    Document *document = document_new(subject);
    for (size_t n = 0; n < document->networks.count; n++) {
        const Network *network = &document->networks.items[n];
        for (size_t i = 0; i < network->links.count; i++) {
            const Link *link = &network->links.items[i];
            const double weight = link->weight + 0.0; // -0 becomes 0
            uint64_t bits = 0;
            memcpy(&bits, &weight, sizeof bits);
            if (!link_is_left_out(link)) {
                text_printf(out, "link\t%s\t%s\t%s\t%s\t%016" PRIx64 "\n", title, network->name,
                            network->nodes.items[link->from].title,
                            network->nodes.items[link->to].title, bits);
            }
        }
    }
    document_free(document);
    diagnostics_free(&diagnostics);
}

static void assert_same_lines(const char *read, const char *expected) {
    for (const char *at = expected; *at != '\0'; at += strcspn(at, "\n") + 1) {
        char *line = string_copy_bytes(at, strcspn(at, "\n") + 1);
        if (occurrences(read, line) != occurrences(expected, line)) {
            fail_msg("read %zu times: %s", occurrences(read, line), line);
        }
        free(line);
    }
    assert_int_equal(occurrences(read, "link\t"), occurrences(expected, "link\t"));
}

static void check_reader(const char *python, const char *library) {
    Scratch scratch = awkward_folder();
    SampleCreatures samples = samples_read("samples");
    LIST(const char *) words = {0};
    LIST_PUSH(&words, python);
    LIST_PUSH(&words, "tests/e2e/read_graphml.py");
    LIST_PUSH(&words, library);
    Text expected = {0};
    for (size_t i = 0; i < samples.count; i++) {
        const char *path = samples.items[i].file->path;
        char *name = string_printf("%zu.graphml", i);
        export_sample(&scratch, path, WORDS("--title", path, "--export", name));
        LIST_PUSH(&words, scratch_path(&scratch, name));
        append_links(path, path, &expected);
        free(name);
    }
    LIST_PUSH(&words, NULL);
    Program done = program_run((Launch){.words = words.items});
    assert_status(&done, 0);
    assert_true(occurrences(text_string(&expected), "link\t") > 100);
    assert_same_lines(text_string(&done.out), text_string(&expected));
    program_free(&done);

    succeed_in(&scratch, WORDS("biotope-inspect", AWKWARD_CREATURE, "--export", "odd.graphml"));
    done = RUN_IN(NULL, python, words.items[1], library, scratch_path(&scratch, "odd.graphml"));
    assert_status(&done, 0);
    assert_has_awkward_names(text_string(&done.out));
    program_free(&done);
    text_free(&expected);
    LIST_FREE(&words);
    samples_free(&samples);
    scratch_free(&scratch);
}

TEST(networkx_reads_the_same_weights_and_names) {
    char *python =
        need_python_with("import networkx", "it needs NetworkX (scripts/setup python3-networkx)");
    check_reader(python, "networkx");
    free(python);
}

TEST(igraph_reads_the_same_weights_and_names) {
    char *python =
        need_python_with("import igraph", "it needs igraph (scripts/setup python3-igraph)");
    check_reader(python, "igraph");
    free(python);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_figure_and_a_table_fit_the_columns_of_a_proceedings_page),
        cmocka_unit_test(every_kind_of_table_compiles_with_no_package),
        cmocka_unit_test(names_stay_text_in_latex),
        cmocka_unit_test(names_stay_text_in_eps),
        cmocka_unit_test(networkx_reads_the_same_weights_and_names),
        cmocka_unit_test(igraph_reads_the_same_weights_and_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
