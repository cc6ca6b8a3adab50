/* Follows the program's lines and calls. wasm/line-hooks.ts puts in the calls of these functions. */
#include <watch.h>

void __refuel(void);
void __main_ends(void);
_Noreturn void __stack_overflowed(void);
extern char __stack_low, __stack_high;

/* Room for the library's own calls. */
#define STACK_MARGIN 32768

INLINE void begin_line(int place, enum kind kind) {
    watch->lines++;
    log_entry(&watch->place, 4, kind);
    watch->place = place;
}

INLINE void burn_fuel(void) {
    if (--watch->fuel <= 0) __refuel();
}

INLINE char *floor_of_call(void) {
    if (watch->depth == 0) return &__stack_high;
    if (watch->depth > MAX_CALLS) return &__stack_low;
    unsigned level = watch->depth - 1, count = watch->vla_count;
    int has_vla = count > watch->calls[level].first_vla;
    return has_vla ? watch->vlas[count - 1].address : watch->calls[level].frame;
}

/* The library will write over variables that have gone, and those writes are not logged. So their last values are. */
INLINE void raise_floor(void) {
    char *floor = floor_of_call();
    if (floor > watch->floor) log_span(watch->floor, floor - watch->floor, SAVED);
    watch->floor = floor;
}

HOOK("line") void __line(int place) {
    if (place != watch->place) begin_line(place, LINE);
}

HOOK("first_line") void __first_line(int place) {
    begin_line(place, LINE);
    burn_fuel();
}

/* A loop that stands on one line runs that line again in each round. */
HOOK("round") void __round(void) {
    if (watch->lines == watch->lines_at_last_round) begin_line(watch->place, LINE);
    watch->lines_at_last_round = watch->lines;
    burn_fuel();
}

HOOK("count") void __count(void) { burn_fuel(); }

HOOK("enter") void __enter_call(int function, char *frame) {
    if (frame && (intptr_t)frame < (intptr_t)&__stack_low + STACK_MARGIN) __stack_overflowed();
    unsigned level = watch->depth;
    SET(watch->depth, level + 1);
    if (level < MAX_CALLS) {
        if (level >= watch->deepest) watch->deepest = level + 1;
        SET(watch->calls[level].function, function);
        SET(watch->calls[level].frame, frame ? frame : watch->floor);
        SET(watch->calls[level].called_from, watch->place);
        SET(watch->calls[level].first_vla, watch->vla_count);
    }
    watch->floor = floor_of_call();
}

HOOK("leave") void __leave_call(void) {
    unsigned level = watch->depth - 1;
    SET(watch->depth, level);
    raise_floor();
    if (level > 0 && level < MAX_CALLS) begin_line(watch->calls[level].called_from, RETURN);
}

HOOK("main_ends") void __end_main(void) { __main_ends(); }

/* AddressSanitizer calls these two round a variable-length array, for which it has made room on both sides. */
#define VLA_MARGIN 32

HOOK("vla") void __asan_alloca_poison(char *address, size_t size) {
    mark(address - VLA_MARGIN, address + (size + VLA_MARGIN - 1) / VLA_MARGIN * VLA_MARGIN + VLA_MARGIN, OUTSIDE);
    mark(address, address + size, USABLE);
    unsigned count = watch->vla_count;
    if (count == MAX_VLAS) return;
    SET(watch->vlas[count].address, address);
    SET(watch->vlas[count].size, size);
    SET(watch->vla_count, count + 1);
    watch->floor = floor_of_call();
}

HOOK("vlas_end") void __asan_allocas_unpoison(char *top, char *bottom) {
    if (!top || top > bottom) return;
    __builtin_memset(shadow_of(top), USABLE, shadow_of(bottom) - shadow_of(top));
    while (watch->vla_count && watch->vlas[watch->vla_count - 1].address < bottom) SET(watch->vla_count, watch->vla_count - 1);
    raise_floor();
}
