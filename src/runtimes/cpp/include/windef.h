/* The types of Windows. */
#pragma once
#include <tchar.h>

#define VOID void
#define CONST const
#define WINAPI
#define CALLBACK
#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define TEXT(text) _T(text)
#define MAX_PATH 260
#define INFINITE 0xffffffff
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define LOBYTE(number) ((BYTE)(number))
#define HIBYTE(number) ((BYTE)((number) >> 8))
#define LOWORD(number) ((WORD)(number))
#define HIWORD(number) ((WORD)((number) >> 16))
#define RGB(red, green, blue) ((COLORREF)((red) | (green) << 8 | (blue) << 16))
#define ZeroMemory(place, size) memset(place, 0, size)
#define CopyMemory memcpy

typedef char CHAR, *LPSTR;
typedef const char *LPCSTR;
typedef wchar_t WCHAR, *LPWSTR;
typedef const wchar_t *LPCWSTR;
typedef TCHAR *LPTSTR;
typedef const TCHAR *LPCTSTR;
typedef unsigned char BYTE, UCHAR, BOOLEAN, UINT8, byte, boolean;
typedef short SHORT, INT16;
typedef unsigned short WORD, USHORT, UINT16, *LPWORD;
typedef int INT, INT32, BOOL, WINBOOL;
typedef unsigned UINT, UINT32;
typedef long LONG, LONG_PTR, LPARAM, LRESULT, HRESULT;
typedef unsigned long DWORD, ULONG, SIZE_T, WPARAM, COLORREF, *PDWORD, *LPDWORD;
typedef long long LONGLONG, INT64;
typedef unsigned long long ULONGLONG, UINT64, DWORD64;
typedef float FLOAT;
typedef void *PVOID, *LPVOID, *HANDLE, *HWND, *HMENU, *HINSTANCE, *HMODULE;

typedef struct _COORD { SHORT X, Y; } COORD, *PCOORD;
typedef struct _SMALL_RECT { SHORT Left, Top, Right, Bottom; } SMALL_RECT, *PSMALL_RECT;
typedef struct tagPOINT { LONG x, y; } POINT, *LPPOINT;
typedef struct tagSIZE { LONG cx, cy; } SIZE;
typedef struct tagRECT { LONG left, top, right, bottom; } RECT, *LPRECT;
typedef union _LARGE_INTEGER {
    struct { DWORD LowPart; LONG HighPart; };
    LONGLONG QuadPart;
} LARGE_INTEGER;
typedef struct _SYSTEMTIME {
    WORD wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds;
} SYSTEMTIME;
