/* Macros and objects that are constants, and some that are not. */
#include <limits.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>

#define VERSION(major, minor) ((((uint32_t)(major)) << 22) | ((uint32_t)(minor)))
#define CURRENT VERSION(1, 3)
#define ALL (~0U)
#define BIG UINT64_C(0xFFFFFFFFFFFFFFFF)
#define LEAST INT_MIN
#define LEAST_LONG LLONG_MIN
#define OCTAL 0644
#define LETTER 'x'
#define BYTE ((uint8_t)300)
#define TRUTH ((_Bool)2)
#define THIRD (1.0f / 3)
#define TAU 6.283185307179586
#define HUGE_ONE (-INFINITY)
#define NAME "caf\xc3\xa9" "\t\"quoted\"\0011"
#define NOTHING NULL
#define FAILED ((void *)-1)
typedef void (*destructor)(void *);
#define TRANSIENT ((destructor)-1)

typedef enum { RED, GREEN } colour;
#define GREEN GREEN
#define RED 0
enum { LAST = 3 };
#define LAST (LAST - 1)
#define DEFAULT_COLOUR GREEN
#define NO_COLOUR ((colour)7)
struct pair { char a; double b; };
#define SECOND offsetof(struct pair, b)
#define count_type unsigned long

typedef uint64_t flags;
static const flags FLAG_HIGH = 0x100000000ULL;
static const float HALF = 0.5;
static const char GREETING[] = "hello";
static const struct pair PAIRS[2] = {{1, 2.5}, {'a', -1}};

extern int counter;
extern const char *const names[];
extern __thread int private_counter;
int renamed(int) __asm__("real_name");
#define alias renamed

#define API extern
#define EMPTY
#define WHERE __LINE__
#define ADDRESS (&counter)
#define CALL renamed(1)
#define PRECISE 1.0L
#define START {1, 2}
#define OPEN VERSION(
#define WRONG VERSION(1)
#define NONSENSE (1 / "text")
#define AFTER 5
#define ÉTÉ "\\U000000e9"
int café(void);
