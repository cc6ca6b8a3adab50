/* What the parts of the runtime share. The addresses and limits come from wasm/layout.ts. */
#pragma once
#include <stddef.h>
#include <stdint.h>

/* wasm/instrument.ts finds these by name, and puts no checks into them. */
#define HOOK(name) __attribute__((export_name(name)))
#define INLINE static inline __attribute__((always_inline))

struct entry { uint32_t tag, old; };

struct watch {
    int fuel;
    struct entry *log_end;
    int lines, lines_at_last_round, is_in_allocator;
    /* The lowest address of the stack that the program's own variables have. */
    char *floor;
    unsigned deepest;
    int place;
    unsigned depth, vla_count;
    struct { char *address; size_t size; } vlas[MAX_VLAS];
    struct { int function; char *frame; int called_from; unsigned first_vla; } calls[MAX_CALLS];
};
#define watch ((struct watch *)WATCH_ADDRESS)

/* An entry's tag is an address, a size from 1 to 4, and a kind. console/line-log.ts reads them. */
enum kind { WRITTEN, SAVED, LINE, RETURN };
#define LOG ((struct entry *)LOG_ADDRESS)
void __log_is_full(void);

INLINE void log_entry(void *address, unsigned size, enum kind kind) {
    uint32_t tag = (uintptr_t)address | size << 27 | (uint32_t)kind << 30;
    struct entry *end = watch->log_end;
    /* Of several writes to one place, the first has the value to go back to. */
    if (kind == WRITTEN && end[-1].tag == tag) return;
    end->tag = tag;
    __builtin_memcpy(&end->old, address, 4);
    watch->log_end = ++end;
    if (end == (struct entry *)SHADOW_ADDRESS) __log_is_full();
}

INLINE void log_span(char *address, size_t size, enum kind kind) {
    for (; size > 4; address += 4, size -= 4) log_entry(address, 4, kind);
    if (size) log_entry(address, size, kind);
}

#define SET(field, value) (log_entry(&(field), 4, SAVED), (field) = (value))

/* A shadow from 1 to 7 says that only so many of its eight bytes may be used. */
enum shadow { USABLE, LIBRARY = LIBRARY_SHADOW, OUTSIDE = 0xfa, FREED = 0xfd };
#define shadow_of(address) ((uint8_t *)SHADOW_ADDRESS + ((uintptr_t)(address) >> 3))

INLINE void mark(char *start, char *end, enum shadow shadow) {
    __builtin_memset(shadow_of(start), shadow, shadow_of(end + 7) - shadow_of(start));
    if (shadow == USABLE && (uintptr_t)end & 7) *shadow_of(end) = (uintptr_t)end & 7;
}

/* These end the program, unless its checks are off. */
void __wrote_outside(void *address);
void __used_freed(void);
