/* Allocation for the layers below GLib. Like GLib's, it aborts when memory runs out. */
#pragma once

#include <stddef.h>

#define GP_LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* `count` zeroed items, never NULL. Release with free(). */
void *gp_allocate(size_t count, size_t size) __attribute__((malloc, returns_nonnull));

/* The same, aligned to `size`, which is a power of two: for vectors. */
void *gp_allocate_aligned(size_t count, size_t size) __attribute__((malloc, returns_nonnull));

/* Resizes `items`, which may be NULL. Added items are not zeroed. */
void *gp_reallocate(void *items, size_t count, size_t size) __attribute__((returns_nonnull));
