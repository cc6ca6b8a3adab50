/* The calls that Microsoft's conio.h and Borland's share. */
#pragma once

__C_LINKAGE
int kbhit(void);
int getch(void);
int getche(void);
int ungetch(int code);
int putch(int code);
int cputs(const char *text);
int cprintf(const char *format, ...);
int _kbhit(void);
int _getch(void);
int _getche(void);
int _getwch(void);
int _putwch(int code);
__END_C_LINKAGE

#define _ungetch ungetch
#define _putch putch
#define _cputs cputs
#define _cprintf cprintf
#define _cprintf_s cprintf
#define cscanf scanf
#define _cscanf scanf
