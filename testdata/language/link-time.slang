// A module leaves a type and a constant open, and its user exports them.

// flags: -I library
import pluggable;

struct Sevens : ISource { int next() { return 7; } }

export struct Source : ISource = Sevens;
export static const int rounds = 3;

void main() { printf("%d\n", drain()); }
