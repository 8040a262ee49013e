package growth

// functionShapes make one function big.
func functionShapes() []Shape {
	return []Shape{
		{Name: "statements", Small: 5000, body: each("x = x * 3 + (x >> 2) + #;")},
		{Name: "locals", Small: 5000, body: text("int v0 = x;\n", "int v# = v@ * 3 + v`;\n", "x = v#;")},
		{Name: "live locals and branches", Small: 1000, body: text("", "int v# = x + #;\n", "", "if (x > #) v# = v# * x;\n", "", "x ^= v#;\n")},
		{Name: "branches", Small: 2000, body: each("if ((x & 3) == 1) x += #; else x = x * 5 + 1;")},
		{Name: "early returns", Small: 2000, body: each("x = x * 3 + 1; if (x == #) return x + #;")},
		{Name: "else-if chain", Small: 1500, body: text("if (x == 0) x = 1;\n", "else if (x == #) x = x * x + #;\n")},
		{Name: "switch cases", Small: 1500, body: text("switch (x) {\n", "case #: x = x * x + #; break;\n", "}")},
		{Name: "falling cases", Small: 500, body: text("switch (x) {\n", "case #: x = x * x + #;\n", "}")},
		{Name: "loops", Small: 1000, body: each("for (int i = 0; i < x % 5; i++) x += i * #;")},
		{Name: "breaks in a loop", Small: 1000, body: text("for (int i = 0; i < 9; i++) {\n", "x = x * 3 + i; if (x == #) break; if (x == -#) continue;\n", "}")},
		{Name: "nested branches", Small: 90, body: text("", "if (x > #) { int v# = x * 3; x ^= v# >> 1; x += v# * x;\n", "", "x++; }\n")},
		{Name: "nested loops", Small: 50, body: text("", "for (int i# = 0; i# < x; i#++) { x -= i#;\n", "", "}\n")},
		{Name: "sum of terms", Small: 1900, body: text("x = x", " + x * (x - #)", ";")},
		{Name: "chain of conditions", Small: 1900, body: text("if (x > 0", " && x * x != #", ") x++;")},
		{Name: "nested conditionals", Small: 90, body: text("x = ", "x == # ? x * # : ", "0;")},
		{Name: "table", Small: 10000, declare: text("static const int table[] = { 0", ", #", " };"), body: text("x = table[x];")},
		{Name: "local array", Small: 2000, body: text("int a[# + 1]; a[0] = x;\n", "a[#] = a[@] * 3 + a[`];\n", "x = a[x];")},
		{Name: "unrolled loop", Small: 400, body: text("[ForceUnroll] for (int i = 0; i < #; i++) { x = x * 3 + i; if (x == i) break; }")},
		{Name: "vector arithmetic", Small: 1000, body: text("float3 v = x;\n", "v = normalize(lerp(v.yzx, float3(#), 0.5)) + dot(v, v);\n", "x = int(v.x);")},
		{
			Name: "buffer accesses", Small: 1000, declare: text("static int cells[64];"),
			body: each("cells[(x + #) & 63] += cells[(x * #) & 63]; x += cells[# & 63];"),
		},
		{Name: "lambdas", Small: 500, body: each("let f# = (int y) => y * x + #; x = f#(x);")},
	}
}

// CleanupShapes have n cleanups. As programs, they print each that runs.
func CleanupShapes() []Shape {
	const owned = `import std;
void note(int n) { printf("%d\n", n); }
struct Guard { int id; __deinit() { note(id); } }
class Object { int value = 0; }
void consume(__consuming Guard g) {}
void fail(bool now) throws int { if (now) throw 1; }`
	shape := func(name string, small int, templates ...string) Shape {
		return Shape{Name: name, Small: small, OnlyCPU: true, declare: text(owned), body: text(templates...)}
	}
	return []Shape{
		shape("defers and returns", 1000, "", "defer note(#);\nif (x == #) return 0;\n"),
		shape("destructors and errors", 1000, "do {\n", "let g# = Guard(#);\ntry fail(x == #);\n", "} catch (e : int) { return e; }"),
		shape("defers and loop exits", 1000, "for (int i = 1; i <= x; i++) {\n", "defer note(#);\nif (i == #) continue;\nif (x == #) break;\n", "}"),
		shape("defers in nested scopes", 90, "", "if (x >= #) {\ndefer note(#);\nif (x == #) return 0;\n", "", "}\n"),
		shape("defers inside defers", 45, "", "do {\ndefer {\nnote(#);\n", "", "}\nif (x == #) break;\nnote(x);\n} while (false);\n"),
		shape("destructors", 1000, "", "let g# = Guard(#);\n"),
		shape("moves and exits", 1000, "", "var g# = Guard(#);\nif (x == #) return 0;\nif (x == -#) consume(g#);\n"),
		shape("lists and spans", 1000, "", "List<int> l# = { x };\nnote(l#.span()[0]);\n"),
		shape("references to one object", 1000, "let first = new Object();\n", "let o# = first;\nnote(o#.value++);\n"),
	}
}

func derivativeShapes() []Shape {
	const both = "var p = diffPair(float(x)); bwd_diff(f#)(p, 1.0); x = int(p.d + fwd_diff(f#)(diffPair(float(x), 1.0)).d);"
	const first = "[Differentiable] float f0(float y) { return sin(y); }\n"
	shape := func(name string, small int, templates ...string) Shape {
		return Shape{Name: name, Small: small, declare: text(templates...), body: text(both)}
	}
	return []Shape{
		shape("derivative of a call chain", 100, first, "[Differentiable] float f#(float y) { return f@(y * 0.5) * y + #; }\n"),
		shape("derivative of statements", 1000, "[Differentiable] float f#(float y) {\n", "y = sin(y) * y + #;\n", "return y; }"),
		shape("derivative of branches", 300, "[Differentiable] float f#(float y) {\n", "if (y > #) return y * y; y = y * y + 1;\n", "return y; }"),
		shape("derivative of loops", 200, "[Differentiable] float f#(float y) {\n", "[MaxIters(4)] for (int i = 0; i < min(4, int(y)); i++) y = y * y - #;\n", "return y; }"),
		shape("derivative of fields", 300, "struct S : IDifferentiable {\n", "float m#;\n", "float m0; }\n[Differentiable] float g(S s) { return s.m0", " + s.m# * s.m@",
			"; }\n[Differentiable] float f#(float y) { S s = {};\n", "s.m# = y * #;\n", "return g(s); }"),
	}
}
