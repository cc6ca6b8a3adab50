/* Checks every use of memory, and logs every write. wasm/access-hooks.ts puts in the calls of these functions. */
#include <watch.h>

extern char __stack_low;

INLINE int is_usable(char *address) {
    uint8_t shadow = *shadow_of(address);
    return shadow == USABLE || (shadow < 8 && ((uintptr_t)address & 7) < shadow);
}

INLINE int is_in_memory(char *address) {
    return (uintptr_t)address - PROGRAM_ADDRESS < MAX_MEMORY;
}

INLINE void refuse(char *address) {
    if (watch->is_in_allocator) return;
    if (is_in_memory(address) && *shadow_of(address) == FREED) __used_freed();
    else __wrote_outside(address);
}

INLINE void before_write(char *address, size_t size) {
    if (!is_in_memory(address) || size > MAX_MEMORY) {
        /* A function writes the shadow of its own arrays. */
        if ((uintptr_t)address - SHADOW_ADDRESS >= PROGRAM_ADDRESS - SHADOW_ADDRESS) refuse(address);
        return;
    }
    int is_librarys = *shadow_of(address) == LIBRARY || (address >= &__stack_low && address + size <= watch->floor);
    if (is_librarys) return;
    char *last = address + size - 1;
    for (char *byte = address; byte < last; byte += 8) {
        if (!is_usable(byte)) refuse(byte);
    }
    if (!is_usable(last)) refuse(last);
    log_span(address, size, WRITTEN);
}

INLINE void before_read(char *address) {
    if (is_in_memory(address) && *shadow_of(address) == FREED) refuse(address);
}

/* As a function ends, it writes this into the gap before its first array. */
INLINE int is_sanitizers(char *address, int32_t value) {
    return value == 0x45e0360e && is_in_memory(address) && *shadow_of(address) == 0xf1;
}

/* Each stands for the instruction of its name. */
#define STORE(name, Given, Stored) \
    HOOK(#name) void __##name(char *base, Given value, size_t offset) { \
        Stored stored = value; \
        if (!is_sanitizers(base + offset, value)) before_write(base + offset, sizeof stored); \
        __builtin_memcpy(base + offset, &stored, sizeof stored); \
    }
STORE(i32_store, int32_t, int32_t)
STORE(i64_store, int64_t, int64_t)
STORE(f32_store, float, float)
STORE(f64_store, double, double)
STORE(i32_store8, int32_t, int8_t)
STORE(i32_store16, int32_t, int16_t)
STORE(i64_store8, int64_t, int8_t)
STORE(i64_store16, int64_t, int16_t)
STORE(i64_store32, int64_t, int32_t)

HOOK("memory_copy") void __memory_copy(char *to, char *from, size_t size) {
    if (!size) return;
    before_read(from);
    before_write(to, size);
    __builtin_memmove(to, from, size);
}

HOOK("memory_fill") void __memory_fill(char *to, int byte, size_t size) {
    if (!size) return;
    before_write(to, size);
    __builtin_memset(to, byte, size);
}

/* This one comes before its instruction. */
HOOK("load") char *__load(char *base, size_t offset) {
    before_read(base + offset);
    return base;
}

/* The machine calls this before it writes for the program. */
HOOK("before_write") void __before_write(char *address, size_t size) {
    if (size) before_write(address, size);
}

/* Clang's AddressSanitizer is asked only to leave gaps between variables. These are the calls that it then makes. */
struct global { char *address; size_t size, size_with_gap, unused[5]; };

HOOK("globals") void __asan_register_globals(struct global *globals, size_t count) {
    for (struct global *global = globals; global < globals + count; global++) {
        mark(global->address, global->address + global->size_with_gap, OUTSIDE);
        mark(global->address, global->address + global->size, USABLE);
    }
}

#define SET_SHADOW(byte) \
    HOOK("shadow_" #byte) void __asan_set_shadow_##byte(char *shadow, size_t size) { __builtin_memset(shadow, 0x##byte, size); }
SET_SHADOW(00) SET_SHADOW(f1) SET_SHADOW(f2) SET_SHADOW(f3)

void *__asan_memcpy(void *to, const void *from, size_t size) { return __builtin_memmove(to, from, size); }
void *__asan_memmove(void *to, const void *from, size_t size) { return __builtin_memmove(to, from, size); }
void *__asan_memset(void *to, int byte, size_t size) { return __builtin_memset(to, byte, size); }
void __asan_init(void) {}
void __asan_unregister_globals(struct global *globals, size_t count) {}
void __asan_before_dynamic_init(const char *file) {}
void __asan_after_dynamic_init(void) {}
void __asan_handle_no_return(void) {}
void __asan_poison_cxx_array_cookie(void *cookie) {}
void __sanitizer_annotate_contiguous_container(void *start, void *end, void *old_middle, void *middle) {}
void __sanitizer_annotate_double_ended_contiguous_container(void *a, void *b, void *c, void *d, void *e, void *f) {}
size_t __asan_load_cxx_array_cookie(size_t *cookie) { return *cookie; }
