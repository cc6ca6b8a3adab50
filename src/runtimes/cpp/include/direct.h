#pragma once
/* Every folder is there already. */
static inline int _mkdir(const char *name) { return 0; }
static inline int _chdir(const char *name) { return 0; }
__either int mkdir(const char *name) { return 0; }
