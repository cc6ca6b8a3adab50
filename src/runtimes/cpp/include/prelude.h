/* Comes before every program: what Microsoft's and Borland's C libraries have, and the standard one has not. */
#pragma once
#include <ctype.h>
#include <limits.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <wchar.h>

#ifdef __cplusplus
#define __C_LINKAGE extern "C" {
#define __END_C_LINKAGE }
#else
#define __C_LINKAGE
#define __END_C_LINKAGE
#endif

/* Lets one name take either narrow or wide text, in C as well. */
#define __either static inline __attribute__((overloadable))

#undef RAND_MAX
#define RAND_MAX 32767
#undef CLOCKS_PER_SEC
#ifdef __TURBOC__
#define CLOCKS_PER_SEC 18.2
#else
#define CLOCKS_PER_SEC 1000
#endif
#define CLK_TCK CLOCKS_PER_SEC

#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define _MAX_PATH 260
#define _TRUNCATE ((size_t)-1)
typedef int errno_t;

__C_LINKAGE
int system(const char *command);
void _sleep(unsigned long ms);
char *gets(char *line);
char *itoa(int number, char *text, int base);
char *strrev(char *text);
char *strupr(char *text);
char *strlwr(char *text);
int flushall(void);
char *__read_line(char *line, size_t size);
int __scan_safely(FILE *file, const char *text, const char *format, ...);
__END_C_LINKAGE

#define _itoa itoa
#define ltoa itoa
#define _ltoa itoa
#define _strrev strrev
#define _strupr strupr
#define _strlwr strlwr
#define _strdup strdup
#define stricmp strcasecmp
#define _stricmp strcasecmp
#define strcmpi strcasecmp
#define _flushall flushall
#define _fileno fileno
#define _snprintf snprintf

/* The "_s" functions. In C++ an array's size may be left out. */
#define printf_s printf
#define wprintf_s wprintf
#define fprintf_s fprintf
#define vsprintf_s vsnprintf
#define strtok_s strtok_r
/* A last size that was forgotten sets no limit. */
#define scanf_s(...) __scan_safely(stdin, NULL, __VA_ARGS__, UINT_MAX)
#define fscanf_s(file, ...) __scan_safely(file, NULL, __VA_ARGS__, UINT_MAX)
#define sscanf_s(text, ...) __scan_safely(NULL, text, __VA_ARGS__, UINT_MAX)

static inline errno_t fopen_s(FILE **file, const char *name, const char *mode) {
    *file = fopen(name, mode);
    return *file ? 0 : 2;
}
static inline errno_t localtime_s(struct tm *parts, const time_t *moment) {
    return localtime_r(moment, parts) ? 0 : 22;
}
static inline errno_t strcpy_s(char *to, size_t size, const char *from) {
    snprintf(to, size, "%s", from);
    return 0;
}
static inline errno_t strcat_s(char *to, size_t size, const char *from) {
    return strcpy_s(to + strlen(to), size - strlen(to), from);
}
static inline errno_t ctime_s(char *text, size_t size, const time_t *moment) {
    return strcpy_s(text, size, ctime(moment));
}
static inline errno_t _itoa_s(int number, char *text, size_t size, int base) {
    char digits[34];
    return strcpy_s(text, size, itoa(number, digits, base));
}
static inline char *gets_s(char *line, size_t size) { return __read_line(line, size); }

#ifdef __cplusplus
template <size_t N> errno_t strcpy_s(char (&to)[N], const char *from) { return strcpy_s(to, N, from); }
template <size_t N> errno_t strcat_s(char (&to)[N], const char *from) { return strcat_s(to, N, from); }
template <size_t N> errno_t _itoa_s(int number, char (&text)[N], int base) { return _itoa_s(number, text, N, base); }
template <size_t N> char *gets_s(char (&line)[N]) { return gets_s(line, N); }
template <class... Values> int sprintf_s(char *text, size_t size, const char *format, Values... values) {
    return snprintf(text, size, format, values...);
}
template <size_t N, class... Values> int sprintf_s(char (&text)[N], const char *format, Values... values) {
    return snprintf(text, N, format, values...);
}
template <class... Values> int swprintf_s(wchar_t *text, size_t size, const wchar_t *format, Values... values) {
    return swprintf(text, size, format, values...);
}
template <size_t N, class... Values> int swprintf_s(wchar_t (&text)[N], const wchar_t *format, Values... values) {
    return swprintf(text, N, format, values...);
}

/* C++17 has dropped this. Dev-C++'s draws from rand(), so srand() decides the order. */
namespace std {
template <class Place, class Random> void random_shuffle(Place first, Place end, Random &&below) {
    for (int count = 1; count < end - first; count++) {
        auto kept = first[count];
        int other = below(count + 1);
        first[count] = first[other];
        first[other] = kept;
    }
}
template <class Place> void random_shuffle(Place first, Place end) {
    std::random_shuffle(first, end, [](int count) { return rand() % count; });
}
}

/* Gives a temporary a name, until the end of the statement. */
template <class T> T &__held(T &&temporary) { return static_cast<T &>(temporary); }

/* Before C++11, `file == NULL` asked whether a stream had failed. */
template <class Stream> auto operator==(const Stream &stream, decltype(nullptr)) -> decltype(stream.fail()) {
    return stream.fail();
}
template <class Stream> auto operator!=(const Stream &stream, decltype(nullptr)) -> decltype(stream.fail()) {
    return !stream.fail();
}
#else
#define sprintf_s snprintf
#define swprintf_s swprintf
#define min(a, b) __min(a, b)
#define max(a, b) __max(a, b)
#endif
