/* Borland's additions to stdlib.h and to the language. Only a Turbo C program gets them. */
#pragma once
#define randomize() srand((unsigned)time(NULL))
#define random(below) ((int)(((long)rand() * (below)) / (RAND_MAX + 1L)))
#define far
#define near
#define huge

/* Turbo C found these without being told where. */
#include <conio2.h>
#include <dos.h>
