package growth

func derivativeShapes() []Shape {
	const both = "var p = diffPair(float(x)); bwd_diff(f#)(p, 1.0); x = int(p.d + fwd_diff(f#)(diffPair(float(x), 1.0)).d);"
	const first = "[Differentiable] float f0(float y) { return sin(y); }\n"
	const start, fields = "[Differentiable] float f#(float y) {\n", "struct S : IDifferentiable {\nfloat m0;\n"
	const loop = "[MaxIters(4)] for (int i = 0; i < min(4, int(y)); i++) {\n"
	shape := func(name string, small int, templates ...string) Shape {
		return Shape{Name: name, Small: small, declare: text(templates...), body: text(both)}
	}
	onCPU := func(name string, small int, templates ...string) Shape {
		s := shape(name, small, templates...)
		s.OnlyCPU = true
		return s
	}
	return []Shape{
		shape("derivative of a call chain", 100, first, "[Differentiable] float f#(float y) { return f@(y * 0.5) * y + #; }\n"),
		shape("derivative of statements", 1000, start, "y = sin(y) * y + #;\n", "return y; }"),
		shape("derivative of branches", 300, start, "if (y > #) return y * y; y = y * y + 1;\n", "return y; }"),
		shape("derivative of loops", 200, start, "[MaxIters(4)] for (int i = 0; i < min(4, int(y)); i++) y = y * y - #;\n", "return y; }"),
		shape("derivative of fields", 300, "struct S : IDifferentiable {\n", "float m#;\n", "float m0; }\n[Differentiable] float g(S s) { return s.m0", " + s.m# * s.m@",
			"; }\n[Differentiable] float f#(float y) { S s = {};\n", "s.m# = y * #;\n", "return g(s); }"),
		shape("derivative of a struct's uses", 100, fields, "float m#;\n", "}\n[Differentiable] [noinline] S g(S s) { s.m0 *= s.m#; return s; }\n"+start+"S s = {}; s.m0 = y;\n",
			"y += g(s).m#;\nS t# = s;\nt#.m0 = y;\nif (y > #) s = g(t#);\n", "return y; }"),
		shape("derivative of nested structs", 25, "struct S0 : IDifferentiable { float m; }\n[Differentiable] float g0(S0 s) { return s.m; }\n",
			"struct S# : IDifferentiable { S@ inner; float m; }\n[Differentiable] [noinline] float g#(S# s) { return g@(s.inner) * s.m; }\n", start+"S# s = {}; s.m = y; return g#(s); }"),
		shape("derivative of parameters", 200, "[Differentiable] float g(float p0", ", float p#", ") { return p0", " + p# * p@", "; }\n"+start+"return g(y", ", y * #", "); }"),
		shape("derivative of elements", 500, start+"float a[] = { y", ", y * #", " };\nreturn a[int(y)] * a[int(-y)]; }"),
		shape("derivative of live locals", 300, start, "float v# = y;\n", loop, "v# += y * #;\n", "}\n", "y *= v#;\n", "return y; }"),
		shape("derivative of loop exits", 200, start+loop, "y = y * y - #; if (y > #) break; if (y < -#) continue;\n", "}\nreturn y; }"),
		shape("derivative of counted exits", 200, start+"for (int i = 0; i < 9999; i++) {\n", "y = y * y - #; if (i == 5000 + #) break;\n", "}\nreturn y; }"),
		shape("derivative of cases", 300, start+"switch (int(y)) {\n", "case #: y = sin(y) * y; break;\n", "}\nreturn y; }"),
		shape("derivative of nested branches", 25, start, "if (y > #) { y = sin(y) * y; if (y < 0) return y;\n", "", "y *= y; }\n", "return y; }"),
		onCPU("derivative of nested loops", 20, start, "for (int i# = 0; i# < y; i#++) { y = y * y - #;\n", "", "}\n", "return y; }"),
		shape("derivative of many calls", 300, "", "[Differentiable] [noinline] float g#(float y) { return sin(y) * #; }\n", start, "y = g#(y) * y;\n", "return y; }"),
		shape("derivative of custom rules", 200, "",
			"DifferentialPair<float> d#(DifferentialPair<float> y) { return diffPair(y.p * y.p, y.p * y.d); }\n[Differentiable] [ForwardDerivative(d#)] float g#(float y) { return y * y; }\n",
			start, "y = g#(y);\n", "return y; }"),
		onCPU("derivative of a recursive cycle", 100, "[Differentiable] float f0(float y) { return y < 1 ? y : f#(y / 2); }\n", "[Differentiable] float f#(float y) { return f@(y) * y; }\n"),
		onCPU("derivative of lists", 100, "import std;\n"+start, "List<float> l# = { y };\nif (y > #) return y;\ny *= l#[0];\n", "return y; }"),
		onCPU("derivative of a list's uses", 100, "import std;\n"+start+"List<float> l = { y };\n"+loop, "l.push(l[@] * y);\n", "}\nreturn l[#]; }"),
		onCPU("derivative of defers", 200, start+"{\n", "defer y *= y;\nif (y > #) return y;\n", "}\nreturn y; }"),
		{
			Name: "derivatives of many functions", Small: 100, declare: each("[Differentiable] float f#(float y) { return sin(y) * #; }"),
			body: each("{ " + both + " }"),
		},
	}
}
