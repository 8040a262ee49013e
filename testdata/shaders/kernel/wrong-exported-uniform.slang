// only: cpu

uniform int limit;

export __extern_cpp int clamped(int x) { return min(x, limit); } // error: E60000 C's calling convention
