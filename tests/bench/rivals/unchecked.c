// jaf as a speed-minded contestant solves it in C: block reads, and a byte loop that checks nothing.
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static char buffer[1 << 16];
static char *next, *end;

// Input is jaf.in, which must end with a line break.
static inline int byte(int file) {
    if (next == end) {
        next = buffer;
        end = buffer + read(file, buffer, sizeof buffer);
    }
    return *next++;
}

static int number(int file) {
    int value = 0;
    for (int digit; (digit = byte(file)) >= '0';) value = 10 * value + digit - '0';
    return value;
}

int main(void) {
    int file = open("jaf.in", O_RDONLY);
    FILE *out = fopen("jaf.out", "w");
    for (int codes = number(file); codes > 0; codes--) {
        int alternating_sum = 0;
        for (int length = number(file); length > 0; length--) {
            alternating_sum = (byte(file) & 1) - alternating_sum;
            byte(file);
        }
        fputs(alternating_sum % 3 == 0 ? "DA\n" : "NU\n", out);
    }
    return fclose(out);
}
