[numthreads(1, 1, 1)]
void main(uniform Ptr<float[1 << 30][16]> data) {} // error: E60001 is larger than
