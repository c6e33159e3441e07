#include "db/batch.h"

#include <string.h>

typedef struct head {
    const gp_shape *shape;
    gp_difficulty difficulty;
    char id[GP_ID_SIZE];
    uint16_t marks_size, solution_key_size, puzzle_key_size;
} head;

/* What follows the head: places in a record, with as much of each as is in use. */
typedef struct part {
    size_t offset, size;
} part;

enum { PARTS = 5 };

static void list_parts(const head *start, part parts[PARTS])
{
    const gp_shape *shape = start->shape;
    const part all[PARTS] = {
        {offsetof(gp_record, puzzle.digits), shape->cells},
        {offsetof(gp_record, puzzle.marks), start->marks_size},
        {offsetof(gp_record, solution), shape->cells},
        {offsetof(gp_record, keys.solution_key), start->solution_key_size},
        {offsetof(gp_record, keys.puzzle_key), start->puzzle_key_size},
    };
    memcpy(parts, all, sizeof all);
}

void gp_batch_pack(GByteArray *batch, const gp_record *record)
{
    head start = {.shape = record->puzzle.shape,
                  .difficulty = record->difficulty,
                  .marks_size = record->puzzle.marks_size,
                  .solution_key_size = strlen(record->keys.solution_key),
                  .puzzle_key_size = strlen(record->keys.puzzle_key)};
    memcpy(start.id, record->keys.id, GP_ID_SIZE);
    g_byte_array_append(batch, (const uint8_t *)&start, sizeof start);
    part parts[PARTS];
    list_parts(&start, parts);
    for (int i = 0; i < PARTS; i++)
        g_byte_array_append(batch, (const uint8_t *)record + parts[i].offset, parts[i].size);
}

size_t gp_batch_unpack(const GByteArray *batch, size_t offset, gp_record *record)
{
    head start;
    memcpy(&start, batch->data + offset, sizeof start);
    offset += sizeof start;
    *record = (gp_record){.known = GP_FACT_ALL,
                          .count = {GP_STATUS_UNIQUE, 1},
                          .puzzle = {.shape = start.shape, .marks_size = start.marks_size},
                          .difficulty = start.difficulty};
    memcpy(record->keys.id, start.id, GP_ID_SIZE);
    part parts[PARTS];
    list_parts(&start, parts);
    for (int i = 0; i < PARTS; i++) {
        memcpy((uint8_t *)record + parts[i].offset, batch->data + offset, parts[i].size);
        offset += parts[i].size;
    }
    return offset;
}
