/* As much of Windows as a console game uses. */
#pragma once
#include <wincon.h>
#include <winuser.h>

__C_LINKAGE
void Sleep(DWORD ms);
BOOL Beep(DWORD hertz, DWORD ms);
DWORD GetTickCount(void);
BOOL QueryPerformanceCounter(LARGE_INTEGER *count);
BOOL QueryPerformanceFrequency(LARGE_INTEGER *countsPerSecond);
void GetLocalTime(SYSTEMTIME *now);
__END_C_LINKAGE

#define GetTickCount64() ((ULONGLONG)GetTickCount())
#define timeGetTime GetTickCount
#define GetSystemTime GetLocalTime
#define ExitProcess exit
#define wsprintfA sprintf
/* Windows stops at 1,024 characters too. */
#define wsprintfW(text, ...) swprintf(text, 1024, __VA_ARGS__)
#define wsprintf(text, ...) _Generic((text)[0], wchar_t: swprintf, default: snprintf)(text, 1024, __VA_ARGS__)

static inline int __copy_wide(wchar_t *to, const wchar_t *from) { return !wcscpy(to, from); }
__either int wcscpy_s(wchar_t *to, const wchar_t *from) { return __copy_wide(to, from); }
__either int wcscpy_s(wchar_t *to, size_t size, const wchar_t *from) { return __copy_wide(to, from); }
__either int lstrlen(const char *text) { return strlen(text); }
__either int lstrlen(const wchar_t *text) { return wcslen(text); }

/* Microsoft's are macros, which take two different types. As functions they leave std::min and std::max usable. */
#if defined(__cplusplus) && !defined(NOMINMAX)
template <class A, class B> auto min(const A &a, const B &b) -> decltype(a + b) { return a < b ? a : b; }
template <class A, class B> auto max(const A &a, const B &b) -> decltype(a + b) { return a > b ? a : b; }
#endif
