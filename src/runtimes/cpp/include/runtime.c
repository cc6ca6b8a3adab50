/* Linked into every program. What is only declared here, the machine provides. */
#include <conio.h>
#include <errno.h>
#include <stdint.h>
#include <wchar.h>

#include <accesses.c>
#include <heap.c>
#include <lines.c>

_Noreturn void __thrown(const char *type);
int __encode(char *bytes, wchar_t code);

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

/* scanf_s is given a size after each place for text. A word that does not fit is not written, and ends the reading. */
int __scan_safely(FILE *file, const char *text, const char *format, ...) {
    enum { MAX_PLACES = 12, MAX_WORD = 4096 };
    static char words[MAX_PLACES][MAX_WORD];
    void *to[MAX_PLACES] = {0};
    char *meant[MAX_PLACES] = {0};
    unsigned sizes[MAX_PLACES];
    int count = 0;
    va_list places;
    va_start(places, format);
    for (const char *field = strchr(format, '%'); field && count < MAX_PLACES; field = strchr(field + 1, '%')) {
        int is_skipped = field[1] == '*';
        field += 1 + strspn(field + 1, "*0123456789hlL");
        if (!*field) break;
        if (*field == '%' || is_skipped) continue;
        to[count] = va_arg(places, void *);
        if (strchr("cs[", *field)) sizes[count] = va_arg(places, unsigned);
        if (strchr("s[", *field) && field[-1] != 'l') {
            meant[count] = to[count];
            to[count] = words[count];
        }
        count++;
    }
    va_end(places);
#define EVERY_PLACE to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11]
    int done = file ? fscanf(file, format, EVERY_PLACE) : sscanf(text, format, EVERY_PLACE);
    for (int place = 0; place < done; place++) {
        if (!meant[place]) continue;
        if (strlen(words[place]) >= sizes[place]) return place;
        strcpy(meant[place], words[place]);
    }
    return done;
}
