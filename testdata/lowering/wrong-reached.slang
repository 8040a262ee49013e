uniform int threshold;
int elsewhere(); // error: E45001 'elsewhere' is used, but has no body

int usesParameter() { return threshold; } // error: E52013 shader parameter
void discards() { discard; } // error: E60000 'discard'

void main() { usesParameter(); elsewhere(); discards(); }
