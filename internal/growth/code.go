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
		{Name: "else-if returns", Small: 100, body: text("if (x == 0) return 1;\n", "else if (x == #) return x * x + #;\n")},
		{Name: "switch cases", Small: 1500, body: text("switch (x) {\n", "case #: x = x * x + #; break;\n", "}")},
		{Name: "falling cases", Small: 500, body: text("switch (x) {\n", "case #: x = x * x + #;\n", "}")},
		{Name: "loops", Small: 1000, body: each("for (int i = 0; i < x % 5; i++) x += i * #;")},
		{Name: "breaks in a loop", Small: 1000, body: text("for (int i = 0; i < 9; i++) {\n", "x = x * 3 + i; if (x == #) break; if (x == -#) continue;\n", "}")},
		{Name: "sum of terms", Small: 1900, body: text("x = x", " + x * (x - #)", ";")},
		{Name: "chain of conditions", Small: 1900, body: text("if (x > 0", " && x * x != #", ") x++;")},
		{Name: "table", Small: 6000, declare: text("static const int table[] = { 0", ", #", " };"), body: text("x = table[x];")},
		{Name: "local array", Small: 2000, body: text("int a[# + 1]; a[0] = x;\n", "a[#] = a[@] * 3 + a[`];\n", "x = a[x];")},
		{Name: "unrolled loop", Small: 400, body: text("[ForceUnroll] for (int i = 0; i < #; i++) { x = x * 3 + i; if (x == i) break; }")},
		{Name: "vector arithmetic", Small: 1000, body: text("float3 v = x;\n", "v = normalize(lerp(v.yzx, float3(#), 0.5)) + dot(v, v);\n", "x = int(v.x);")},
		{
			Name: "buffer accesses", Small: 1000, declare: text("static int cells[64];"),
			body: each("cells[(x + #) & 63] += cells[(x * #) & 63]; x += cells[# & 63];"),
		},
		{Name: "chain of calls", Small: 500, declare: text("struct S { int a; S with(int y) { return S(a * y + 1); } }"), body: text("x = S(x)", ".with(#)", ".a;")},
		{Name: "outputs", Small: 2000, declare: text("void split(int y, out int low, inout int sum) { low = y & 3; sum += y >> 2; }"), body: each("int v#; split(x * #, v#, x); x ^= v#;")},
		{Name: "optionals", Small: 1000, declare: text("Optional<int> half(int y) { if ((y & 1) != 0) return none; return y / 2; }"), body: each("if (let v = half(x + #)) x = v;")},
		{Name: "indexed arrays", Small: 500, body: each("int a#[4] = { x, #, 2, 3 }; a#[x & 3] = #; x += a#[(x >> 2) & 3];")},
		{Name: "live locals and a loop", Small: 1000, body: text("", "int v# = x + #;\n", "for (int i = 0; i < x; i++) {\n", "v# = v# * i + x;\n", "}\n", "x ^= v#;\n")},
		{Name: "live locals and loops", Small: 500, body: text("", "int v# = x + #;\n", "", "for (int i = 0; i < x; i++) v# = v# * i + 1;\n", "", "x ^= v#;\n")},
		{Name: "live locals and cases", Small: 500, body: text("", "int v# = x + #;\n", "switch (x) {\n", "case #: v# *= x; break;\n", "}\n", "x ^= v#;\n")},
		{Name: "live locals and breaks", Small: 500, body: text("", "int v# = x + #;\n", "for (int i = 0; i < x; i++) {\n", "v# *= i; if (v# == 7) break;\n", "}\n", "x ^= v#;\n")},
		{Name: "lambdas", Small: 500, body: each("let f# = (int y) => y * x + #; x = f#(x);")},
	}
}

// nestingShapes put one construct inside itself.
func nestingShapes() []Shape {
	return []Shape{
		{Name: "nested branches", Small: 90, body: text("", "if (x > #) { int v# = x * 3; x ^= v# >> 1; x += v# * x;\n", "", "x++; }\n")},
		{Name: "nested loops", Small: 50, body: text("", "for (int i# = 0; i# < x; i#++) { x -= i#;\n", "", "}\n")},
		{Name: "nested conditionals", Small: 90, body: text("x = ", "x == # ? x * # : ", "0;")},
		{Name: "nested switches", Small: 45, body: text("", "switch (x) { case #: x++; break; default: x = x * 3 + #;\n", "", "}\n")},
		{Name: "nested parentheses", Small: 45, body: text("x = ", "(# + x * ", "x", ")", ";")},
		{Name: "nested calls", Small: 90, declare: text("T f<T : IArithmetic>(T y) { return y * y; }"), body: text("x = ", "f(# + ", "x", ")", ";")},
		{Name: "nested lambdas", Small: 30, body: text("int y = x;\n", "let f = (int z) => { int y = z * #;\n", "", "return y; }; y = f(y);\n", "x = y;")},
		{Name: "nested namespaces", Small: 90, declare: text("int f0(int y) { return y; }\n", "namespace n# { int f#(int y) { return f@(y) * #; }\n", "", "}\n"), body: text("x = ", "n#::", "f#(x);")},
		{Name: "nested arrays", Small: 90, body: text("int a", "[1]", "; a", "[0]", " = x; x += a", "[x]", ";")},
	}
}

// programShapes use what only the CPU has.
func programShapes() []Shape {
	shapes := []Shape{
		{Name: "strings", Small: 3000, body: each(`printf("line # has %d and %s\n", x, "text #");`)},
		{Name: "classes", Small: 300, declare: text("class C0 { int a = 1; }\n", "class C# { C0 other = new C0(); int a = #; }\n"), body: each("x += (new C#()).other.a;")},
		{Name: "owned fields", Small: 300, declare: text("import std;\nstruct S {\n", "List<int> m#;\n", "}"), body: text("S s = {};\n", "s.m#.push(x);\n", "", "x += s.m#[0];\n")},
		{
			Name: "recursive cycle", Small: 2000, body: text("x = f#(x);"),
			declare: text("int f0(int y) { return y < 9 ? y : f#(y / 2); }\n", "int f#(int y) { return f@(y) * #; }\n"),
		},
		{
			Name: "error types", Small: 300, declare: each("struct E# { int code; }\nint f#(int y) throws E# { if (y == #) throw E#(y); return y * 3; }"),
			body: text("do {\n", "x = try f#(x);\n", "}\n", "catch (e : E#) { x = e.code * #; }\n"),
		},
	}
	shapes = append(shapes, ownershipShapes()...)
	for i := range shapes {
		shapes[i].OnlyCPU = true
	}
	return shapes
}
