/* Allocation through the host's allocator, and structs that cross the ABI. */
#ifndef LC_MEMORY_H
#define LC_MEMORY_H

#include <carc/types.h>
#include <stdbool.h>

/* A full copy of the host's allocator, or malloc for NULL. */
carc_status lc_import_allocator(carc_allocator *ours, const carc_allocator *host, carc_error *error);
/* Zeroed memory, or NULL. */
void *lc_allocate(const carc_allocator *allocator, size_t bytes);
void lc_release(const carc_allocator *allocator, void *block);

typedef struct vector {
    void *items;
    size_t count;
    size_t capacity;
} vector;

/* Makes room for `wanted` items in all. On failure the vector is as it was. */
bool lc_vector_reserve(const carc_allocator *allocator, vector *list, size_t wanted, size_t item_size);

/* A new, uninitialised last item, or NULL. */
static inline void *lc_vector_push(const carc_allocator *allocator, vector *list, size_t item_size) {
    if (list->count == list->capacity && !lc_vector_reserve(allocator, list, list->count + 1, item_size))
        return NULL;
    return (char *)list->items + list->count++ * item_size;
}

/* Copies a full struct into the caller's, as far as the caller's `size` reaches. */
carc_status lc_export(void *theirs, const void *ours, size_t size, carc_error *error);
/* Copies the caller's struct into a full one; members past the caller's `size` become 0, and the caller's past
 * the full one must be 0. */
carc_status lc_import(void *ours, size_t size, const void *theirs, carc_error *error);

#endif
