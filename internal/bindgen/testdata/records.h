/* Structs, unions and enums, with each way to state a layout. */
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>

struct node { struct node *next; const char *const *names; char tag[3][2]; };
typedef struct node node;
typedef struct { int x, y; } point, *point_ref;
typedef struct { int id; } *handle;
struct hidden;

struct shape {
    enum { ROUND, SQUARE = 1 << 4 } kind;
    union { float radius; struct { short width, height; }; };
    struct { uint8_t r, g, b; } colours[2];
    point point;
    point corner;
    void (*draw[2])(const struct shape *, ...);
    bool this;
};

enum sign { MINUS = -1, PLUS = 1 };
typedef enum { WIDE = 1ll << 40 } wide;
enum __attribute__((packed)) small { TINY = 200 };

struct bits { unsigned a : 3; int : 0; bool b : 1; enum sign c : 2; char d; uint64_t e : 40; int : 3; short f : 9; };
struct __attribute__((packed)) tight { char a; int b; unsigned c : 7; unsigned d : 30; };
#pragma pack(push, 2)
struct even { char a; double b; union { char c; int d; }; };
#pragma pack(pop)
typedef uint64_t __attribute__((aligned(16))) aligned_word;
struct spaced { char a; aligned_word b; _Alignas(8) char c; char d; int e __attribute__((packed)); };
struct __attribute__((aligned(64))) cache_line { int a; };
struct message { int length; char text[]; };
struct table { int count; double rows[0]; };
union number { int64_t whole; double real; uint8_t bytes[sizeof(point) + 3]; };
typedef int word __attribute__((mode(DI)));

struct precise { char a; long double b; void (*log)(const char *, va_list); };
void take_precise(struct precise);
void share_precise(struct precise *);

struct stat_like { int size; };
int stat_like(const char *path, struct stat_like *stat_like, struct hidden *);

struct device { volatile int ready; _Atomic int users; volatile unsigned *registers; };
extern volatile int interrupted;

struct stamp { struct { long seconds; } when; };
#define stamp_seconds when.seconds
