#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SL_SANITIZED 1
#endif
#endif

/* A sanitizer has a better report of its own. */
#if (defined(__unix__) || defined(__APPLE__)) && !defined(SL_SANITIZED) && !defined(__SANITIZE_ADDRESS__)
#include <signal.h>

static u64 sl_stack_top;

static void sl_report_fault(int number, siginfo_t *fault, void *context) {
	u64 depth = sl_stack_top - (u64)fault->si_addr;
	sl_trap("", depth < 1u << 30 ? "stack overflow" : "invalid memory access");
}

static void sl_catch_faults(void) {
	static char room[1 << 17];
	stack_t stack = {.ss_sp = room, .ss_size = sizeof room};
	struct sigaction action = {.sa_sigaction = sl_report_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
	sl_stack_top = (u64)__builtin_frame_address(0);
	sigaltstack(&stack, 0);
	sigaction(SIGSEGV, &action, 0);
	sigaction(SIGBUS, &action, 0);
}
#else
static void sl_catch_faults(void) {}
#endif
