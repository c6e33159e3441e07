#include "files/zip_writer.h"

#include <stdint.h>
#include <string.h>
#include <zlib.h>

enum {
    VERSION = 20,
    NAMES_ARE_UTF8 = 1 << 11,
    FIRST_DATE = 1 << 5 | 1, /* 1 January 1980 */
    HEADERS_BYTES = 30 + 46, /* of one entry, without its name */
    END_BYTES = 22,
};

static void put_number(GByteArray *bytes, uint64_t value, int size)
{
    value = GUINT64_TO_LE(value);
    g_byte_array_append(bytes, (const guint8 *)&value, size);
}

static void put_text(GByteArray *bytes, const char *text)
{
    g_byte_array_append(bytes, (const guint8 *)text, strlen(text));
}

/* What an entry's own header and its line in the directory have in common. */
static void put_description(GByteArray *bytes, const gp_zip_entry *entry, uint32_t checksum)
{
    put_number(bytes, VERSION, 2);
    put_number(bytes, NAMES_ARE_UTF8, 2);
    put_number(bytes, 0, 4); /* the method, and the time of day */
    put_number(bytes, FIRST_DATE, 2);
    put_number(bytes, checksum, 4);
    put_number(bytes, g_bytes_get_size(entry->contents), 4);
    put_number(bytes, g_bytes_get_size(entry->contents), 4);
    put_number(bytes, strlen(entry->name), 2);
    put_number(bytes, 0, 2); /* no extra field */
}

GBytes *gp_zip_write(const gp_zip_entry *entries, size_t count, gp_error *error)
{
    uint64_t total = END_BYTES;
    for (size_t i = 0; i < count; i++)
        total +=
            HEADERS_BYTES + 2 * strlen(entries[i].name) + g_bytes_get_size(entries[i].contents);
    if (count > UINT16_MAX || total >= UINT32_MAX) {
        gp_error_set(error, GP_ERROR_FAILED, "a zip archive holds at most 65,535 files and 4 GB");
        return NULL;
    }
    GByteArray *archive = g_byte_array_sized_new(total);
    g_autoptr(GByteArray) directory = g_byte_array_new();
    for (const gp_zip_entry *entry = entries; entry < entries + count; entry++) {
        size_t size;
        const guint8 *contents = g_bytes_get_data(entry->contents, &size);
        uint32_t checksum = crc32_z(0, contents, size);
        put_text(directory, "PK\1\2");
        put_number(directory, VERSION, 2);
        put_description(directory, entry, checksum);
        put_number(directory, 0, 6); /* no comment, the first disk, and no attributes */
        put_number(directory, 0, 4);
        put_number(directory, archive->len, 4);
        put_text(directory, entry->name);
        put_text(archive, "PK\3\4");
        put_description(archive, entry, checksum);
        put_text(archive, entry->name);
        g_byte_array_append(archive, contents, size);
    }
    unsigned start = archive->len;
    g_byte_array_append(archive, directory->data, directory->len);
    put_text(archive, "PK\5\6");
    put_number(archive, 0, 4); /* one disk */
    put_number(archive, count, 2);
    put_number(archive, count, 2);
    put_number(archive, directory->len, 4);
    put_number(archive, start, 4);
    put_number(archive, 0, 2); /* no comment */
    return g_byte_array_free_to_bytes(archive);
}
