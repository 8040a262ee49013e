package diag

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/slango-lang/slango/internal/source"
)

func spanOf(f *source.File, text string) source.Span {
	start := f.Base + source.Pos(strings.Index(f.Text, text))
	return source.Span{Start: start, End: start + source.Pos(len(text))}
}

func TestPrint(t *testing.T) {
	var files source.Set
	var sink Sink
	f := files.Add("a.slang", "int count;"+strings.Repeat("\n", 9)+"\treturn cuont +\n1;")
	sink.Errorf(30015, spanOf(f, "cuont +\n1"), "undefined identifier 'cuont'").
		Notef(spanOf(f, "count"), "a similar name").Notef(source.Span{}, "a remark").Helpf("did you mean 'count'?")
	sink.Warnf(2, source.Span{Start: f.Base}, "earlier in the file")
	sink.Errorf(1, source.Span{}, "nowhere")
	var out strings.Builder
	if err := (Printer{Files: &files}).Print(&out, &sink); err != nil {
		t.Fatal(err)
	}
	want := `warning[E00002]: earlier in the file
 --> a.slang:1:1
  |
1 | int count;
  | ^

error[E30015]: undefined identifier 'cuont'
 --> a.slang:10:9
   |
10 |     return cuont +
   |            ^^^^^^^
note: a similar name
 --> a.slang:1:5
   |
 1 | int count;
   |     ^^^^^
   = note: a remark
   = help: did you mean 'count'?

error[E00001]: nowhere

`
	if diff := cmp.Diff(want, out.String()); diff != "" {
		t.Error(diff)
	}
}

func TestColor(t *testing.T) {
	d := &Diagnostic{Severity: Error, Code: 1, Message: "a \x1b[2J name"}
	got := Printer{Files: &source.Set{}, Color: true}.Format(d)
	if want := "\x1b[1;31merror[E00001]\x1b[0m\x1b[1m: a ␛[2J name\x1b[0m\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestExcerpt(t *testing.T) {
	long := strings.Repeat("é", 200)
	for _, c := range []struct {
		line, marked string
		want         excerpt
	}{
		{"漢字 = 変数;", "変数", excerpt{"漢字 = 変数;", 7, 4}},
		{"e\u0301 x", "x", excerpt{"e\u0301 x", 2, 1}},
		{"\x00\xFF\u202E x", "x", excerpt{"␀\uFFFD\uFFFD x", 4, 1}},
		{long + "x" + long, "x", excerpt{"..." + long[:60] + "x" + long[:98] + "...", 33, 1}},
	} {
		start := strings.Index(c.line, c.marked)
		if got := excerptOf(c.line, start, start+len(c.marked)); got != c.want {
			t.Errorf("%q: got %+v, want %+v", c.line, got, c.want)
		}
	}
}

func FuzzFormat(f *testing.F) {
	f.Add("a\tb\n漢\x1b", uint16(3), uint16(90))
	f.Add(strings.Repeat("\x80", 400), uint16(200), uint16(1))
	f.Fuzz(func(t *testing.T, text string, start, end uint16) {
		var files source.Set
		files.Add("f", text)
		got := Printer{Files: &files}.Format(&Diagnostic{Span: source.Span{Start: source.Pos(start), End: source.Pos(end)}})
		if !utf8.ValidString(got) || strings.ContainsAny(got, "\x1b\r\t") || len(got) > 16*maxExcerpt {
			t.Errorf("unfit for a terminal: %q", got)
		}
	})
}
