#pragma once
#define _KEYBRD_READ 0
#define _KEYBRD_READY 1
#define _KEYBRD_SHIFTSTATUS 2
#define _bios_keybrd bioskey

__C_LINKAGE
int bioskey(int command);
long biostime(int command, long ticks);
__END_C_LINKAGE
