package preprocess

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
)

// randomMacros writes macros that call, paste, stringize and leave parentheses open, and a use of them.
func randomMacros(r *rand.Rand) string {
	pick := func(words string) string {
		list := strings.Fields(words)
		return list[r.IntN(len(list))] + [...]string{"", " ", " ", " "}[r.IntN(4)]
	}
	var tokens func(words string, depth int) string
	tokens = func(words string, depth int) (text string) {
		for range 1 + r.IntN(3) {
			if depth == 0 || r.IntN(3) == 0 {
				text += pick(words)
			} else {
				text += " " + pick("F G V V +") + "(" + tokens(words, depth-1) + ")"
			}
		}
		return text
	}
	const plain = "F G V A B 1 + + + ()"
	return fmt.Sprintf("#define A %s\n#define B %s\n#define F(x) %s\n#define G(x) %s\n#define V(x...) %s\n%s ) )\n",
		tokens(plain+" V( ,", 0), tokens(plain+" )", 1), tokens(plain+" x x x x x (x,x)", 1), tokens(plain+" x x x #x x##1 a##x", 1),
		tokens(plain+" x x x x ,", 1), tokens(plain, 4))
}

func TestBundlesChangeNothing(t *testing.T) {
	defer func(usual int) { minBundled = usual }(minBundled)
	r := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		text := randomMacros(r)
		expand := func(shortest int) string {
			minBundled = shortest
			loader := Loader{Files: new(source.Set), Sink: new(diag.Sink), FS: fstest.MapFS{"a": {Data: []byte(text)}}}
			tokens, _ := loader.Preprocess("a", source.Span{})
			return fmt.Sprint(tokens, loader.Sink.Errors())
		}
		if want, got := expand(1<<30), expand(1); got != want {
			t.Fatalf("%s\ngives %s\nand not %s", text, got, want)
		}
	}
}
