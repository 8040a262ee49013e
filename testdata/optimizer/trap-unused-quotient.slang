// A division by zero stops the program even if nothing uses its result.
// exit: 134
// stderr: trap-unused-quotient.slang:5: error: division by zero

int divide(int x, int y) { return x / y; }

void main() { divide(1, 0); }
