#include "files/zip.h"

#include <string.h>

/* Sizes of the records, without their names and extra fields. */
enum { END_BYTES = 22, LOCATOR_BYTES = 20, END64_BYTES = 56, ENTRY_BYTES = 46, LOCAL_BYTES = 30 };
enum { STORED = 0, DEFLATED = 8, IS_ENCRYPTED = 1, ZIP64_FIELD = 1, LONGEST_COMMENT = 0xFFFF };

typedef struct {
    unsigned flags, method;
    uint32_t checksum;
    uint64_t size, packed_size, offset;
} zip_entry;

struct gp_zip {
    GBytes *bytes;
    gp_allowance *allowance;
    GHashTable *entries; /* by name */
};

/* The `length` bytes at `offset`, if they are all in the archive and start with `mark`. */
static const uint8_t *record_at(const gp_zip *zip, uint64_t offset, uint64_t length,
                                const char *mark)
{
    size_t size;
    const uint8_t *bytes = g_bytes_get_data(zip->bytes, &size);
    bool fits = offset <= size && length <= size - offset;
    return fits && memcmp(bytes + offset, mark, strlen(mark)) == 0 ? bytes + offset : NULL;
}

static uint64_t number_at(const uint8_t *bytes, int width)
{
    uint64_t number = 0;
    while (width--)
        number = number << 8 | bytes[width];
    return number;
}

static bool find_directory(const gp_zip *zip, uint64_t *offset, uint64_t *count)
{
    size_t size = g_bytes_get_size(zip->bytes);
    for (size_t back = END_BYTES; back <= MIN(size, END_BYTES + LONGEST_COMMENT); back++) {
        const uint8_t *end = record_at(zip, size - back, END_BYTES, "PK\5\6");
        if (!end)
            continue;
        const uint8_t *locator =
            record_at(zip, size - back - LOCATOR_BYTES, LOCATOR_BYTES, "PK\6\7");
        const uint8_t *end64 =
            locator ? record_at(zip, number_at(locator + 8, 8), END64_BYTES, "PK\6\6") : NULL;
        *count = end64 ? number_at(end64 + 32, 8) : number_at(end + 10, 2);
        *offset = end64 ? number_at(end64 + 48, 8) : number_at(end + 16, 4);
        return true;
    }
    return false;
}

/* A number that is all ones has its true value in an extra field. */
static void widen(zip_entry *entry, const uint8_t *extra, size_t length)
{
    uint64_t *numbers[] = {&entry->size, &entry->packed_size, &entry->offset};
    for (size_t at = 0, end; at + 4 <= length; at = end) {
        end = at + 4 + number_at(extra + at + 2, 2);
        if (number_at(extra + at, 2) != ZIP64_FIELD || end > length)
            continue;
        for (size_t i = 0, next = at + 4; i < G_N_ELEMENTS(numbers) && next + 8 <= end; i++) {
            if (*numbers[i] == UINT32_MAX) {
                *numbers[i] = number_at(extra + next, 8);
                next += 8;
            }
        }
    }
}

/* Moves `*offset` to the next entry, and adds to `*total`. */
static bool read_entry(gp_zip *zip, uint64_t *offset, uint64_t *total, gp_error *error)
{
    const uint8_t *fixed = record_at(zip, *offset, ENTRY_BYTES, "PK\1\2");
    size_t name_length = fixed ? number_at(fixed + 28, 2) : 0;
    size_t extra_length = fixed ? number_at(fixed + 30, 2) : 0;
    if (!fixed || !record_at(zip, *offset, ENTRY_BYTES + name_length + extra_length, ""))
        return gp_fail(error, "the zip file's directory is damaged");
    *offset += ENTRY_BYTES + name_length + extra_length + number_at(fixed + 32, 2);
    zip_entry entry = {.flags = number_at(fixed + 8, 2),
                       .method = number_at(fixed + 10, 2),
                       .checksum = number_at(fixed + 16, 4),
                       .packed_size = number_at(fixed + 20, 4),
                       .size = number_at(fixed + 24, 4),
                       .offset = number_at(fixed + 42, 4)};
    widen(&entry, fixed + ENTRY_BYTES + name_length, extra_length);
    *total += MIN(entry.size, UINT64_MAX / GP_MAX_ZIP_ENTRIES);

    g_autofree char *name = g_strndup((const char *)fixed + ENTRY_BYTES, name_length);
    if (g_str_has_suffix(g_strdelimit(name, "\\", '/'), "/"))
        return true;
    if (gp_zip_has(zip, name))
        return gp_fail(error, "two files in the zip file have the same name: unpack it yourself");
    g_hash_table_insert(zip->entries, g_steal_pointer(&name), g_memdup2(&entry, sizeof entry));
    return true;
}

static bool read_directory(gp_zip *zip, gp_error *error)
{
    uint64_t offset, count, total = 0;
    if (!find_directory(zip, &offset, &count))
        return gp_fail(error, "the zip file is cut short: it has no directory at its end");
    if (count > GP_MAX_ZIP_ENTRIES)
        return gp_fail(error, "the zip file has more than the limit of 100,000 entries");
    while (count--)
        if (!read_entry(zip, &offset, &total, error))
            return false;
    return gp_allowance_check(zip->allowance, total, error);
}

gp_zip *gp_zip_open(GBytes *bytes, gp_allowance *allowance, gp_error *error)
{
    gp_zip *zip = g_new(gp_zip, 1);
    *zip = (gp_zip){g_bytes_ref(bytes), allowance,
                    g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    if (read_directory(zip, error))
        return zip;
    gp_zip_free(zip);
    return NULL;
}

void gp_zip_free(gp_zip *zip)
{
    g_hash_table_unref(zip->entries);
    g_bytes_unref(zip->bytes);
    g_free(zip);
}

const char **gp_zip_names(const gp_zip *zip)
{
    return (const char **)g_hash_table_get_keys_as_array(zip->entries, NULL);
}

bool gp_zip_has(const gp_zip *zip, const char *name)
{
    return g_hash_table_contains(zip->entries, name);
}

gp_stream *gp_zip_read(const gp_zip *zip, const char *name)
{
    const zip_entry *entry = g_hash_table_lookup(zip->entries, name);
    if (!entry)
        return gp_stream_failed("a part of it is missing");
    if (entry->flags & IS_ENCRYPTED)
        return gp_stream_failed("it is locked with a password: unpack it yourself");
    if (entry->method != STORED && entry->method != DEFLATED)
        return gp_stream_failed(
            "it is not packed by Deflate, the usual method: unpack it yourself");
    const uint8_t *local = record_at(zip, entry->offset, LOCAL_BYTES, "PK\3\4");
    uint64_t start =
        local ? entry->offset + LOCAL_BYTES + number_at(local + 26, 2) + number_at(local + 28, 2)
              : 0;
    if (!local || !record_at(zip, start, entry->packed_size, ""))
        return gp_stream_failed("it is damaged: the archive's directory does not lead to it");
    GBytes *packed = g_bytes_new_from_bytes(zip->bytes, start, entry->packed_size);
    gp_packing packing = {entry->method == DEFLATED, entry->size, entry->checksum};
    return gp_unpack(gp_stream_of_bytes(packed), packing, zip->allowance);
}
