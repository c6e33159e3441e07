/* Folders, gzip, zip and workbooks as inputs, and dates that other files settle. */
#include "tests/support/shell.h"

#include "tests/formats/samples.h"

#include <glib.h>

#define OTHER ".5....7.69..7..1.3.8..14.9.1...76...6.......1...39...8.9.18..6.7.4..3..58.5....3."
#define LIST "gridpress import --dry-run --published old --format line --columns "

static void pack_workbooks(void)
{
    shell_ok("for kind in xlsx ods; do (cd \"$SOURCE/tests/formats/workbooks/$kind\" && "
             "zip -qr - .) >book.$kind; done");
}

static void test_files_come_in_name_order_from_any_depth(void **state)
{
    (void)state;
    shell_ok("mkdir -p in/sub in/.git && cd in && echo " PUZZLE " | tee 10.txt 9.txt .hidden | "
             "gzip >sub/a.gz && echo 'Our back issues' >README && ln -s .. sub/loop && "
             "mkfifo pipe && zip -q -fz b.zip sub/a.gz 9.txt && cat sub/a.gz sub/a.gz >twice.gz");
    shell_result result = shell_run("gridpress solve --columns file in");
    assert_int_equal(result.status, 0);
    assert_string_equal(result.out, "in/9.txt\nin/10.txt\nin/b.zip/9.txt\nin/b.zip/sub/a.gz\n"
                                    "in/sub/a.gz\nin/twice.gz\nin/twice.gz\n");
    assert_contains(result.err, "in/README: passed over");
    assert_contains(result.err, "in/sub/loop: passed over");
    assert_contains(result.err, "in/pipe: passed over");
    assert_int_equal(shell_number("gzip <in/b.zip | gridpress solve | wc -l"), 2);
}

static void test_workbooks_give_tables_blocks_and_dates(void **state)
{
    (void)state;
    pack_workbooks();
    assert_string_equal(shell_ok(LIST "file,line,date,number,puzzle book.xlsx book.ods"),
                        "book.xlsx[Table] 4 2024-03-04 20412 " PUZZLE "\n"
                        "book.xlsx[Table] 5 2024-03-05 - " OTHER "\n"
                        "book.xlsx[Block] 2 2024-03-06 - " PUZZLE "\n"
                        "book.ods[Table] 4 2024-03-04 - " PUZZLE "\n"
                        "book.ods[Block] 1 - - " OTHER "\n");
    shell_ok("cp -r \"$SOURCE/tests/formats/workbooks/xlsx\" mac && cd mac && chmod -R u+w . && "
             "sed -i 's/date1904=\"0/date1904=\"1/' xl/workbook.xml && zip -qr ../mac.xlsx .");
    assert_string_equal(shell_ok(LIST "date mac.xlsx | sed -n 1p"), "2028-03-05\n");
}

static void test_what_cannot_be_used_gets_one_message(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"mkdir -p word && cp p word/document.xml && zip -qr - word", "a Word document"},
        {"tar cf - p", "a tar archive"},
        {"zip -q -P secret - p", "password"},
        {"zip -q - p | head -c 100", "cut short"},
        {"gzip <p | head -c 40", "cut short"},
        {"zip -q -0 z.zip p && sed s/459/458/ z.zip", "checksum"},
        {"gzip <p | gzip | gzip | gzip | gzip", "limit of 4"},
        {"head -c 30M /dev/zero >zeros && zip -q - zeros", "200 times its own size"},
        {"yes \"# $(printf %01000d 0)\" | head -c 40M | gzip; true", "200 times its own size"},
    };
    shell_write("p", PUZZLE "\n");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *errors = shell_fails(1, "(%s) >file; gridpress solve file", cases[i][0]);
        int count;
        shell_lines(errors, &count);
        assert_contains(errors, cases[i][1]);
        assert_int_equal(count, 1);
    }
}

static void test_other_files_and_names_settle_dates(void **state)
{
    (void)state;
    shell_ok("mkdir in && sdk() { { echo \"#B$1\"; fold -w 9 <<<" PUZZLE "; } >$2; } && "
             "sdk 03-04-2024 in/a.sdk && sdk 03-25-2024 in/b.sdk && sdk 25-03-2024 c.sdk && "
             "sdk 05-06-2024 s20240605.sdk && sdk 05/06/24 240506.sdk && sdk '' 2024-07-08.sdk");
    assert_string_equal(shell_ok(LIST "date in"), "2024-03-04\n2024-03-25\n");
    assert_string_equal(shell_ok(LIST "date in/a.sdk c.sdk"), "2024-04-03\n2024-03-25\n");
    assert_string_equal(shell_ok(LIST "date s20240605.sdk 240506.sdk 2024-07-08.sdk"),
                        "2024-06-05\n2024-05-06\n2024-07-08\n");
    assert_contains(shell_fails(1, LIST "date in c.sdk"),
                    "in/a.sdk:2: the date 03-04-2024 is ambiguous");
}

static void test_links_and_codes_work_as_arguments(void **state)
{
    (void)state;
    assert_string_equal(
        shell_ok("gridpress solve \"$(gridpress solve --format sudokupad --columns puzzle " PUZZLE
                 ")\" 2x2:4_3l3_1 | cut -c 1-8"),
        "45926837\n4x4:4312\n");
}

static void test_a_long_nested_list_is_read_in_parts(void **state)
{
    (void)state;
    shell_ok("{ echo '{\"shape\": \"x\", \"data\": {\"items\": ['; for i in $(seq 6000); do "
             "echo '{\"p\": \"" PUZZLE "\"},'; done; echo ']}}'; } >long.json");
    assert_string_equal(shell_ok("gridpress check --format line --columns shape long.json | "
                                 "uniq -c | xargs; true"),
                        "6000 x\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(test_files_come_in_name_order_from_any_depth),
        shell_test(test_workbooks_give_tables_blocks_and_dates),
        shell_test(test_what_cannot_be_used_gets_one_message),
        shell_test(test_other_files_and_names_settle_dates),
        shell_test(test_links_and_codes_work_as_arguments),
        shell_test(test_a_long_nested_list_is_read_in_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
