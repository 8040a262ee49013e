#include "trap.c"

/* A sanitizer has a better report of its own. */
#if (defined(__unix__) || defined(__APPLE__)) && !defined(SL_SANITIZED) && !defined(__SANITIZE_THREAD__)
#include <signal.h>

/* The stack on which a thread reports that it has used up its own. */
typedef struct { char bytes[1 << 17]; } sl_spare_stack;

static _Thread_local u64 sl_stack_top; /* zero on a thread that C started */

static void sl_report_fault(int number, siginfo_t *fault, void *context) {
	u64 address = (u64)fault->si_addr;
	sl_trap("", address < sl_stack_top && sl_stack_top - address < 1u << 30 ? "stack overflow" : "invalid memory access");
}

static void sl_catch_faults(sl_spare_stack *spare) {
	stack_t stack = {.ss_sp = spare, .ss_size = sizeof *spare};
	struct sigaction action = {.sa_sigaction = sl_report_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK};
	sl_stack_top = (u64)__builtin_frame_address(0);
	sigaltstack(&stack, 0);
	sigaction(SIGSEGV, &action, 0);
	sigaction(SIGBUS, &action, 0);
}

#define sl_catches_faults() (sl_stack_top != 0)
#else
typedef char sl_spare_stack;
static void sl_catch_faults(sl_spare_stack *spare) {}
#define sl_catches_faults() 0
#endif
