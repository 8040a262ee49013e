package growth

// owned declares what the shapes of cleanups and ownership use.
const owned = `import std;
void note(int n) { printf("%d\n", n); }
struct Guard { int id; __deinit() { note(id); } }
class Object { int value = 0; }
void consume(__consuming Guard g) {}
void fail(bool now) throws int { if (now) throw 1; }
`

// CleanupShapes have n cleanups. As programs, they print each that runs.
func CleanupShapes() []Shape {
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

// ownershipShapes have n of two things that the rules of ownership relate.
func ownershipShapes() []Shape {
	const fields, guard = owned + "struct S {\n", "Guard m# = Guard(#);\n"
	shapes := []Shape{
		{Name: "moved fields and exits", Small: 300, declare: text(fields, guard, "}"), body: text("S s;\n", "if (x == #) return 0;\nconsume(s.m#);\n")},
		{Name: "fields moved on some paths", Small: 300, declare: text(fields, guard, "}"), body: text("S s;\n", "if (x == #) return 0;\nif (x == -#) consume(s.m#);\n")},
		{Name: "assigned fields and borrows", Small: 300, declare: text(fields, guard, "}\nint first(S s) { return s.m1.id; }"), body: text("S s;\n", "s.m# = Guard(x);\nx += first(s);\n")},
		{
			Name: "fields and errors in an initializer", Small: 300, body: text("do { x = (try S(x)).m1.id; } catch (e : int) { return e; }"),
			declare: text(fields, "Guard m#;\n", "__init(int x) throws int {\n", "m# = Guard(#);\ntry fail(x == #);\n", "} }"),
		},
		{Name: "live borrows and changes", Small: 500, body: text("List<List<int>> l = { {} };\n", "__inout b# = l[0];\nb#.push(x);\n", "", "x += b#[0];\n")},
		{Name: "live spans and changes", Small: 500, body: text("List<List<int>> l = { {} };\n", "let s# = l.span();\nl[0].push(x);\n", "", "x += s#[0][0];\n")},
		{Name: "one span of many lists", Small: 300, body: text("Span<int> s;\n", "List<int> l# = { x };\nif (x == #) s = l#.span();\n", "x += int(s.count);")},
		{Name: "captures", Small: 500, body: text("", "List<int> l#;\n", "let f = [&]() => {\n", "l#.push(x);\n", "};\nf();")},
		{Name: "lambdas that call lambdas", Small: 100, body: text("List<int> l;\nlet f0 = [&]() => { l.push(x); };\n", "let f# = [&]() => { f@(); };\n", "f#();")},
		{
			Name: "temporaries and errors", Small: 150, declare: text(owned + "int id(Guard g) throws int { try fail(g.id == 0); return g.id; }"),
			body: text("do { x = x", " + (try id(Guard(x - #)))", "; } catch (e : int) { return e; }"),
		},
		{
			Name: "values passed up interfaces", Small: 50, body: text("I# v = S(x); if (x > 2) v = U(x); x = g#(v);"),
			declare: text("interface I0 { int get(); }\nint g0(I0 v) { return v.get(); }\n", "interface I# : I@ {}\nint g#(I# v) { return g@(v) * v.get(); }\n",
				"struct S : I# { int a; int get() { return a; } }\nstruct U : I# { int a; int get() { return a + 1; } }"),
		},
		{Name: "cases with cleanups", Small: 500, body: text("switch (x) {\n", "case #: let g# = Guard(#); if (x == #) return 0; x++;\n", "}")},
		{Name: "assignments in branches", Small: 1000, body: text("var g = Guard(0);\n", "if (x == #) consume(g);\ng = Guard(#);\n")},
		{Name: "labelled exits", Small: 25, body: text("", "l#: for (int i = 0; i < x; i++) {\nlet g# = Guard(#);\n", "", "if (x == #) break l#;\n", "", "}\n")},
		{
			Name: "owned arguments", Small: 200, declare: text(owned+"void f(int x", ", inout List<int> a#, List<int> b#", ") {\n", "if (x == #) return;\na# = b#;\n", "}"),
			body: text("", "List<int> a#, b#;\n", "f(x", ", a#, b#", ");"),
		},
	}
	for i := range shapes {
		if shapes[i].declare == nil {
			shapes[i].declare = text(owned)
		}
	}
	return shapes
}
