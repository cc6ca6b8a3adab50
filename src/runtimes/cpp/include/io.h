#pragma once
#define _O_TEXT 0x4000
#define _O_BINARY 0x8000
#define _O_WTEXT 0x10000
#define _O_U16TEXT 0x20000
#define _O_U8TEXT 0x40000

/* Wide text always reaches the console whole. */
static inline int _setmode(int file, int mode) { return _O_TEXT; }

__C_LINKAGE
int access(const char *name, int mode);
__END_C_LINKAGE
#define _access access
