#pragma once
#include <wchar.h>
#define _tmain main

#if defined(UNICODE) || defined(_UNICODE)
typedef wchar_t TCHAR;
#define __WIDE(text) L##text
#define _T(text) __WIDE(text)
#define _tcslen wcslen
#define _tcscpy wcscpy
#define _tprintf wprintf
#else
typedef char TCHAR;
#define _T(text) text
#define _tcslen strlen
#define _tcscpy strcpy
#define _tprintf printf
#endif
typedef char _TCHAR;
