/* On Windows this header has nothing that a game uses, and its names are free for the program's own. */
#pragma once
#ifdef __TURBOC__
struct time {
    unsigned char ti_min, ti_hour, ti_hund, ti_sec;
};
struct date {
    int da_year;
    char da_day, da_mon;
};

__C_LINKAGE
void delay(unsigned ms);
unsigned sleep(unsigned seconds);
void gettime(struct time *now);
void __get_date(struct date *today);
void sound(unsigned hertz);
void nosound(void);
__END_C_LINKAGE

#define getdate __get_date
#endif
