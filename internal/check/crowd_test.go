package check

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/slango-lang/slango/internal/diag"
)

const sortsOfTypes = `import std;
interface I {}
struct Base : I { int a; }
struct Derived : Base {}
struct Box<T> { T held; }
struct FromBase { __implicit_conversion __init(Base b) {} }
struct FromNumber { __implicit_conversion __init(int n) {} }
struct FromAny { __implicit_conversion __init<T>(T t) {} }
struct Extended<T> {}
extension Extended<int> { __implicit_conversion __init(Box<int> b) {} }
class Object {}
enum E { A }
enum F { A }
extension F : I {}
extension<T : IInteger> Box<T> : I {}
extension float3 : I {}
extension float : I {}
interface J : I {}
interface K {}
extension<T : I> T : K {}
struct Pair<A, B> {}
struct Inherited : Pair<int, Base> {}
struct FromPointer { __implicit_conversion __init(Base* b) {} }
`

func messages(text string) (list []string) {
	for _, d := range load(text).config.Sink.Diagnostics() {
		if d.Severity == diag.Error {
			list = append(list, d.Message)
		}
	}
	return list
}

// Each call has its argument's overload, or else an error that names the argument's type.
func TestCrowdsHideNoOverload(t *testing.T) {
	all := []string{
		"int", "float", "bool", "float3", "int2x2", "E", "F", "I", "Base", "Derived", "Box<int>", "Box<float>", "FromBase", "FromNumber", "FromAny",
		"Extended<int>", "Object", "int[2]", "int[3]", "int*", "Base*", "void*", "String", "NativeString", "List<int>", "Span<int>", "Optional<Base>",
		"Tuple<int, int>", "ConstantBuffer<Base>", "Texture2D", "DescriptorHandle<Texture2D>", "uint2", "uint64_t",
		"J", "K", "Base[2]", "Base[]", "List<Base>", "Optional<Derived>", "Optional<FromBase>", "Optional<Optional<Base>>", "Tuple<int, Derived>",
		"Tuple<float, FromBase>", "Pair<int, Base>", "Pair<int, Box<int>>", "Inherited", "FromPointer", "ConstantBuffer<Derived>", "Optional<K>",
	}
	var calls strings.Builder
	for i, arg := range all {
		fmt.Fprintf(&calls, "void call%d(%s x) { f(x); }\n", i, arg)
	}
	for i, arg := range []string{"U", "Optional<U>", "Pair<U, Base>", "U[2]", "vector<U, 3>"} {
		fmt.Fprintf(&calls, "void generic%d<U : J>(%s x) { f(x); }\n", i, arg)
	}
	calls.WriteString("void literals() { f(none); f(nullptr); f(\"text\"); f(); }\n")
	generics := map[string]string{"T": "<T : I>", "Optional<T>": "<T : K>", "T ": "<T : I & IFloat>", "expand each T": "<each T>"}
	for i, param := range append(all, "int[]", "Box<T>", "Extended<T>", "vector<T, 3>", "T[2]", "Span<T>", "Pair<T, Base>", "Pair<T, Box<T>>", "T", "T ", "Optional<T>", "expand each T") {
		generic := ""
		if i >= len(all) {
			generic = cmp.Or(generics[param], "<T = int>")
		}
		among := func(others int) []string {
			text := sortsOfTypes + calls.String()
			for i := range others {
				text += fmt.Sprintf("struct S%d {}\nvoid f%s(S%[1]d s) {}\n", i, generic)
			}
			return messages(text + fmt.Sprintf("void f%s(%s p) {}", generic, param))
		}
		few, many := among(3), among(2*maxUncrowded)
		if !slices.Equal(few, many) || len(few) == strings.Count(calls.String(), " f(") {
			t.Errorf("f(%s) among few gives\n%s\nbut among many\n%s", param, strings.Join(few, "\n"), strings.Join(many, "\n"))
		}
	}
}

func TestCrowdsHideNoExtension(t *testing.T) {
	var calls strings.Builder
	for i, receiver := range []string{"int", "float3", "F", "Base", "Derived", "Box<int>", "Box<float>", "J", "K", "U", "Pair<U, Base>", "Pair<int, Box<int>>", "Inherited"} {
		fmt.Fprintf(&calls, "void call%d<U : J>(%s x) { x.m(); }\n", i, receiver)
	}
	for _, extension := range []string{"<T : I> T", "<T : J> T", "<T : K> T", "<T : IInteger> T", "<T> Pair<T, Base>", "<T> Pair<T, Box<T>>", "<T : I> Pair<T, Base>"} {
		among := func(others int) []string {
			text := sortsOfTypes + calls.String()
			for i := range others {
				text += fmt.Sprintf("interface I%d {}\nextension<T : I%[1]d> T { void m() {} }\nextension<T> Pair<T, I%[1]d> { void m() {} }\n", i)
			}
			return messages(text + "extension" + extension + " { void m() {} }")
		}
		if few, many := among(3), among(2*maxUncrowded); !slices.Equal(few, many) {
			t.Errorf("extension%s among few gives\n%s\nbut among many\n%s", extension, strings.Join(few, "\n"), strings.Join(many, "\n"))
		}
	}
}

func TestUsingNamesItsTargetThroughEarlierOnes(t *testing.T) {
	const spaces = "namespace a { namespace b { void f() {} } }\nvoid g() { f(); }\n"
	requireClean(t, load(spaces+"using namespace a; using namespace b;"))
	if got := messages(spaces + "using namespace b; using namespace a;"); !slices.Contains(got, "undefined identifier 'b'") {
		t.Errorf("a later 'using' gives %q", got)
	}
}

func TestManyTies(t *testing.T) {
	var text strings.Builder
	for i := range 2 * maxTriedFreely {
		fmt.Fprintf(&text, "namespace n%d { void f(int a) {} } using namespace n%[1]d;\n", i)
	}
	text.WriteString("void g() { f(1); }\n")
	const best = "namespace %s { [OverloadRank(1)] void f(int a) {} } using namespace %[1]s;\n"
	one := text.String() + fmt.Sprintf(best, "a")
	requireClean(t, load(one))
	for _, text := range []string{text.String(), one + fmt.Sprintf(best, "b")} {
		if got := messages(text); len(got) != 1 || !strings.Contains(got[0], "ambiguous") {
			t.Errorf("a tie gives %q", got)
		}
	}
}

func TestOverridesAmongManyDefaults(t *testing.T) {
	const conformers = "struct A : I { void m1() {} }\nstruct B : I {}\nextension B { void m2() {} }\nstruct C { void m0() {} }\nstruct D : C, I {}\n"
	among := func(defaults int) []string {
		text := conformers + "interface I {\n"
		for i := range defaults {
			text += fmt.Sprintf("void m%d() {}\n", i)
		}
		return messages(text + "void needed(); }")
	}
	if few, many := among(3), among(2*maxUncrowded); !slices.Equal(few, many) || len(few) == 0 {
		t.Errorf("few defaults give %q, and many %q", few, many)
	}
}
