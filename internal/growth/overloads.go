package growth

// overloadShapes have many functions or extensions of one name, which differ only far inside a type, in a constraint or in their receiver.
func overloadShapes() []Shape {
	const (
		argument = "struct A# { int a; }\n"
		pair     = "struct Pair<L, R> { L left; }\n"
	)
	return []Shape{
		{
			Name: "overloads by a generic argument", Small: 500, body: each("x = f(Pair<int, A#>(x));"),
			declare: text(pair, argument+"int f<T : IInteger>(Pair<T, A#> p) { return p.left.toInt() * p.left.toInt(); }\n"),
		},
		{
			Name: "variadic overloads", Small: 500, body: each("x = f(A#(x), 1, 2.0);"),
			declare: each(argument + "int f<each T>(A# t, expand each T rest) { return t.a * t.a + countof(T); }"),
		},
		{
			Name: "overloads on pointers", Small: 500, OnlyCPU: true, body: each("var a# = A#(x); x = f(&a#);"),
			declare: each(argument + "int f(A#* t) { return t.a * t.a; }"),
		},
		{
			Name: "overloads on optionals and tuples", Small: 300, body: each("x = f(A#(x)) + f(makeTuple(x, A#(x)));"),
			declare: each(argument + "int f(Optional<A#> t) { return t.value.a * #; }\nint f(Tuple<int, A#> t) { return t._0 * t._1.a; }"),
		},
		{
			Name: "overloads called from generic code", Small: 500, body: each("x = g#(A#(x), x);"),
			declare: text("int f<T>(T t) { return 1; }\n", argument+"int f(A# t) { return t.a; }\nint g#<T>(T t, int y) { return y * y + f(t); }\n"),
		},
		{
			Name: "blanket extensions of one name", Small: 500, body: each("x = A#(x).squared();"),
			declare: each("interface I# { int get(); }\nstruct A# : I# { int a; int get() { return a; } }\nextension<T : I#> T { int squared() { return get() * get(); } }"),
		},
		{
			Name: "partial extensions of one name", Small: 500, body: each("x *= Pair<int, A#>(x).get();"),
			declare: text(pair, argument+"extension<T> Pair<T, A#> { T get() { return left; } }\n"),
		},
		{
			Name: "default among initializers", Small: 500, body: each("S s#; x = x * x + s#.a + S().a;"),
			declare: text("", argument, "struct S { int a; __init() { a = 1; }\n", "__init(A# t) { a = t.a; }\n", "}"),
		},
		{
			Name: "one witness of many requirements", Small: 400, body: each("x = f#(S(x)) + S(x).get();"),
			declare: text("", "interface I# { int get(); }\nint f#<T : I#>(T t) { return t.get(); }\n", "struct S : ", "I#, ", "IDefaultInitializable { int a; int get() { return a * a; } }"),
		},
		{
			Name: "overloads in used namespaces", Small: 500, body: each("x = f(A#(x));"),
			declare: each("namespace n# { " + argument + "int f(A# t) { return t.a * t.a; } }\nusing namespace n#;"),
		},
		{
			Name: "conformers with many defaults", Small: 300, body: each("x = S#().m#(x) + S#().m1(x);"),
			declare: text("interface I {\n", "int m#(int y) { return y + #; }\n", "}\n", "struct S# : I { override int m#(int y) { return y * y; } }\n"),
		},
		{
			Name: "overloads as values", Small: 500, OnlyCPU: true, body: each("x = g#(f, x);"),
			declare: each(argument + "int f(A# t) { return t.a * t.a; }\nint g#(functype(A#) -> int h, int y) { return h(A#(y)); }"),
		},
		{
			Name: "empty conformers", Small: 100, body: text("x = make(x).get(x);"),
			declare: text("interface I { int get(int y); }\n", "struct S# : I { int get(int y) { return y * y + #; } }\n",
				"I make(int y) { switch (y) {\n", "case #: return S#();\n", "} return S1(); }"),
		},
	}
}
