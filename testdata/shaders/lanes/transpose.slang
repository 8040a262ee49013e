// A kernel that walks down columns runs in strips, of which the last here is narrow.
// groups: 9 1 1
// buffer: height uint 2
// buffer: result uint 0*72
// expect: result uint 0 100 1 101 2 102 3 103 4 104 5 105 6 106 7 107 8 108 9 109 10 110 11 111 12 112 13 113 14 114 15 115 16 116 17 117
// expect: result uint 18 118 19 119 20 120 21 121 22 122 23 123 24 124 25 125 26 126 27 127 28 128 29 129 30 130 31 131 32 132 33 133 34 134 35 135
StructuredBuffer<uint> height;
RWStructuredBuffer<uint> result;

[shader("compute")] [numthreads(4, 2, 1)]
void run(uint3 id : SV_DispatchThreadID) { result[id.x * height[0] + id.y] = 100 * id.y + id.x; }
