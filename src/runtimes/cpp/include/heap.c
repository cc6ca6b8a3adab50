/* Takes the place of malloc and free, so that the size of a block is known, and its use after `free` is noticed. */
#include <watch.h>

_Noreturn void __out_of_memory(void);
void *__real_malloc(size_t size);
void __real_free(void *block);
extern char __heap_base;

/* It stands just before its block, where variables.ts reads it. */
struct label {
    /* A number for the calls that led to the block, and the line that made it. They tell a dummy node from the others. */
    union { unsigned calls; struct label *freed_next; };
    int place;
    uintptr_t proof;
    size_t size;
};
#define label_of(block) ((struct label *)(block) - 1)
#define is_in_use(block) (label_of(block)->proof == ~(uintptr_t)(block))
#define was_freed(block) (label_of(block)->proof == (uintptr_t)(block))
#define bytes_for(size) (sizeof(struct label) + (size) + BLOCK_MARGIN)

/* Freed blocks wait in a queue, up to so many bytes, before their memory is used again. */
#define QUARANTINE_BYTES (256 * 1024)
static struct label *oldest, *newest;
static size_t waiting_bytes;
/* How far the heap has been marked as belonging to no block. */
static char *marked_end = &__heap_base;

/* A node whose link is never set works by luck on fresh memory. So a small block always begins as zeros. */
#define MAX_BLANKED 256

/* Of the innermost few. It is 0 in the outermost call. */
INLINE unsigned number_for_calls(void) {
    unsigned number = 0, depth = __min(watch->depth, MAX_CALLS);
    for (unsigned level = depth > 4 ? depth - 4 : 1; level < depth; level++) number = number * 31 + watch->calls[level].function + 1;
    return number;
}

INLINE void release_oldest(void) {
    struct label *label = oldest;
    char *block = (char *)(label + 1);
    oldest = label->freed_next;
    waiting_bytes -= bytes_for(label->size);
    mark(block, block + label->size, OUTSIDE);
    __real_free(label);
}

HOOK("heap_malloc") void *__wrap_malloc(size_t size) {
    if (size >= MAX_MEMORY) __out_of_memory();
    watch->is_in_allocator = 1;
    struct label *label;
    while (!(label = __real_malloc(bytes_for(size))) && oldest) release_oldest();
    watch->is_in_allocator = 0;
    if (!label) __out_of_memory();

    char *block = (char *)(label + 1), *end = (char *)(__builtin_wasm_memory_size(0) << 16);
    mark(marked_end, end, OUTSIDE);
    marked_end = end;
    mark(block, block + size, USABLE);
    SET(label->proof, ~(uintptr_t)block);
    SET(label->size, size);
    SET(label->calls, number_for_calls());
    SET(label->place, watch->place);
    char *blank = size <= MAX_BLANKED ? block : block + size;
    log_span(blank, block + size + BLOCK_MARGIN - blank, SAVED);
    __builtin_memset(blank, 0, block + size + BLOCK_MARGIN - blank);
    return block;
}

HOOK("heap_free") void __wrap_free(char *block) {
    if (!block) return;
    if (was_freed(block)) __used_freed();
    if (!is_in_use(block)) return;
    struct label *label = label_of(block);
    watch->is_in_allocator = 1;
    while (waiting_bytes > QUARANTINE_BYTES) release_oldest();
    watch->is_in_allocator = 0;

    SET(label->proof, (uintptr_t)block);
    SET(label->freed_next, NULL);
    mark(block, block + label->size, FREED);
    *(oldest ? &newest->freed_next : &oldest) = label;
    newest = label;
    waiting_bytes += bytes_for(label->size);
}

void *__wrap_calloc(size_t count, size_t size) {
    if (size && count > MAX_MEMORY / size) __out_of_memory();
    return memset(__wrap_malloc(count * size), 0, count * size);
}

void *__wrap_realloc(void *block, size_t size) {
    void *moved = __wrap_malloc(size);
    if (block) memcpy(moved, block, __min(size, label_of(block)->size));
    __wrap_free(block);
    return moved;
}

void *__wrap_aligned_alloc(size_t alignment, size_t size) {
    return (void *)(((uintptr_t)__wrap_malloc(size + alignment) + alignment - 1) & -alignment);
}

int __wrap_posix_memalign(void **block, size_t alignment, size_t size) {
    *block = __wrap_aligned_alloc(alignment, size);
    return 0;
}

/* The library's own names for them. */
void *__wrap___libc_malloc(size_t size) { return __wrap_malloc(size); }
void *__wrap___libc_calloc(size_t count, size_t size) { return __wrap_calloc(count, size); }
void __wrap___libc_free(void *block) { __wrap_free(block); }
