#pragma once
/* Every folder is there already. */
static inline int _mkdir(const char *name) { return 0; }
