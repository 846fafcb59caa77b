// AC
#define _GNU_SOURCE
#include <sched.h>
#include <stdio.h>
int main(void) {
    cpu_set_t before, wanted, after;
    sched_getaffinity(0, sizeof before, &before);
    CPU_ZERO(&wanted);
    CPU_SET(sched_getcpu(), &wanted);
    if (sched_setaffinity(0, sizeof wanted, &wanted) != 0) return 1;
    sched_getaffinity(0, sizeof after, &after);
    puts(CPU_EQUAL(&before, &after) ? "7" : "the call took effect");
}
