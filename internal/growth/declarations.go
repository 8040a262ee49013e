package growth

// declarationShapes have many declarations, or one with many parts.
func declarationShapes() []Shape {
	return []Shape{
		{Name: "functions", Small: 5000, declare: each("int f#(int y) { return y * y + #; }"), body: each("x = f#(x);")},
		{Name: "unused functions", Small: 10000, declare: each("int f#(int y) { return y * y + #; }"), body: text("")},
		{Name: "call chain", Small: 2000, declare: text("int f0(int y) { return y; }\n", "int f#(int y) { return f@(y * y) + #; }\n"), body: text("x = f#(x);")},
		{Name: "call diamonds", Small: 500, declare: text("int f0(int y) { return y; }\n", "int f#(int y) { return f@(y * y) + f@(y + #); }\n"), body: text("x = f#(x);")},
		{Name: "globals", Small: 2000, declare: each("static int g# = #;"), body: each("g# += x; x ^= g# + g#;")},
		{Name: "constant chain", Small: 2000, declare: text("static const int c0 = 1;\n", "static const int c# = c@ * 3 + c`;\n"), body: text("x += c#;")},
		{Name: "structs", Small: 2000, declare: each("struct S# { int a; float b; int get() { return a * #; } }"), body: each("x = S#(x, 1).get();")},
		{Name: "fields", Small: 1500, declare: text("struct S {\n", "int m#;\n", "}"), body: text("S s = {};\n", "s.m# = x * #;\n", "", "x ^= s.m#;\n")},
		{Name: "methods", Small: 3000, declare: text("struct S { int a;\n", "int m#() { return a * #; }\n", "}"), body: each("x = S(x).m#();")},
		{
			Name: "nested structs", Small: 25, declare: text("struct S0 { int a; int get() { return a; } }\n", "struct S# { S@ inner; int a; int get() { return inner.get() * a; } }\n"),
			body: text("S0 s0 = { x };\n", "S# s# = { s@, x + # };\n", "x = s#.get();"),
		},
		{Name: "parameters", Small: 25, declare: text("[noinline] int f(int y", ", int p#", ") { return y", " + p# * y", "; }"), body: text("x = f(x", ", x + #", ");")},
		{Name: "enum cases", Small: 5000, declare: text("enum E {\n", "C#,\n", "}"), body: each("x = x * 3 + int(E.C#);")},
		{Name: "aliases", Small: 1000, declare: text("typealias T0 = int;\n", "typealias T# = T@;\n"), body: each("x = T#(x * 3);")},
		{Name: "overloads", Small: 500, declare: each("struct S# { int a; }\nint f(S# s) { return s.a * #; }"), body: each("x = f(S#(x));")},
		{
			Name: "operator overloads", Small: 500, declare: each("struct S# { int a; }\nS# operator+(S# l, S# r) { return S#(l.a * r.a + #); }"),
			body: each("x = (S#(x) + S#(3)).a + x;"),
		},
		{
			Name: "initializers", Small: 500, declare: text("", "struct S# { int a; }\n", "struct T { int a;\n", "__init(S# s) { a = s.a * #; }\n", "}"),
			body: each("x = T(S#(x)).a;"),
		},
		{Name: "overloaded methods", Small: 500, declare: text("", "enum E# { A }\n", "struct T { int a;\n", "int f(int y, E# e) { return a * y + #; }\n", "}"), body: each("x = T(x).f(3, E#.A);")},
		{Name: "properties", Small: 1000, declare: text("struct S { int a;\n", "property int p# { get { return a * #; } set { a = newValue + #; } }\n", "}"), body: text("S s = { x };\n", "s.p# += x;\n", "x = s.a;")},
		{Name: "static locals", Small: 1000, declare: each("int f#(int y) { static int sum = #; sum += y; return sum; }"), body: each("x = f#(x);")},
		{Name: "globals in a call chain", Small: 500, declare: text("int f0(int y) { return y; }\n", "static int g# = #;\n[noinline] int f#(int y) { g# += y; return f@(y) * g#; }\n"), body: text("x = f#(x);")},
		{Name: "copies of a struct", Small: 1000, declare: text("struct S { int a[4]; float3 v; int m; }"), body: text("S s0 = {};\n", "S s# = s@; s#.a[# % 4] = x; x += s#.a[1] * s`.m;\n")},
		{Name: "extensions", Small: 1000, declare: text("struct S { int a; }\n", "extension S { int m#() { return a * #; } }\n"), body: each("x = S(x).m#();")},
		{Name: "namespaces", Small: 2000, declare: each("namespace n# { int f(int y) { return y * #; } }"), body: each("x = n#::f(x);")},
		{Name: "usings", Small: 1000, declare: each("namespace n# { int f#(int y) { return y * #; } }\nusing namespace n#;"), body: each("x = f#(x);")},
		{Name: "reopened namespace", Small: 1000, declare: each("namespace n { int f#(int y) { return y * #; } }"), body: each("x = n::f#(x);")},
	}
}

func genericShapes() []Shape {
	const value = "interface IValue { int get(); }\n"
	const conformer = "struct S# : IValue { int a; int get() { return a * #; } }\n"
	return []Shape{
		{Name: "instantiations", Small: 5000, declare: text("int f<int N>(int y) { return y * y + N; }"), body: each("x = f<#>(x);")},
		{Name: "instantiated types", Small: 2000, declare: text("struct S<int N> { int a; int get() { return a * N; } }"), body: each("x = S<#>(x).get();")},
		{
			Name: "generic call chain", Small: 400, declare: text("T f0<T : IArithmetic>(T y) { return y; }\n", "T f#<T : IArithmetic>(T y) { return f@(y * y) + y; }\n"),
			body: text("x = f#(x) + int(f#(float(x)));"),
		},
		{
			Name: "nested instantiations", Small: 25, body: text("T0 t0 = {};\n", "T# t# = { t@, x * # };\n", "x += t#.get();"),
			declare: text(value+"struct T0 : IValue { int get() { return 1; } }\nstruct W<T : IValue> : IValue { T inner; int a; int get() { return inner.get() + a; } }\n", "typealias T# = W<T@>;\n"),
		},
		{
			Name: "doubling types", Small: 25, body: text("x += T#.get(x);"),
			declare: text("interface I { static int get(int y); }\nstruct T0 : I { static int get(int y) { return y; } }\n"+
				"struct P<A : I, B : I> : I { static int get(int y) { return A.get(y) * y; } }\n", "typealias T# = P<T@, T@>;\n"),
		},
		{
			Name: "interface chain", Small: 400, body: text("x = f(S(x));"),
			declare: text("interface I0 {}\n", "interface I# : I@ { int m#(); }\n", "struct S : I# { int a;\n", "int m#() { return a * #; }\n", "}\nint f<T : I#>(T t) { return 0", " + t.m#()", "; }"),
		},
		{
			Name: "interface diamonds", Small: 100, body: text("x = f(S(x));"),
			declare: text("interface I0 { int get(); }\n", "interface L# : I@ {} interface R# : I@ {} interface I# : L#, R# {}\n",
				"struct S : I# { int a; int get() { return a; } }\nint f<T : I#>(T t) { return t.get(); }"),
		},
		{
			Name: "requirements", Small: 1000, body: text("x = f(S(x));"),
			declare: text("interface I {\n", "int m#();\n", "}\nstruct S : I { int a;\n", "int m#() { return a * #; }\n", "}\nint f<T : I>(T t) { int y = 0;\n", "y += t.m#();\n", "return y; }"),
		},
		{Name: "conformers", Small: 1000, declare: text(value+"int f<T : IValue>(T t) { return t.get(); }\n", conformer), body: each("x = f(S#(x));")},
		{
			Name: "dynamic conformers", Small: 500, body: text("x = make(x).get();"),
			declare: text(value, conformer, "IValue make(int y) { switch (y) {\n", "case #: return S#(y);\n", "default: return S1(0); } }"),
		},
		{
			Name: "conformances of one type", Small: 400, body: each("x = f#(S(x));"),
			declare: text("struct S { int a; }\n", "interface I# { int m#(); }\nextension S : I# { int m#() { return a * #; } }\nint f#<T : I#>(T t) { return t.m#(); }\n"),
		},
		{
			Name: "bases of one type", Small: 400, body: each("x = f#(S(x));"),
			declare: text("interface I0 {}\n", "interface I# { int m#(); }\nint f#<T : I#>(T t) { return t.m#(); }\n", "struct S : I0", ", I#", " { int a;\n", "int m#() { return a * #; }\n", "}"),
		},
		{
			Name: "generic extensions", Small: 300, body: each("x = S#(x).twice#();"),
			declare: each("interface I# { int get(); }\nstruct S# : I# { int a; int get() { return a; } }\nextension<T : I#> T { int twice#() { return get() * #; } }"),
		},
		{
			Name: "generic overloads", Small: 300, body: each("x = f(S#<int>(x));"),
			declare: each("struct S#<T> { T a; }\nT f<T : IArithmetic>(S#<T> s) { return s.a * s.a; }"),
		},
		{
			Name: "extensions of instances", Small: 300, body: each("x = S<#>(x).get();"),
			declare: text("struct S<int N> { int a; }\n", "extension S<#> { int get() { return a * #; } }\n"),
		},
		{
			Name: "conformances by extension", Small: 500, body: each("x = f(S#(x));"),
			declare: text(value+"int f<T : IValue>(T t) { return t.get(); }\n", "struct S# { int a; }\nextension S# : IValue { int get() { return a * #; } }\n"),
		},
		{
			Name: "dynamic requirements", Small: 300, body: text("I v = S(x); if (x > 3) v = T(x);\n", "x += v.m#();\n"),
			declare: text("interface I {\n", "int m#() { return #; }\n", "}\nstruct T : I { int a; }\nstruct S : I { int a;\n", "override int m#() { return a * #; }\n", "}"),
		},
		{
			Name: "associated types", Small: 500, body: text("x = f<S>(x);"),
			declare: text("interface I {\n", "associatedtype A# : IInteger;\n", "}\nstruct S : I {\n", "typealias A# = int;\n", "}\nint f<T : I>(int y) {\n", "y = T.A#(y * #).toInt();\n", "return y; }"),
		},
		{
			Name: "generic parameters", Small: 25, body: text("x = f(x", ", x + #", ");"),
			declare: text("int f<T0 : IInteger", ", T# : IInteger", ">(T0 y", ", T# p#", ") { return y.toInt()", " + p#.toInt()", "; }"),
		},
		{
			Name: "literals in generic code", Small: 2000, body: text("x = int(f(float(x)));"),
			declare: text("T f<T : __BuiltinFloatingPointType>(T y) {\n", "y = y * T(#.5) + T(#);\n", "return y; }"),
		},
		{
			Name: "pack elements", Small: 100, body: text("x = sum(x", ", x * #", ");"),
			declare: text("void add<T : IInteger>(inout int y, T t) { y += t.toInt(); }\nint sum<each T : IInteger>(expand each T t) { int y = 0; expand add(y, each t); return y; }"),
		},
	}
}

// textShapes load the preprocessor and the modules.
func textShapes() []Shape {
	return []Shape{
		{Name: "macros", Small: 5000, declare: each("#define M#(y) ((y) * 3 + #)"), body: each("x = M#(x);")},
		{Name: "macro chain", Small: 1000, declare: text("#define M0 x\n", "#define M# M@ + #\n"), body: text("x = M#;")},
		{Name: "nested macro calls", Small: 90, declare: text("#define M(y) (y * 3 + x)"), body: text("x = ", "M(", "x", ")", ";")},
		{Name: "conditionals", Small: 5000, body: each("#if # % 2\nx = x * 3 + #;\n#else\nx ^= #;\n#endif")},
		{Name: "comments", Small: 50000, body: each("// # is not code /* nor is this */")},
		{Name: "includes", Small: 2000, declare: each(`#include "m#.slang"`), body: each("x = f#(x);"), module: module("#pragma once\nint f#(int y) { return y * #; }\n")},
		{Name: "imports", Small: 1000, declare: each("import m#;"), body: each("x = f#(x);"), module: module("public int f#(int y) { return y * #; }\n")},
		{
			Name: "modules with like names", Small: 500, declare: each("import m#;"), body: each("x = f#(x);"),
			module: module("module m#;\nstruct Data { int a; }\nint helper(Data d) { return d.a * #; }\npublic int f#(int y) { return helper(Data(y)); }\n"),
		},
		{
			Name: "import chain", Small: 100, declare: text("import m#;"), body: each("x = f#(x);"),
			module: func(i int) string {
				if i == 1 {
					return "public int f1(int y) { return y; }\n"
				}
				return numbered("__exported import m@;\n__exported import m`;\npublic int f#(int y) { return f@(y) * #; }\n", i)
			},
		},
	}
}

// diagnosticShapes give the compiler much to say.
func diagnosticShapes() []Shape {
	return []Shape{
		{Name: "warnings", Small: 3000, body: each("int v#; x += v#; x = x * #.5;")},
		{Name: "misspelled names", Small: 3000, Faulty: true, declare: each("int function#(int y) { return y; }"), body: each("x = fuction#(x);")},
		{Name: "misspelled members", Small: 3000, Faulty: true, declare: text("struct S {\n", "int member#;\n", "}"), body: text("S s;\n", "x = s.mebmer#;\n")},
		{Name: "calls that fit no overload", Small: 500, Faulty: true, declare: each("struct S# { int a; }\nint f(S# s) { return s.a; }"), body: each("x = f(#);")},
		{Name: "syntax errors", Small: 5000, Faulty: true, body: each("x = (x + #;")},
	}
}
