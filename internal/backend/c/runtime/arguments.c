/* They stay empty in a library, where the program's main is not ours. */
static i32 sl_argc;
static u8 **sl_argv;

static inline i32 sl_argument_count(void) { return sl_argc; }
static inline u8 *sl_argument(i32 index) { return index >= 0 && index < sl_argc ? sl_argv[index] : 0; }
