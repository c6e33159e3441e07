/* `make install`, and a program built against what it installs. */
#include "tests/support/shell.h"

/* Installs the build under test. The make that runs the tests passes down its own settings. */
#define MAKE "make -C \"$SOURCE\" DESTDIR=\"$PWD/my root\" PREFIX=/opt/gp "
#define ROOT "'my root'/opt/gp"

static void the_installed_copy_works_and_goes_away_whole(void **state)
{
    (void)state;
    shell_ok(MAKE "install");
    shell_ok("cd " ROOT "/share && ls man/man1/gridpress.1 bash-completion/completions/gridpress "
             "zsh/site-functions/_gridpress doc/gridpress/{LICENSE,docs/guides/editors.md}");
    shell_ok(ROOT
             "/bin/gridpress week --seed 1 --start 2027-12-06 --template weekend --formats pdf");
    assert_string_equal(shell_ok("nm -g --defined-only " ROOT
                                 "/lib/libgridpress.a | awk 'NF == 3 && $3 !~ /^gridpress_/'"),
                        "");

    shell_ok("ln -s 'my root' root && export PKG_CONFIG_PATH=root/opt/gp/lib/pkgconfig && "
             "${CC:-cc} $CFLAGS -std=c99 -Wall -Wextra -Werror -pedantic -o example " ROOT
             "/share/doc/gridpress/examples/generate.c $(pkg-config --cflags --libs gridpress "
             "--define-variable=libdir=root/opt/gp/lib "
             "--define-variable=includedir=root/opt/gp/include)");
    assert_int_equal(shell_number("./example | grep -c ': unique, medium'"), 3);

    assert_string_equal(shell_ok("nm -D --defined-only root/opt/gp/lib/libgridpress.so.1 | "
                                 "awk '$2 == \"T\" && $3 !~ /^gridpress_.*@@GRIDPRESS_1$/'"),
                        "");
    /* A library that was built with ASan needs its runtime to be loaded first. */
    assert_contains(
        shell_ok("export LD_LIBRARY_PATH=root/opt/gp/lib && ASAN_OPTIONS=detect_leaks=0 "
                 "LD_PRELOAD=$(ldd $LD_LIBRARY_PATH/libgridpress.so.1 | "
                 "awk '/libasan|libstdc/ { print $3 }' | sort | xargs) "
                 "/usr/bin/python3 " ROOT "/share/doc/gridpress/examples/hints.py"),
        "Place ");
    shell_ok("xmllint --noout thermo.svg");

    shell_ok(MAKE "uninstall");
    assert_string_equal(shell_ok("find 'my root' ! -type d"), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(the_installed_copy_works_and_goes_away_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
