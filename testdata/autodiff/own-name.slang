// value_and_bwd_diff is not reserved.
int value_and_bwd_diff(int n) { return n + 1; }

void main() { printf("%d\n", value_and_bwd_diff(1)); }
