#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *checked(void *items)
{
    if (!items) {
        fputs("gridpress: out of memory\n", stderr);
        abort();
    }
    return items;
}

void *gp_allocate(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *gp_allocate_aligned(size_t count, size_t size)
{
    size_t bytes = (count ? count : 1) * size;
    return memset(checked(aligned_alloc(size, bytes)), 0, bytes);
}

void *gp_reallocate(void *items, size_t count, size_t size)
{
    return checked(reallocarray(items, count ? count : 1, size));
}
