/* The math.h of Windows and of DOS has these, and textbooks exit with OVERFLOW. */
#pragma once
#define DOMAIN 1
#define SING 2
#define OVERFLOW 3
#define UNDERFLOW 4
#define TLOSS 5
#define PLOSS 6
