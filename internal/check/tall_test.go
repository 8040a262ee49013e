package check

import (
	"fmt"
	"slices"
	"testing"
)

// Top inherits Root by way of a chain, whose length must change nothing.
func TestTallInterfacesHideNothing(t *testing.T) {
	const program = `
interface Root<T> : IComparable { associatedtype Part : IInteger; T get(); Part part(); int twice() { return 2; } }
interface Side { int side(); }
interface Top : Link<float>, Side {}
interface Other {}
interface Same : Top { associatedtype Alike; __constraint Alike == Part; }
int alike<T : Same>(T t, T.Alike a) { return a.toInt(); }
struct Whole : Top {
    typealias Part = int;
    float get() { return 1; } int part() { return 1; } int side() { return 1; }
    bool equals(Whole w) { return true; } bool lessThan(Whole w) { return true; } bool lessThanOrEquals(Whole w) { return true; }
}
struct Hollow {}
extension Hollow : Top {}
T root<T, U : Root<T>>(U u) { return u.get(); }
void other<T : Other>(T t) {}
void wrong<T : Root<int>>(T t) {}
float use<T : Top>(T t) { other(t); wrong(t); t.gte(); return t < t ? root(t) : t.part().toInt() + t.twice() + t.side(); }
float maybe<T>(T t) where optional T : Top { return t.get(); }
float dynamic(Top t) { Root<float> r = t; Other o = t; return use(Whole()) + Whole().twice() + Hollow().twice() + t.get(); }
`
	among := func(links int) []string {
		text := "interface L0<T> : Root<T> {}\n"
		for i := range links {
			text += fmt.Sprintf("interface L%d<T> : L%d<T> {}\n", i+1, i)
		}
		return messages(text + fmt.Sprintf("interface Link<T> : L%d<T> {}", links) + program)
	}
	if short, tall := among(1), among(3*maxShortHeight); !slices.Equal(short, tall) || len(short) != 6 {
		t.Errorf("a short chain gives %q, and a tall one %q", short, tall)
	}
}
