package growth

// lookupShapes give one name, or one type, many meanings.
func lookupShapes() []Shape {
	const argument = "struct A# { int a; }\n"
	return []Shape{
		{
			Name: "overloads in extensions", Small: 500, body: each("x = S(x).get(A#(x));"),
			declare: text("struct S { int a; }\n", argument+"extension S { int get(A# t) { return t.a * a + #; } }\n"),
		},
		{
			Name: "overloaded requirements", Small: 500, body: text("x = f(S(x));"),
			declare: text("", argument, "interface I {\n", "int get(A# t);\n", "}\nstruct S : I { int a;\n", "int get(A# t) { return t.a * a + #; }\n",
				"}\nint f<T : I>(T t) { int y = 0;\n", "y += t.get(A#(y));\n", "return y; }"),
		},
		{
			Name: "conformances to one generic interface", Small: 500, body: each("x = f(A#(x), S(x));"),
			declare: text("interface I<T> { int get(T t); }\nstruct S { int a; }\nint f<T, U : I<T>>(T t, U u) { return u.get(t); }\n",
				argument+"extension S : I<A#> { int get(A# t) { return t.a * a + #; } }\n"),
		},
		{
			Name: "overloads and prototypes", Small: 500, body: each("x = T#(x).get();"),
			declare: each(argument + "int f(A# t) { return t.a * #; }\nstruct T# { int a; int get(); int get() { return f(A#(a)); } }"),
		},
		{
			Name: "overloads by constraint", Small: 500, body: each("x = f(S#(x));"),
			declare: each("interface I# { int get(); }\nstruct S# : I# { int a; int get() { return a * a; } }\nint f<T : I#>(T t) { return t.get() + #; }"),
		},
		{
			Name: "chain of default methods", Small: 400, body: text("x = S().m#(x);"),
			declare: text("interface I0 { int m0(int y) { return y; } }\n", "interface I# : I@ { int m#(int y) { return m@(y) * y + #; } }\n", "struct S : I# {}"),
		},
		{
			Name: "functions along an interface chain", Small: 400, body: text("x = f#(S(x));"),
			declare: text("interface I0 { int get(); }\nint f0<T : I0>(T t) { return 1; }\n", "interface I# : I@ {}\nint f#<T : I#>(T t) { return f@(t) * t.get(); }\n",
				"struct S : I# { int a; int get() { return a; } }"),
		},
		{
			Name: "conformers along an interface chain", Small: 400, body: each("x = f(S#(x));"),
			declare: text("interface I0 { int get(); }\nint f<T : I0>(T t) { return t.get(); }\n", "interface I# : I@ {}\nstruct S# : I# { int a; int get() { return a * #; } }\n"),
		},
		{
			Name: "associated types along an interface chain", Small: 400, body: text(""),
			declare: text("interface I0 {}\n", "interface I# : I@ { associatedtype A# : IInteger; A# m#(); }\nint f#<T : I#>(T t) { return t.m#().toInt(); }\n"),
		},
		{Name: "designators", Small: 1500, declare: text("struct S {\n", "int m#;\n", "}"), body: text("S s = {\n", ".m# = x * #,\n", "}; x = s.m#;")},
		{
			Name: "modules with usings", Small: 1000, declare: each("import m#;"), body: each("x = f#(x);"),
			module: module("namespace n { public int g#(int y) { return y * #; } }\nusing namespace n;\npublic int f#(int y) { return g#(y); }\n"),
		},
		{
			Name: "modules with like extensions", Small: 500, declare: each("import m#;"), body: each("x = f#(x);"),
			module: module("module m#;\nextension int { int scaled() { return this * #; } }\npublic int f#(int y) { return y.scaled(); }\n"),
		},
	}
}
