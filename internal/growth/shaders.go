package growth

// shaderShapes use what only shaders have.
func shaderShapes() []Shape {
	const entry = "[shader(\"compute\")] [numthreads(16, 1, 1)]\n"
	shapes := []Shape{
		{Name: "entry points", Small: 200, declare: each("RWStructuredBuffer<int> b#;\n" + entry + "void run#(uint id : SV_DispatchThreadID) { b#[id] = work(b#[id]) + #; }"), body: text("x *= x;")},
		{
			Name: "entry points that share code", Small: 200, body: each("x = f#(x);"),
			declare: each("[noinline] int f#(int y) { return y * y + results[#]; }\n" + entry + "void run#(uint id : SV_DispatchThreadID) { results[id] = work(#); }"),
		},
		{
			Name: "entry points that share built-ins", Small: 200, body: each("x += WaveActiveSum(x) * WaveGetLaneIndex();"),
			declare: each(entry + "void run#(uint id : SV_DispatchThreadID) { results[id] = work(#); }"),
		},
		{
			Name: "entry points with variables", Small: 200, body: text(""),
			declare: each("static int s# = #; groupshared int g#[16];\n" + entry + "void run#(uint id : SV_DispatchThreadID) { g#[id] = s#++; results[id] = g#[results[id]]; }"),
		},
		{
			Name: "nested structs in a buffer", Small: 100, body: text("deep[x + 1] = deep[x]; x = deep[x].get();"),
			declare: text("struct S0 { int a; int get() { return a; } }\n", "struct S# { S@ inner; int a; int get() { return inner.get() * a; } }\n", "RWStructuredBuffer<S#> deep;"),
		},
		{
			Name: "uniform values across a barrier", Small: 1000,
			body: text("", "int v# = results[#];\n", "GroupMemoryBarrierWithGroupSync();\n", "x ^= v# * x;\n"),
		},
		{Name: "buffers", Small: 1000, declare: each("RWStructuredBuffer<int> b#;"), body: each("b#[x] = x; x += b#[#];")},
		{Name: "stated bindings", Small: 500, declare: each("[vk::binding(#1)] StructuredBuffer<int> a#;\nStructuredBuffer<int> b#;"), body: each("x += a#[x] * b#[x];")},
		{Name: "uniforms", Small: 1000, declare: each("uniform int u#;"), body: each("x = x * u# + #;")},
		{Name: "parameter blocks", Small: 300, declare: each("struct P# { int a; StructuredBuffer<int> b; }\nParameterBlock<P#> p#;"), body: each("x += p#.b[x] * p#.a;")},
		{
			Name: "resources in a struct", Small: 300, body: each("x = f#(p, x);"),
			declare: text("struct P {\n", "StructuredBuffer<int> b#;\n", "}\nParameterBlock<P> p;\n", "int f#(P q, int y) { return q.b#[y]; }\n"),
		},
		{Name: "resource arguments", Small: 500, declare: text("[noinline] int f(StructuredBuffer<int> b, int y) { return b[y] * y; }\n", "StructuredBuffer<int> b#;\n"), body: each("x = f(b#, x);")},
		{Name: "specialization constants", Small: 1000, declare: each("[vk::constant_id(#)] const int c# = #;"), body: each("x = x * c# + 1;")},
		{Name: "barriers", Small: 300, declare: text("groupshared int cells[16];"), body: each("cells[x & 15] = x + #; GroupMemoryBarrierWithGroupSync(); x += cells[# & 15];")},
		{
			Name: "values across barriers", Small: 200, declare: text("groupshared int cells[16];"),
			body: text("", "int v# = x * x + cells[# & 15]; cells[x & 15] = v#; GroupMemoryBarrierWithGroupSync();\n", "", "x ^= v#;\n"),
		},
		{Name: "wave operations", Small: 500, body: each("if (x > #) x += WaveActiveSum(x);")},
		{Name: "atomics", Small: 500, body: each("{ int old; InterlockedAdd(results[x & #], x, old); x += old; }")},
	}
	for i := range shapes {
		shapes[i].OnlyShader = true
	}
	return shapes
}
