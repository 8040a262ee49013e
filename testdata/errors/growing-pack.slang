int relay<each T>(expand each T xs) { return relay(1, expand each xs); } // error: E55207

void main() { relay(); }
