void deeper<let N : int>() { deeper<N + 1>(); } // error: E55207 instantiated too deeply
void main() { deeper<0>(); }
