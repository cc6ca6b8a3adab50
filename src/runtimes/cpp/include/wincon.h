/* The console of Windows. Cells count from 0. */
#pragma once
#include <windef.h>

#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define STD_ERROR_HANDLE ((DWORD)-12)

#define FOREGROUND_BLUE 0x01
#define FOREGROUND_GREEN 0x02
#define FOREGROUND_RED 0x04
#define FOREGROUND_INTENSITY 0x08
#define BACKGROUND_BLUE 0x10
#define BACKGROUND_GREEN 0x20
#define BACKGROUND_RED 0x40
#define BACKGROUND_INTENSITY 0x80
#define COMMON_LVB_REVERSE_VIDEO 0x4000
#define COMMON_LVB_UNDERSCORE 0x8000

#define ENABLE_PROCESSED_INPUT 0x01
#define ENABLE_LINE_INPUT 0x02
#define ENABLE_ECHO_INPUT 0x04
#define ENABLE_WINDOW_INPUT 0x08
#define ENABLE_MOUSE_INPUT 0x10
#define ENABLE_INSERT_MODE 0x20
#define ENABLE_QUICK_EDIT_MODE 0x40
#define ENABLE_EXTENDED_FLAGS 0x80
#define ENABLE_VIRTUAL_TERMINAL_INPUT 0x200
#define ENABLE_PROCESSED_OUTPUT 0x01
#define ENABLE_WRAP_AT_EOL_OUTPUT 0x02
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 0x04
#define DISABLE_NEWLINE_AUTO_RETURN 0x08

#define GENERIC_READ 0x80000000
#define GENERIC_WRITE 0x40000000
#define FILE_SHARE_READ 1
#define FILE_SHARE_WRITE 2
#define CONSOLE_TEXTMODE_BUFFER 1
#define CONSOLE_FULLSCREEN_MODE 1
#define CP_ACP 0
#define CP_UTF8 65001
#define KEY_EVENT 1
#define MOUSE_EVENT 2
#define WINDOW_BUFFER_SIZE_EVENT 4
#define WAIT_OBJECT_0 0
#define WAIT_TIMEOUT 258
#define LF_FACESIZE 32
#define FF_DONTCARE 0
#define FF_MODERN 48
#define FW_NORMAL 400
#define FW_BOLD 700

typedef struct _CONSOLE_CURSOR_INFO { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO, *PCONSOLE_CURSOR_INFO;
typedef struct _CONSOLE_SCREEN_BUFFER_INFO {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO, *PCONSOLE_SCREEN_BUFFER_INFO;
typedef struct _CONSOLE_SCREEN_BUFFER_INFOEX {
    ULONG cbSize;
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
    WORD wPopupAttributes;
    BOOL bFullscreenSupported;
    COLORREF ColorTable[16];
} CONSOLE_SCREEN_BUFFER_INFOEX;
typedef struct _CONSOLE_FONT_INFOEX {
    ULONG cbSize;
    DWORD nFont;
    COORD dwFontSize;
    UINT FontFamily, FontWeight;
    WCHAR FaceName[LF_FACESIZE];
} CONSOLE_FONT_INFOEX, *PCONSOLE_FONT_INFOEX;
typedef struct _CHAR_INFO {
    union { WCHAR UnicodeChar; CHAR AsciiChar; } Char;
    WORD Attributes;
} CHAR_INFO, *PCHAR_INFO;
typedef struct _KEY_EVENT_RECORD {
    BOOL bKeyDown;
    WORD wRepeatCount, wVirtualKeyCode, wVirtualScanCode;
    union { WCHAR UnicodeChar; CHAR AsciiChar; } uChar;
    DWORD dwControlKeyState;
} KEY_EVENT_RECORD;
typedef struct _INPUT_RECORD {
    WORD EventType;
    union { KEY_EVENT_RECORD KeyEvent; } Event;
} INPUT_RECORD, *PINPUT_RECORD;

__C_LINKAGE
HANDLE GetStdHandle(DWORD which);
HANDLE CreateConsoleScreenBuffer(DWORD access, DWORD sharing, const void *security, DWORD kind, void *unused);
BOOL SetConsoleActiveScreenBuffer(HANDLE screen);
BOOL GetConsoleScreenBufferInfo(HANDLE screen, CONSOLE_SCREEN_BUFFER_INFO *info);
BOOL SetConsoleScreenBufferSize(HANDLE screen, COORD size);
BOOL SetConsoleWindowInfo(HANDLE screen, BOOL isAbsolute, const SMALL_RECT *window);
BOOL SetConsoleCursorPosition(HANDLE screen, COORD cell);
BOOL GetConsoleCursorInfo(HANDLE screen, CONSOLE_CURSOR_INFO *info);
BOOL SetConsoleCursorInfo(HANDLE screen, const CONSOLE_CURSOR_INFO *info);
BOOL SetConsoleTextAttribute(HANDLE screen, WORD attribute);
UINT GetConsoleOutputCP(void);
BOOL SetConsoleOutputCP(UINT page);
BOOL GetConsoleMode(HANDLE handle, DWORD *mode);
BOOL SetConsoleMode(HANDLE handle, DWORD mode);
BOOL SetConsoleTitleA(const char *title);
BOOL SetConsoleTitleW(const wchar_t *title);

BOOL WriteConsoleA(HANDLE screen, const void *text, DWORD length, DWORD *done, void *unused);
BOOL WriteConsoleW(HANDLE screen, const void *text, DWORD length, DWORD *done, void *unused);
BOOL FillConsoleOutputCharacterA(HANDLE screen, char glyph, DWORD count, COORD from, DWORD *done);
BOOL FillConsoleOutputCharacterW(HANDLE screen, wchar_t glyph, DWORD count, COORD from, DWORD *done);
BOOL WriteConsoleOutputCharacterA(HANDLE screen, const char *text, DWORD length, COORD from, DWORD *done);
BOOL WriteConsoleOutputCharacterW(HANDLE screen, const wchar_t *text, DWORD length, COORD from, DWORD *done);
BOOL ReadConsoleOutputCharacterA(HANDLE screen, char *text, DWORD length, COORD from, DWORD *done);
BOOL ReadConsoleOutputCharacterW(HANDLE screen, wchar_t *text, DWORD length, COORD from, DWORD *done);
BOOL FillConsoleOutputAttribute(HANDLE screen, WORD attribute, DWORD count, COORD from, DWORD *done);
BOOL WriteConsoleOutputAttribute(HANDLE screen, const WORD *attributes, DWORD count, COORD from, DWORD *done);
BOOL ReadConsoleOutputAttribute(HANDLE screen, WORD *attributes, DWORD count, COORD from, DWORD *done);
BOOL WriteConsoleOutputA(HANDLE screen, const CHAR_INFO *cells, COORD size, COORD from, SMALL_RECT *region);
BOOL WriteConsoleOutputW(HANDLE screen, const CHAR_INFO *cells, COORD size, COORD from, SMALL_RECT *region);

BOOL FlushConsoleInputBuffer(HANDLE input);
BOOL GetNumberOfConsoleInputEvents(HANDLE input, DWORD *count);
BOOL PeekConsoleInput(HANDLE input, INPUT_RECORD *records, DWORD most, DWORD *count);
BOOL ReadConsoleInput(HANDLE input, INPUT_RECORD *records, DWORD most, DWORD *count);
DWORD WaitForSingleObject(HANDLE input, DWORD ms);
__END_C_LINKAGE

#define GetConsoleCP GetConsoleOutputCP
#define ReadConsoleInputA ReadConsoleInput
#define ReadConsoleInputW ReadConsoleInput

/* A project's settings chose between A and W, and they are not in its source. So the arguments choose. */
__either BOOL SetConsoleTitle(const char *title) { return SetConsoleTitleA(title); }
__either BOOL SetConsoleTitle(const wchar_t *title) { return SetConsoleTitleW(title); }
#define __A_OR_W(name, text) _Generic((text)[0], wchar_t: name##W, default: name##A)
#define WriteConsole(screen, text, ...) __A_OR_W(WriteConsole, text)(screen, text, __VA_ARGS__)
#define WriteConsoleOutputCharacter(screen, text, ...) __A_OR_W(WriteConsoleOutputCharacter, text)(screen, text, __VA_ARGS__)
#define ReadConsoleOutputCharacter(screen, text, ...) __A_OR_W(ReadConsoleOutputCharacter, text)(screen, text, __VA_ARGS__)
static inline BOOL FillConsoleOutputCharacter(HANDLE screen, int glyph, DWORD count, COORD from, DWORD *done) {
    if (glyph > 255) return FillConsoleOutputCharacterW(screen, glyph, count, from, done);
    return FillConsoleOutputCharacterA(screen, glyph, count, from, done);
}
#if defined(UNICODE) || defined(_UNICODE)
#define WriteConsoleOutput WriteConsoleOutputW
#else
#define WriteConsoleOutput WriteConsoleOutputA
#endif

/* The sixteen colours cannot be changed. */
static inline BOOL GetConsoleScreenBufferInfoEx(HANDLE screen, CONSOLE_SCREEN_BUFFER_INFOEX *info) {
    return GetConsoleScreenBufferInfo(screen, (CONSOLE_SCREEN_BUFFER_INFO *)&info->dwSize);
}
static inline BOOL SetConsoleScreenBufferInfoEx(HANDLE screen, CONSOLE_SCREEN_BUFFER_INFOEX *info) {
    return SetConsoleScreenBufferSize(screen, info->dwSize);
}

static inline COORD GetLargestConsoleWindowSize(HANDLE screen) {
    COORD size = {200, 60};
    return size;
}
