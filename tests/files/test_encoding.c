#include "tests/support/shell.h"

#include "files/decoder.h"
#include "files/encoding.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static char *save_and_load(const char *bytes, size_t size, gp_error *error)
{
    assert_true(
        g_file_set_contents_full("name", bytes, size, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
    return gp_text_load("name", size, error);
}

static void assert_decodes(const char *bytes, size_t size, const char *wanted)
{
    gp_error error;
    g_autofree char *text = save_and_load(bytes, size, &error);
    assert_ok(text, error);
    assert_string_equal(text, wanted);
}

static void assert_refused(const char *bytes, size_t size, const char *part)
{
    gp_error error;
    assert_null(save_and_load(bytes, size, &error));
    assert_contains(error.message, part);
}

static void test_encodings_become_utf8(void **state)
{
    (void)state;
    assert_decodes(BYTES(""), "");
    assert_decodes(BYTES("a\r\nb\rc\n\r\n"), "a\nb\nc\n\n");
    assert_decodes(BYTES("\xEF\xBB\xBF\xC3\xA9"), "é");
    assert_decodes(BYTES("caf\xE9 \x80 \x93x\x94 \xE9"), "café € “x” é");
    assert_decodes(BYTES("\xFF\xFE\x3D\xD8\x00\xDE\n\0"), "😀\n");
    assert_decodes(BYTES("\xFF\xFE"
                         "a\0\x3D\xD8"
                         "b\0c"),
                   "a\uFFFDb\uFFFD");
}

/* Whatever the size of a chunk, some shift puts its edge inside each character and line ending. */
static void test_characters_survive_the_edges_of_chunks(void **state)
{
    (void)state;
    for (int shift = 0; shift < 8; shift++) {
        g_autoptr(GString) saved = g_string_append_len(g_string_new(NULL), "12345678", shift);
        for (int i = 0; i < 20000; i++)
            g_string_append(saved, "😀é\r\n");
        g_autoptr(GString) wanted = g_string_new(NULL);
        for (const char *at = saved->str; *at; at++)
            g_string_append_len(wanted, at, *at != '\r');
        assert_decodes(saved->str, saved->len, wanted->str);
        gsize size;
        g_autofree char *wide = g_convert(saved->str, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
        assert_decodes(wide, size, wanted->str);
    }
}

static void test_what_is_not_text_is_named(void **state)
{
    (void)state;
    assert_refused(BYTES("PK\3\4...."), "name:1: this is a zip file");
    assert_refused(BYTES("SQLite format 3\0"), GP_OPTION("db"));
    assert_refused((char[200]){1, 2, 3, 4}, 200, "binary data");
    assert_refused(BYTES("first line\nand a \0 in the second"), "name:2: a zero byte");
}

static void test_a_line_may_have_one_mebibyte(void **state)
{
    (void)state;
    g_autofree char *line = g_strnfill(GP_MAX_LINE_BYTES + 1, 'a');
    assert_decodes(line + 1, GP_MAX_LINE_BYTES, line + 1);
    assert_refused(line, GP_MAX_LINE_BYTES + 1, "limit of 1 MiB");
}

static void test_files_load_up_to_a_size(void **state)
{
    (void)state;
    gp_error error;
    shell_ok("seq 1000 >numbers");
    g_autofree char *text = gp_text_load("numbers", 4096, &error);
    assert_true(g_str_has_suffix(text, "\n1000\n"));
    assert_null(gp_text_load("numbers", 2048, &error));
    assert_contains(error.message, "limit of 2 KiB");
    assert_null(gp_text_load("missing", 2048, &error));
    assert_contains(error.message, "missing: cannot open");
    assert_null(gp_text_load(".", 2048, &error));
    assert_contains(error.message, "cannot read");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(test_encodings_become_utf8),
        shell_test(test_characters_survive_the_edges_of_chunks),
        shell_test(test_what_is_not_text_is_named),
        shell_test(test_a_line_may_have_one_mebibyte),
        shell_test(test_files_load_up_to_a_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
