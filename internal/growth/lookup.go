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
