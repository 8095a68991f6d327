// From a clone of a git URL to installed programs and packages, and then with the clone gone.
// Everything goes into a scratch folder. The tests follow one another.
#include "core/base/version.h"
#include "formats/disk/files.h"
#include "tests/e2e/whole_loop.h"
#include "tests/support/screen_internal.h"

#include <stdio.h>

#define CLONE "a clone"
#define HOME "it's a $home, 100%"

typedef struct Site {
    Scratch scratch;
    char *tree, *build;
} Site;

// Runs a script in the scratch folder, and requires success and this part in what it prints.
static void shell(const Site *site, const char *script, const char *expected) {
    char *whole = string_printf(
        "exec 2>&1; site=$PWD tree=$1 built=$2 home=$PWD/$3; unset DISPLAY; export LC_ALL=C\n"
        "umask 077\n"
        "make_clone() { make -C \"$site/" CLONE "\" BUILD=build DESTDIR= \"$@\"; }\n"
        "fails() { if \"$@\"; then echo \"succeeded: $*\"; exit 1; fi; }\n"
        "none() { found=$(\"$@\") || [ $? = 1 ]; [ -z \"$found\" ] || { echo \"$found\"; exit 1; "
        "}; }\n"
        "%s",
        script);
    Program done =
        RUN_IN(site->scratch.folder, "/bin/sh", "-ec", whole, "sh", site->tree, site->build, HOME);
    assert_status(&done, 0);
    assert_contains(text_string(&done.out), expected);
    program_free(&done);
    free(whole);
}

static void require_tool(const char *name) {
    char *path = path_of_program(name);
    if (path == NULL) {
        char reason[80];
        snprintf(reason, sizeof reason, "%s is not installed", name);
        skip_because(reason);
    }
    free(path);
}

static void require_site(const Site *site, const char *name) {
    char *path = path_join(site->scratch.folder, name);
    const bool exists = file_exists(path);
    free(path);
    if (!exists) {
        skip_because("an earlier step of the installation was not done");
    }
}

// The clone has the working tree's files, but for those that git ignores. It is given the objects
// that were compiled from them, and links and installs by itself.
TEST(a_clone_builds_the_simulator_alone_where_graphics_libraries_are_missing) {
    require_tool("git");
    shell(*state,
          "git init -q --bare origin.git\n"
          "(cd \"$tree\" && export GIT_DIR=\"$site/origin.git\" GIT_WORK_TREE=. && git add -A &&\n"
          " git -c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=false \\\n"
          "     commit -q -m All)\n"
          "git clone -q \"file://$site/origin.git\" '" CLONE "' && rm -rf origin.git\n"
          "cd '" CLONE "' && mkdir -p build/obj && cp \"$built/flags\" build\n"
          "for part in core formats ui simulator viewer inspector; do\n"
          "    cp -R \"$built/obj/$part\" build/obj\n"
          "done\n"
          "find build -name '*.d' -delete",
          "");
    shell(*state,
          "mkdir bare\n"
          "printf '#!/bin/sh\\ncase $* in *sdl2* | *cairo* | *libgvc*) exit 1; "
          "esac\\nexec %s \"$@\"\\n' \"$(command -v pkg-config)\" > bare/pkg-config\n"
          "chmod +x bare/pkg-config && PATH=$site/bare:$PATH\n"
          "fails make_clone GRAPHICS=1 > log 2>&1\n"
          "grep -q 'does not find.* libgvc' log\n"
          "make_clone install PREFIX=\"$site/cluster\"\n"
          "test \"$(ls '" CLONE "/build/bin')\" = biotope\n"
          "test \"$(ls cluster/bin)\" = biotope\n"
          "none find cluster -name '*.desktop' -o -name 'biotope-view*'\n"
          "if command -v ldd; then ldd cluster/bin/biotope > log; none grep -E 'SDL|cairo|gvc|X11' "
          "log; fi\n"
          "cluster/bin/biotope run cluster/share/biotope/samples/cambrium/pond.xml --ticks 50",
          "Built biotope alone");
}

TEST(destdir_takes_everything_and_uninstall_only_what_was_put) {
    require_site(*state, CLONE);
    shell(
        *state,
        "both() { make_clone \"$@\" DESTDIR=\"$site/a stage\" PREFIX=\"$site/a prefix\"; }\n"
        "both install; test ! -e 'a prefix'\n"
        "cd \"a stage$site/a prefix\"\n"
        "grep -qxF \"Exec=\\\"$site/a prefix/bin/biotope-view\\\" %f\" share/applications/*view*\n"
        "none grep -rlF -e '/a stage' -e \"$site/" CLONE "\" .\n"
        "none grep -lF \"$tree/\" bin/*; none grep -l debug_info bin/*\n"
        "none find . ! -perm -444 -o -type d ! -perm -555 -o -path './bin/*' ! -perm -555\n"
        "none find -L . -type l\n"
        // A file that only the older version had.
        "touch share/biotope/old; echo share/biotope/old >> share/biotope/installed-files\n"
        "both install; test ! -e share/biotope/old\n"
        "touch bin/other share/biotope/samples/blocks/mine.xml\n"
        "both uninstall; fails both uninstall\n"
        "echo left: $(find . ! -type d | sort) $(find . -type d -path '*biotope*') .",
        "left: ./bin/other ./share/biotope/samples/blocks/mine.xml ./share/biotope "
        "./share/biotope/samples ./share/biotope/samples/blocks .\n");
    shell(*state,
          "make_clone install PREFIX=../near; test -x near/bin/biotope-view\n"
          "make_clone uninstall PREFIX=../near; none find near ! -type d",
          "Removed");
    shell(*state, "touch plain; fails make_clone install PREFIX=\"$site/plain/x\"", "Cannot write");
}

TEST(the_tarball_holds_the_commit) {
    require_site(*state, CLONE);
    shell(*state,
          "make_clone dist; tar -xzf '" CLONE "'/build/biotope-" BIOTOPE_VERSION ".tar.gz\n"
          "diff -r -x .git -x build '" CLONE "' biotope-" BIOTOPE_VERSION "\n"
          "fails make -C biotope-" BIOTOPE_VERSION " dist",
          "needs a git checkout");
}

TEST(the_package_names_what_it_needs) {
    require_site(*state, CLONE);
    require_tool("dpkg-shlibdeps");
    shell(
        *state,
        "make_clone deb; mv '" CLONE "'/build/biotope_" BIOTOPE_VERSION "_*.deb biotope.deb\n"
        "dpkg-deb -x biotope.deb unpacked; dpkg-deb -f biotope.deb Depends > log\n"
        "for name in libsqlite3 libzstd libxml2 libsdl2-ttf libcairo libgvc fonts-liberation; do\n"
        "    grep -q $name log || { echo no $name; exit 1; }\n"
        "done\n"
        "grep -h Exec unpacked/usr/share/applications/*",
        "Exec=/usr/bin/biotope-view %f\n");
}

TEST(lintian_has_no_complaint) {
    require_site(*state, "biotope.deb");
    require_tool("lintian");
    shell(*state, "lintian --fail-on error,warning biotope.deb", "");
}

static void use_programs_in(Site *site, const char *prefix) {
    char *bin = string_printf("%s/%s/bin", site->scratch.folder, prefix);
    setenv("BIOTOPE_BIN", bin, 1);
    free(bin);

    Session session = prepare();
    ScreenWindow *window = start(&session, WORDS("biotope-inspect"));
    screen_rect(window, "sample Hunter");
    assert_true(screen_xdotool(session.screen, "search --class ^biotope-inspect$"));
    window = start(&session, WORDS("biotope-view", "--scale", "0.5", "--size", "2400x1400"));
    screen_wait_text(window, "Sample experiments");
    assert_true(screen_xdotool(session.screen, "search --class ^biotope-view$"));
    finish(&session);

    whole_loop((LoopPlan){.world = "cambrium", .reason = "Smallest change of a weight"});
}

TEST(the_loop_holds_when_installed_with_the_clone_gone) {
    require_site(*state, CLONE);
    shell(*state,
          "for_make=$(printf %s \"$home\" | sed 's/\\$/$$/g')\n"
          "make_clone install PREFIX=\"$for_make\"; rm -rf '" CLONE "'",
          "not on your PATH");
    use_programs_in(*state, HOME);
}

TEST(the_loop_holds_from_the_package) {
    require_site(*state, "unpacked");
    use_programs_in(*state, "unpacked/usr");
}

TEST(installed_samples_fit_the_schemas_that_they_name) {
    require_site(*state, HOME);
    require_tool("xmllint");
    shell(*state,
          "for sample in \"$home\"/share/biotope/samples/*/*.xml; do\n"
          "    schema=$(sed -n 's/.*SchemaLocation=\"\\([^\"]*\\).*/\\1/p' \"$sample\")\n"
          "    xmllint --nonet --noout --schema \"${sample%/*}/$schema\" \"$sample\"\n"
          "done",
          "hunter.xml validates");
}

TEST(each_command_has_a_sound_man_page_with_all_its_options) {
    require_site(*state, HOME);
    require_tool("groff");
    shell(*state,
          "cd \"$home/share/man/man1\"; PATH=$home/bin:$PATH\n"
          "for name in biotope-view biotope-inspect $(sed -n 's/^.BR biotope\\\\-//p' biotope.1 |\n"
          "        sed -n 's/ (1)$//p' | grep -v -e view -e inspect); do\n"
          "    case $name in biotope-*) page=$name.1 ;; *) page=biotope-$name.1 name=\"biotope "
          "$name\" ;; esac\n"
          "    groff -man -ww -Tascii -P-cbou $page > \"$site/page\" 2> \"$site/log\"\n"
          "    none cat \"$site/log\"\n"
          "    $name --help | grep -o -e '--[a-z][a-z-]*' | sort -u > \"$site/options\"\n"
          "    grep -o -e '--[a-z][a-z-]*' \"$site/page\" | sort -u | diff - \"$site/options\"\n"
          "    echo $name is sound\n"
          "done",
          "biotope sweep is sound");
}

TEST(the_desktop_knows_the_programs_and_their_files) {
    require_site(*state, HOME);
    require_tool("desktop-file-validate");
    require_tool("update-mime-database");
    require_tool("gio");
    shell(
        *state,
        "none desktop-file-validate \"$home\"/share/applications/*.desktop\n"
        "export XDG_DATA_HOME=\"$home/share\" XDG_CONFIG_HOME=\"$site/config\"\n"
        "samples=$home/share/biotope/samples PATH=$home/bin:$PATH\n"
        "biotope run blocks --ticks 1 -o a.biotope > log 2>&1; cp a.biotope unnamed\n"
        "biotope convert \"$samples/cambrium/adam.xml\" -o a.cam > log 2>&1\n"
        "biotope convert \"$samples/sticks/eel.xml\" -o a.gen > log 2>&1\n"
        "cp \"$samples/blocks/hunter.xml\" creature; cp \"$samples/cambrium/pond.xml\" experiment\n"
        "echo '<other/>' > other.xml\n"
        "for file in a.biotope unnamed experiment creature a.cam a.gen other.xml; do\n"
        "    type=$(gio info -a standard::content-type $file | sed -n 's/.*content-type: //p')\n"
        "    echo $file $(gio mime $type | grep -o 'biotope-[a-z]*.desktop' | sort -u)\n"
        "done",
        "a.biotope biotope-view.desktop\nunnamed biotope-view.desktop\n"
        "experiment biotope-view.desktop\ncreature biotope-inspect.desktop\n"
        "a.cam biotope-inspect.desktop\na.gen biotope-inspect.desktop\nother.xml\n");
}

static int open_site(void **state) {
    const char *bin = getenv("BIOTOPE_BIN");
    char *build = path_join(bin != NULL ? bin : "build/bin", "..");
    Site *site = NEW(Site);
    *site = (Site){scratch_new(), realpath(".", NULL), realpath(build, NULL)};
    free(build);
    *state = site;
    return site->build == NULL;
}

static int close_site(void **state) {
    Site *site = *state;
    scratch_free(&site->scratch);
    free(site->tree);
    free(site->build);
    free(site);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clone_builds_the_simulator_alone_where_graphics_libraries_are_missing),
        cmocka_unit_test(destdir_takes_everything_and_uninstall_only_what_was_put),
        cmocka_unit_test(the_tarball_holds_the_commit),
        cmocka_unit_test(the_package_names_what_it_needs),
        cmocka_unit_test(lintian_has_no_complaint),
        cmocka_unit_test(the_loop_holds_when_installed_with_the_clone_gone),
        cmocka_unit_test(the_loop_holds_from_the_package),
        cmocka_unit_test(installed_samples_fit_the_schemas_that_they_name),
        cmocka_unit_test(each_command_has_a_sound_man_page_with_all_its_options),
        cmocka_unit_test(the_desktop_knows_the_programs_and_their_files),
    };
    return cmocka_run_group_tests(tests, open_site, close_site);
}
