/* The calls of the library that Jerzy Walaszek's lessons use. Cells count from 0, on 80 by 50. */
#pragma once
#include <iostream>
#include <string>
#include <colours.h>
#include <conio.h>
#include <windows.h>
using namespace std;

enum { FRAME_EMPTY, FRAME_SINGLE, FRAME_DOUBLE, FRAME_SOLID, FRAME_SHADED };

inline HANDLE __screen() { return GetStdHandle(STD_OUTPUT_HANDLE); }
inline COORD __cell(int x, int y) { return {(SHORT)x, (SHORT)y}; }
inline CONSOLE_SCREEN_BUFFER_INFO __info() {
    CONSOLE_SCREEN_BUFFER_INFO info;
    GetConsoleScreenBufferInfo(__screen(), &info);
    return info;
}
inline void __show_cursor(bool isShown) {
    CONSOLE_CURSOR_INFO cursor = {25, isShown};
    SetConsoleCursorInfo(__screen(), &cursor);
}

inline void _cinit() {}
inline void fullscreen(bool) {}
inline void cursoron() { __show_cursor(true); }
inline void cursoroff() { __show_cursor(false); }
inline void delay(int ms) { Sleep(ms); }

/* Texts are in the console's code page already. */
inline string _pl(const string &text) { return text; }

inline void gotoxy(int x, int y) { SetConsoleCursorPosition(__screen(), __cell(x, y)); }
inline int wherex() { return __info().dwCursorPosition.X; }
inline int wherey() { return __info().dwCursorPosition.Y; }

inline void textattr(int attr) { SetConsoleTextAttribute(__screen(), attr); }
inline void textcolor(int colour) { textattr((__info().wAttributes & 0xf0) | (colour & 0x0f)); }
inline void textbackground(int colour) { textattr((__info().wAttributes & 0x0f) | (colour & 0x0f) << 4); }

/* Fills each row of a rectangle, as far as it is on the screen. */
template <class Fill> void __fill(Fill fill, int with, int x0, int y0, int x1, int y1) {
    int left = __max(x0, 0), width = __min(x1, 79) - left + 1;
    for (int y = y0; y <= y1 && width > 0; y++) fill(__screen(), with, width, __cell(left, y), NULL);
}
inline void fillrectch(char glyph, int x0, int y0, int x1, int y1) {
    __fill(FillConsoleOutputCharacterA, glyph, x0, y0, x1, y1);
}
inline void fillrectattr(int attr, int x0, int y0, int x1, int y1) {
    __fill(FillConsoleOutputAttribute, attr, x0, y0, x1, y1);
}
inline void fillrect(char glyph, int attr, int x0, int y0, int x1, int y1) {
    fillrectch(glyph, x0, y0, x1, y1);
    fillrectattr(attr, x0, y0, x1, y1);
}
inline void putchxy(char glyph, int x, int y) { fillrectch(glyph, x, y, x, y); }
inline void putattrxy(int attr, int x, int y) { fillrectattr(attr, x, y, x, y); }
inline void putxy(char glyph, int attr, int x, int y) { fillrect(glyph, attr, x, y, x, y); }

inline TCHAR getchxy(int x, int y) {
    char glyph = ' ';
    ReadConsoleOutputCharacterA(__screen(), &glyph, 1, __cell(x, y), NULL);
    return glyph;
}
inline int getattrxy(int x, int y) {
    WORD attr = 0;
    ReadConsoleOutputAttribute(__screen(), &attr, 1, __cell(x, y), NULL);
    return attr;
}

inline void clrscr() {
    CONSOLE_SCREEN_BUFFER_INFO info = __info();
    fillrect(' ', info.wAttributes, 0, 0, info.dwSize.X - 1, info.dwSize.Y - 1);
    gotoxy(0, 0);
}
inline void clreol() { fillrect(' ', __info().wAttributes, wherex(), wherey(), __info().dwSize.X - 1, wherey()); }

inline void center(int y, const string &text) {
    gotoxy((__info().dwSize.X - (int)text.size()) / 2, y);
    cout << text;
}

inline void frame(int kind, int attr, int x0, int y0, int x1, int y1) {
    /* Across, down, and the corners in reading order. */
    const wchar_t *const kinds[] = {L"      ", L"─│┌┐└┘", L"═║╔╗╚╝", L"██████", L"▒▒▒▒▒▒"};
    const wchar_t *lines = kinds[kind];
    auto put = [attr](wchar_t glyph, int x, int y, int count) {
        FillConsoleOutputCharacterW(__screen(), glyph, count, __cell(x, y), NULL);
        FillConsoleOutputAttribute(__screen(), attr, count, __cell(x, y), NULL);
    };
    for (int y : {y0, y1}) put(lines[0], x0, y, x1 - x0);
    for (int y = y0 + 1; y < y1; y++) {
        for (int x : {x0, x1}) put(lines[1], x, y, 1);
    }
    put(lines[2], x0, y0, 1);
    put(lines[3], x1, y0, 1);
    put(lines[4], x0, y1, 1);
    put(lines[5], x1, y1, 1);
}
