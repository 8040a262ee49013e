package check

import (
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
	}
	var calls strings.Builder
	for i, arg := range all {
		fmt.Fprintf(&calls, "void call%d(%s x) { f(x); }\n", i, arg)
	}
	for i, param := range append(all, "int[]", "Box<T>", "Extended<T>", "vector<T, 3>", "T[2]", "Span<T>", "T") {
		generic := ""
		if i >= len(all) {
			generic = "<T = int>"
		}
		if param == "T" {
			generic = "<T : I>"
		}
		among := func(others int) []string {
			text := sortsOfTypes + calls.String()
			for i := range others {
				text += fmt.Sprintf("struct S%d {}\nvoid f%s(S%[1]d s) {}\n", i, generic)
			}
			return messages(text + fmt.Sprintf("void f%s(%s p) {}", generic, param))
		}
		few, many := among(3), among(2*maxUncrowded)
		if !slices.Equal(few, many) || len(few) == len(all) {
			t.Errorf("f(%s) among few gives\n%s\nbut among many\n%s", param, strings.Join(few, "\n"), strings.Join(many, "\n"))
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
