/* Takes the place of the C library's, which has 64 bits. Programs print a clock_t with %ld. */
#pragma once
typedef long clock_t;
