/* The keys of Windows, and the window round the console. */
#pragma once
#include <windef.h>

enum {
    VK_LBUTTON = 1, VK_RBUTTON, VK_BACK = 8, VK_TAB, VK_RETURN = 13,
    VK_SHIFT = 16, VK_CONTROL, VK_MENU, VK_PAUSE, VK_CAPITAL, VK_ESCAPE = 27,
    VK_SPACE = 32, VK_PRIOR, VK_NEXT, VK_END, VK_HOME, VK_LEFT, VK_UP, VK_RIGHT, VK_DOWN, VK_INSERT = 45, VK_DELETE,
    VK_NUMPAD0 = 96, VK_NUMPAD1, VK_NUMPAD2, VK_NUMPAD3, VK_NUMPAD4, VK_NUMPAD5, VK_NUMPAD6, VK_NUMPAD7, VK_NUMPAD8,
    VK_NUMPAD9, VK_MULTIPLY, VK_ADD, VK_SEPARATOR, VK_SUBTRACT, VK_DECIMAL, VK_DIVIDE,
    VK_F1, VK_F2, VK_F3, VK_F4, VK_F5, VK_F6, VK_F7, VK_F8, VK_F9, VK_F10, VK_F11, VK_F12,
    VK_LSHIFT = 160, VK_RSHIFT, VK_LCONTROL, VK_RCONTROL, VK_OEM_PLUS = 187, VK_OEM_COMMA, VK_OEM_MINUS, VK_OEM_PERIOD
};
enum { MB_OK, MB_OKCANCEL, MB_YESNOCANCEL = 3, MB_YESNO, MB_RETRYCANCEL };
enum { MB_ICONERROR = 16, MB_ICONSTOP = 16, MB_ICONHAND = 16, MB_ICONQUESTION = 32 };
enum { MB_ICONWARNING = 48, MB_ICONEXCLAMATION = 48, MB_ICONINFORMATION = 64, MB_ICONASTERISK = 64 };
enum { IDOK = 1, IDCANCEL, IDRETRY = 4, IDYES = 6, IDNO };
enum { SM_CXSCREEN, SM_CYSCREEN };

__C_LINKAGE
SHORT GetAsyncKeyState(int key);
SHORT GetKeyState(int key);
int MessageBoxA(HWND window, const char *text, const char *caption, UINT buttons);
int MessageBoxW(HWND window, const wchar_t *text, const wchar_t *caption, UINT buttons);
__END_C_LINKAGE

#define SetWindowText(window, title) SetConsoleTitle(title)
#define MessageBox(window, text, ...) __A_OR_W(MessageBox, text)(window, text, __VA_ARGS__)

/* The page decides where the console stands and how it looks, and it makes no sound. These calls only succeed. */
enum { SW_HIDE, SW_NORMAL, SW_SHOWNORMAL = 1, SW_MAXIMIZE = 3, SW_SHOWMAXIMIZED = 3, SW_SHOW = 5, SW_RESTORE = 9 };
enum { SWP_NOSIZE = 1, SWP_NOMOVE, SWP_NOZORDER = 4, SWP_FRAMECHANGED = 0x20, SWP_SHOWWINDOW = 0x40 };
enum { GWL_STYLE = -16, WS_MAXIMIZEBOX = 0x10000, WS_MINIMIZEBOX = 0x20000, WS_SIZEBOX = 0x40000, WS_THICKFRAME = 0x40000 };
enum { WS_HSCROLL = 0x100000, WS_VSCROLL = 0x200000, WS_SYSMENU = 0x80000, WS_CAPTION = 0xc00000 };
enum { SC_SIZE = 0xf000, SC_MINIMIZE = 0xf020, SC_MAXIMIZE = 0xf030, SC_CLOSE = 0xf060, MF_BYCOMMAND = 0 };
enum { SB_HORZ, SB_VERT, SB_BOTH = 3 };
#define HWND_TOP ((HWND)0)
#define HWND_TOPMOST ((HWND)-1)

#ifdef __cplusplus
#define __ONLY_SUCCEEDS(Type, name) template <class... Ignored> Type name(Ignored...) { return (Type)1; }
#else
#define __ONLY_SUCCEEDS(Type, name) static inline Type name(...) __attribute__((overloadable)) { return (Type)1; }
#endif
__ONLY_SUCCEEDS(HWND, GetConsoleWindow)
__ONLY_SUCCEEDS(HWND, GetForegroundWindow)
__ONLY_SUCCEEDS(HWND, GetDesktopWindow)
__ONLY_SUCCEEDS(HWND, FindWindow)
__ONLY_SUCCEEDS(HWND, FindWindowA)
__ONLY_SUCCEEDS(HMENU, GetSystemMenu)
__ONLY_SUCCEEDS(BOOL, DeleteMenu)
__ONLY_SUCCEEDS(BOOL, RemoveMenu)
__ONLY_SUCCEEDS(BOOL, MoveWindow)
__ONLY_SUCCEEDS(BOOL, ShowWindow)
__ONLY_SUCCEEDS(BOOL, ShowCursor)
__ONLY_SUCCEEDS(BOOL, ShowScrollBar)
__ONLY_SUCCEEDS(BOOL, SetWindowPos)
__ONLY_SUCCEEDS(LONG, GetWindowLongA)
__ONLY_SUCCEEDS(LONG, SetWindowLongA)
__ONLY_SUCCEEDS(LONG, SetWindowLongPtrA)
__ONLY_SUCCEEDS(LONG, GetWindowLong)
__ONLY_SUCCEEDS(LONG, SetWindowLong)
__ONLY_SUCCEEDS(LONG, GetWindowLongPtr)
__ONLY_SUCCEEDS(LONG, SetWindowLongPtr)
__ONLY_SUCCEEDS(BOOL, SetConsoleCP)
__ONLY_SUCCEEDS(BOOL, SetConsoleCtrlHandler)
__ONLY_SUCCEEDS(BOOL, SetConsoleDisplayMode)
__ONLY_SUCCEEDS(BOOL, GetCurrentConsoleFontEx)
__ONLY_SUCCEEDS(BOOL, SetCurrentConsoleFontEx)
__ONLY_SUCCEEDS(BOOL, CloseHandle)
__ONLY_SUCCEEDS(BOOL, MessageBeep)
__ONLY_SUCCEEDS(BOOL, PlaySound)
__ONLY_SUCCEEDS(BOOL, PlaySoundA)
__ONLY_SUCCEEDS(BOOL, sndPlaySound)
enum { SND_SYNC, SND_ASYNC, SND_NODEFAULT, SND_LOOP = 8, SND_NOSTOP = 16, SND_PURGE = 64, SND_FILENAME = 0x20000 };

/* For these, success is 0. */
#define mciSendString(...) 0
#define mciSendStringA(...) 0
#define timeBeginPeriod(ms) 0
#define timeEndPeriod(ms) 0
#define GetLastError() 0

static inline int GetSystemMetrics(int which) { return which == SM_CXSCREEN ? 1920 : 1080; }
static inline BOOL GetWindowRect(HWND window, RECT *place) {
    RECT whole = {0, 0, GetSystemMetrics(SM_CXSCREEN), GetSystemMetrics(SM_CYSCREEN)};
    *place = whole;
    return TRUE;
}
