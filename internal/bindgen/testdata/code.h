/* Inline functions and function-like macros. */
#include <errno.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct { int x, y; unsigned level : 3; const char *name; int history[4]; } cell;
enum mode { OFF, ON };

#define MAJOR(version) ((uint32_t)(version) >> 22)
#define BIT(n) (1 << (n))
#define IS_LOW(mode) (((mode) & 0xF0) == 0)
#define PARSE(text, base) strtol((text), NULL, base)
#define CELL_X(p) (((const cell *)(p))->x)
#define SWAP(x) __builtin_bswap32(x)
#define LAST_ERROR errno
#define BYTES ((const uint8_t *)"ab")
#define NAME_AT(p) (errno = 0, (const char *)(p) + offsetof(cell, name))

static inline uint16_t swap16(uint16_t x) { return (uint16_t)((x << 8) | (x >> 8)); }
static inline int mixed(int a, unsigned b, uint8_t c) { return (a < b) + (c - 256 < 0) * 2 + -7 / 2 * 4 + !a; }
static inline double mean(float a, int b) { return (a + b) / 2.0 + 1 / 2; }
static inline int is_empty(const cell *c) { return !c || c->x <= 0 || c->level - 8 > 0 ? ON : OFF; }

static inline unsigned hash(const char *text)
{
    unsigned h = 5381;
    while (*text)
        h = h * 33 ^ *text++;
    return h;
}

static inline int total(cell *c)
{
    int sum = 0;
    for (int i = 0; i < 4; i++) {
        if (c->history[i] < 0) continue;
        else sum += c->history[i];
    }
    c->level += 9;
    return sum + (int)strlen(c->name) + sizeof *c;
}

static inline const char *describe(enum mode m)
{
    switch (m) {
    case OFF: return "off";
    default: break;
    }
    return "o" "n";
}

static inline int factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define QUOTE(x) #x
#define CLEAR(x) ((x) = 0)
#define TWICE(x) do { x; x; } while (0)
static inline int next(void) { static int n; return n++; }
static inline int next_two(void) { return next() + next(); }
static inline void pause_briefly(void) { __asm__ volatile(""); }
static inline int poll_flag(volatile int *flag) { return *flag; }
