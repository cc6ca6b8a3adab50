/* Borland's calls for the screen. Cells count from 1, in the current window. */
#pragma once
#include <conio.h>
#include <colours.h>

#define BLINK 128
#define _NOCURSOR 0
#define _SOLIDCURSOR 1
#define _NORMALCURSOR 2
enum text_modes { LASTMODE = -1, BW40, C40, BW80, C80, MONO = 7, C4350 = 64 };

struct text_info {
    unsigned char winleft, wintop, winright, winbottom;
    unsigned char attribute, normattr, currmode, screenheight, screenwidth, curx, cury;
};

__C_LINKAGE
void clrscr(void);
void clreol(void);
void delline(void);
void insline(void);
void gotoxy(int x, int y);
int wherex(void);
int wherey(void);
void window(int left, int top, int right, int bottom);
void textattr(int attribute);
void textcolor(int colour);
void textbackground(int colour);
void highvideo(void);
void lowvideo(void);
void normvideo(void);
void textmode(int mode);
void _setcursortype(int shape);
void gettextinfo(struct text_info *info);
int gettext(int left, int top, int right, int bottom, void *cells);
int puttext(int left, int top, int right, int bottom, const void *cells);
int movetext(int left, int top, int right, int bottom, int to_left, int to_top);
void delay(unsigned ms);
__END_C_LINKAGE

#ifndef __TURBOC__
/* Dev-C++ added these two. */
__either void putchxy(int x, int y, char code) { gotoxy(x, y), putch(code); }
__either void cputsxy(int x, int y, const char *text) { gotoxy(x, y), cputs(text); }
#endif
