/* Linked into every program. What is only declared here, the machine provides. */
#include <conio.h>
#include <errno.h>
#include <stdint.h>
#include <wchar.h>

void __refuel(void);
_Noreturn void __stack_overflowed(void);
_Noreturn void __out_of_memory(void);
_Noreturn void __thrown(const char *type);
int __encode(char *bytes, wchar_t code);
extern char __stack_low;

/* Where the program is. The layout is WATCH, in wasm/watch.ts, and the calls are put in by wasm/instrument.ts. */
struct watch {
    int place, fuel, depth;
    struct { int function; char *frame; int called_from; } calls[MAX_CALLS];
};
#define watch ((struct watch *)WATCH_ADDRESS)

/* Room for the library's own calls. */
#define STACK_MARGIN 32768

__attribute__((export_name("round"))) void __round(void) {
    if (--watch->fuel <= 0) __refuel();
}

__attribute__((export_name("enter"))) void __enter_call(int function, char *frame) {
    if (frame && (intptr_t)frame < (intptr_t)&__stack_low + STACK_MARGIN) __stack_overflowed();
    unsigned depth = watch->depth++;
    if (depth < MAX_CALLS) {
        watch->calls[depth].function = function;
        watch->calls[depth].frame = frame;
        watch->calls[depth].called_from = watch->place;
    }
    __round();
}

__attribute__((export_name("leave"))) void __leave_call(void) { watch->depth--; }

__attribute__((constructor(101))) static void start(void) { setvbuf(stdout, NULL, _IONBF, 0); }

/* Each platform's own generator, so that a seed gives the numbers that it gave there. */
static uint32_t state = 1;
#ifdef __TURBOC__
void srand(unsigned seed) { state = seed & 0xffff; }
int rand(void) {
    state = state * 22695477 + 1;
    return state >> 16 & RAND_MAX;
}
#else
void srand(unsigned seed) { state = seed; }
int rand(void) {
    state = state * 214013 + 2531011;
    return state >> 16 & RAND_MAX;
}
#endif

/* A block from the heap begins with its size, from which the variables panel knows how long an array is. */
struct label {
    char taken_by_free[8];
    uintptr_t proof;
    size_t size;
};
#define label_of(block) ((struct label *)(block) - 1)
#define is_in_use(block) (label_of(block)->proof == ~(uintptr_t)(block))
#define was_freed(block) (label_of(block)->proof == (uintptr_t)(block))
void *__real_malloc(size_t size);
void __real_free(void *block);

void *__wrap_malloc(size_t size) {
    struct label *label = size < MAX_MEMORY ? __real_malloc(sizeof *label + size + BLOCK_MARGIN) : NULL;
    if (!label) __out_of_memory();
    label->proof = ~(uintptr_t)(label + 1);
    label->size = size;
    memset((char *)(label + 1) + size, 0, BLOCK_MARGIN);
    return label + 1;
}

/* A second free is ignored, since Windows usually survives one. */
void __wrap_free(void *block) {
    if (!block || was_freed(block)) return;
    if (!is_in_use(block)) return __real_free(block);
    label_of(block)->proof = (uintptr_t)block;
    __real_free(label_of(block));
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

/* Nothing can catch an exception, so throwing one ends the program. */
void *__cxa_allocate_exception(size_t size) { return __wrap_malloc(size); }
void __cxa_free_exception(void *exception) {}
void __cxa_throw(void *exception, const char **type_info, void *destructor) { __thrown(type_info[1]); }

/* All wide output passes through this, and so comes out in the console's code page. */
size_t wcrtomb(char *bytes, wchar_t code, mbstate_t *unused) { return bytes ? __encode(bytes, code) : 1; }

/* The rest is weak, since a program may have its own functions of these names. */
#define weak __attribute__((weak))

weak int cprintf(const char *format, ...) {
    char text[2048];
    va_list values;
    va_start(values, format);
    int length = vsnprintf(text, sizeof text, format, values);
    va_end(values);
    cputs(text);
    return length;
}

char *__read_line(char *line, size_t size) {
    if (!fgets(line, size, stdin)) return NULL;
    line[strcspn(line, "\n")] = '\0';
    return line;
}

weak char *gets(char *line) { return __read_line(line, INT_MAX); }

weak int flushall(void) { return fflush(stdin); }

weak char *strrev(char *text) {
    for (char *left = text, *right = text + strlen(text) - 1; left < right; left++, right--) {
        char kept = *left;
        *left = *right;
        *right = kept;
    }
    return text;
}

weak char *strupr(char *text) {
    for (char *letter = text; *letter; letter++) *letter = toupper(*letter);
    return text;
}

weak char *strlwr(char *text) {
    for (char *letter = text; *letter; letter++) *letter = tolower(*letter);
    return text;
}

weak char *itoa(int number, char *text, int base) {
    int has_sign = number < 0 && base == 10;
    unsigned rest = has_sign ? -(unsigned)number : number;
    char *end = text;
    do {
        *end++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
        rest /= base;
    } while (rest);
    if (has_sign) *end++ = '-';
    *end = '\0';
    return strrev(text);
}

/* scanf_s is given a size after each place for text. Without those, it is scanf. */
int __scan_safely(FILE *file, const char *text, const char *format, ...) {
    void *to[12] = {0};
    int count = 0;
    va_list places;
    va_start(places, format);
    for (const char *field = strchr(format, '%'); field && count < 12; field = strchr(field + 1, '%')) {
        int is_skipped = field[1] == '*';
        field += 1 + strspn(field + 1, "*0123456789hlL");
        if (!*field) break;
        if (*field == '%' || is_skipped) continue;
        to[count++] = va_arg(places, void *);
        if (strchr("cs[", *field)) va_arg(places, unsigned);
    }
    va_end(places);
#define EVERY_PLACE to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11]
    return file ? fscanf(file, format, EVERY_PLACE) : sscanf(text, format, EVERY_PLACE);
}
