#include "support/memory.h"

#include "support/error.h"

#include <stdlib.h>
#include <string.h>

/* A larger `size` is a struct that was never initialised. */
enum { LARGEST_STRUCT = 4096 };

static void *reallocate_with_libc(void *user, void *block, size_t bytes) {
    (void)user;
    if (bytes > 0) return realloc(block, bytes);
    free(block);
    return NULL;
}

carc_status lc_import_allocator(carc_allocator *ours, const carc_allocator *host, carc_error *error) {
    *ours = (carc_allocator){0};
    if (host) TRY(lc_import(ours, sizeof *ours, host, error));
    if (!ours->reallocate) ours->reallocate = reallocate_with_libc;
    ours->size = sizeof *ours;
    return CARC_OK;
}

void *lc_allocate(const carc_allocator *allocator, size_t bytes) {
    void *block = allocator->reallocate(allocator->user, NULL, bytes ? bytes : 1);
    return block ? memset(block, 0, bytes) : NULL;
}

void lc_release(const carc_allocator *allocator, void *block) {
    if (block) allocator->reallocate(allocator->user, block, 0);
}

bool lc_vector_reserve(const carc_allocator *allocator, vector *list, size_t wanted, size_t item_size) {
    if (wanted <= list->capacity) return true;
    size_t capacity = list->capacity ? 2 * list->capacity : 32;
    if (capacity < wanted) capacity = wanted;
    if (capacity > SIZE_MAX / item_size) return false;
    void *items = allocator->reallocate(allocator->user, list->items, capacity * item_size);
    if (!items) return false;
    list->items = items;
    list->capacity = capacity;
    return true;
}

/* How many bytes both structs have, or 0 after reporting a bad one. */
static size_t shared_size(const void *theirs, size_t size, carc_error *error) {
    uint32_t their_size = 0;
    if (theirs) memcpy(&their_size, theirs, sizeof their_size);
    if (their_size > sizeof their_size && their_size <= LARGEST_STRUCT)
        return their_size < size ? their_size : size;
    lc_fail(error, CARC_ERROR_ARGUMENT,
            theirs ? "set the struct's size member to its sizeof" : "the struct is NULL");
    return 0;
}

carc_status lc_export(void *theirs, const void *ours, size_t size, carc_error *error) {
    size_t shared = shared_size(theirs, size, error);
    if (!shared) return CARC_ERROR_ARGUMENT;
    memcpy((char *)theirs + sizeof(uint32_t), (const char *)ours + sizeof(uint32_t), shared - sizeof(uint32_t));
    return CARC_OK;
}

carc_status lc_import(void *ours, size_t size, const void *theirs, carc_error *error) {
    size_t shared = shared_size(theirs, size, error);
    memset(ours, 0, size);
    if (!shared) return CARC_ERROR_ARGUMENT;
    uint32_t their_size;
    memcpy(&their_size, theirs, sizeof their_size);
    /* To ignore a newer header's member would be to play by other settings than were asked for. */
    for (size_t at = size; at < their_size; at++)
        if (((const char *)theirs)[at] != 0)
            return lc_fail(error, CARC_ERROR_ARGUMENT, "the struct sets a member that libcarc %s does not know",
                           carc_version());
    memcpy(ours, theirs, shared);
    return CARC_OK;
}
