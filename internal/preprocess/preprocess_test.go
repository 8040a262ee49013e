package preprocess

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
)

// newLoader serves main as main.slang, among some headers.
func newLoader(main string) *Loader {
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"main.slang":   main,
		"plain.h":      "plain",
		"once.h":       "#pragma once\nonce",
		"guarded.h":    "#ifndef G\n#define G\n#if 1\n#include \"guarded.h\"\n#endif\nguarded\n#endif",
		"branches.h":   "#ifndef B\n#define B\nfirst\n#else\nagain\n#endif",
		"cycle.h":      "#include \"cycle.h\"",
		"open.h":       "#if 1",
		"quiet.h":      "#pragma warning(disable: 15901)",
		"warns.h":      "#warning",
		"wide.h":       "\xFF\xFEw\x00\r\x00\n\x00",
		"sub/a.h":      "#include \"plain.h\"\n#include \"../once.h\"\n__FILE__",
		"sub/plain.h":  "beside",
		"path/plain.h": "searched",
		"path/far.h":   "far",
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return &Loader{Files: &source.Set{}, Sink: &diag.Sink{}, FS: files, SearchPaths: []string{"path"}}
}

// output returns the tokens of main.slang, then each diagnostic as "line:code".
func output(l *Loader) string {
	tokens, _ := l.Preprocess("main.slang", source.Span{})
	var words []string
	for _, t := range tokens {
		if t.Text != "" {
			words = append(words, t.Text)
		}
	}
	for _, d := range l.Sink.Diagnostics() {
		words = append(words, fmt.Sprintf("%d:%c%d", l.Files.Locate(d.Span.Start).Line, d.Severity.String()[0], d.Code))
	}
	return strings.Join(words, " ")
}

// In these cases a '¶' is a line break.
const (
	macroCases = `
		#define A B 1¶#define B A 2¶A B ==> A 2 1 B 1 2
		#define F(x) [x]¶F F¶(F(1)) F((a, b)) F() ==> F [ [ 1 ] ] [ ( a , b ) ] [ ]
		#define F (x)¶F(1) ==> ( x ) ( 1 )
		#define F(x) x G¶#define G(x) F(x)¶F(1)(2)(3) ==> 1 2 G ( 3 )
		#define I(x) x¶#define R I(R) 1¶I(R) ==> R 1
		#define L(f) f(1) f(2)¶#define M(x) x;¶L(M) ==> 1 ; 2 ;
		#define S(x) #x¶#define T(x) S(x)¶#define N 4¶S(N) T(a+N  "\n") S() ==> "N" "a+4 \"\\n\"" ""
		#define C(a, b, c) a##b##c¶#define xy 1¶#define x 2¶C(x,y,) C(,,) C(,x,) C(a b,,c d) C(<,<,=) ==> 1 2 a bc d <<=
		#define V(a, ...) f(a, ## __VA_ARGS__) #__VA_ARGS__¶V(1) V(1, 2, 3) ==> f ( 1 ) "" f ( 1 , 2 , 3 ) "2, 3"
		#define V(rest...) rest¶#define E() e¶V(1, 2) V() E() ==> 1 , 2 e
		#define F(a, b) a b¶F(1,¶#if 0¶2¶#else¶__LINE__¶#endif¶) ==> 1 2
		#define A 1 \¶ 2¶#define A 1 2¶A¶#undef A¶A ==> 1 2 A
		__SLANG__ __LINE__ __FILE__ ==> 1 1 "main.slang"
		#line 10 "a\b"¶__LINE__ __FILE__¶#line 20¶__FILE__¶#line default¶__LINE__ ==> 10 "a\\b" "a\\b" 6
		#define F(a) a¶F(1, 2) x ==> x 2:e15501
		#define F(a) a¶F(1¶ ==> 2:e15502
		#define P(a, b) a##b¶P(+, -) ==> + - 1:w15503
		#define A 1¶#define A 2¶#define __LINE__ 3¶#undef B ==> 2:w15400 3:w15404 4:w15401
		#define¶#define F(a b)¶#define G(a, a)¶#define H(..., a)¶#define I(1) ==> 1:e15102 2:e15403 3:e15408 4:e15409 5:e15403
		#define A ## a¶#define B a ##¶#define C(a) #b ==> 1:e15405 2:e15406 3:e15407`
	conditionalCases = `
		#if 0¶a¶#elif 1¶b¶#elif 1/0¶c¶#else¶d¶#endif ==> b
		#if 0¶#if 1¶a¶#else¶b¶#endif junk¶#bogus ' §¶#else¶c¶#endif ==> c
		#define A¶#ifdef A¶a¶#endif¶#ifndef A¶b¶#endif¶# ==> a
		#define F(x) x * 2¶#if F(1 + 2) == 5 && -7 / 2 == -3 && (1 << 4 | ~-2) == 17 && 'a' >= 97¶a¶#endif ==> a
		#define A B¶#if defined A && defined(A) && !defined(B) && !__has_feature(x)¶a¶#endif ==> a
		#if defined(X) && X / 0 || (0 ? Y : 1)¶a¶#endif ==> a
		#if 0x7FFFFFFF + 1 < 0¶a¶#endif ==> a
		#if X¶#elif¶a¶#endif ==> a 1:w15205 2:w15204
		#if 1 % 0¶#elif (1¶#elif 1 +¶#elif defined(¶#elif 1 2¶#elif 1.0¶#endif ==> 1:e15202 2:e15200 3:e15201 4:e15203 5:e15103 6:e15201
		#endif¶#if 1¶#else¶#else¶#endif x¶#ifdef¶ ==> 1:e15001 4:e15002 5:e15103 6:e15102 7:e15000`
	includeCases = `
		#include "plain.h"¶#include <plain.h>¶#include "far.h"¶#include "plain.h" ==> plain searched far plain
		#include "sub\a.h"¶#include "./once.h" ==> beside once "sub/a.h"
		#define H "wide.h"¶#include H ==> w
		#include "guarded.h"¶#include "guarded.h"¶#include "branches.h"¶#include "branches.h" ==> guarded first again
		#include "cycle.h" ==> 1:e15302
		#include "open.h"¶#endif ==> 1:e15000 2:e15001
		a¶#include "sub"¶#include ==> 2:e15300 3:e15102
		#define F(x)¶F(¶#include "plain.h"¶) ==> 3:e15502`
	directiveCases = `
		#error don't¶#warning w¶#defin¶#1 ==> 1:e15900 2:w15901 3:e15101 4:e15100
		#pragma¶#pragma other¶#extension a : b ==> 1:e15600 2:w15601
		#language glsl¶#language 1999¶#language slang¶#version ==> 1:e15208 2:e15207 3:e15206 4:e15206
		#define A /* ==> 1:e10011
		#pragma warning(push)¶#include "quiet.h"¶#warning¶#include "warns.h"¶#pragma warning(pop)¶#warning ==> 6:w15901
		#define ID 15901¶#pragma warning(disable: 1 ID; error: ID)¶#warning¶#pragma warning(default: ID)¶#warning ==> 3:e15901 5:w15901
		#pragma warning(once: 15901)¶#warning¶#warning ==> 2:w15901
		#pragma warning(pop)¶#pragma warning(mute: 1)¶#pragma warning x¶#pragma warning(push)¶#pragma warning(suppress: 1) ==> 1:w15611 2:w15613 3:e15102 5:w15614 4:w15612`
)

func eachCase(visit func(text, want string)) {
	for line := range strings.Lines((macroCases + conditionalCases + includeCases + directiveCases)[1:]) {
		text, want, _ := strings.Cut(strings.TrimSpace(line), " ==> ")
		visit(strings.ReplaceAll(text, "¶", "\n"), want)
	}
}

func TestPreprocess(t *testing.T) {
	eachCase(func(text, want string) {
		if got := output(newLoader(text)); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	})
}

func TestDefinesDoNotLeakBetweenFiles(t *testing.T) {
	l := newLoader("A B F(2) C\n#define C 3\n#undef A")
	l.Defines = []Define{{"A", "1"}, {"B", ""}, {"F(x)", "x x"}}
	for range 2 {
		if got := output(l); got != "1 2 2 C" {
			t.Errorf("got %s", got)
		}
	}
}

func TestVersion(t *testing.T) {
	for text, want := range map[string]syntax.Version{
		"": syntax.Version2025, "#lang 202c": syntax.VersionNext, "#language slang legacy": syntax.VersionLegacy,
	} {
		l := newLoader(text)
		l.Version = syntax.Version2025
		if got := l.Parse("main.slang", source.Span{}).Version; got != want {
			t.Errorf("%q: got %d, want %d", text, got, want)
		}
	}
}

func TestLaterWarningsFollowPragmasByPosition(t *testing.T) {
	l := newLoader("let a = 01;\n#pragma warning(suppress: 10002)\n\nlet b = 01;\nlet c = 01;\n#pragma warning(disable: 10002)\nlet d = 01;")
	l.Parse("main.slang", source.Span{})
	other := l.Files.Add("other", "\n\n\n\n\n\n\n\n")
	l.Sink.Warnf(diag.OctalLiteral, source.Span{Start: other.End()}, "in a file without pragmas")
	var lines []int
	for _, d := range l.Sink.Diagnostics() {
		lines = append(lines, l.Files.Locate(d.Span.Start).Line)
	}
	if fmt.Sprint(lines) != "[1 5 9]" {
		t.Errorf("warnings on lines %v, want 1, 5 and 9", lines)
	}
}

func TestMissingFile(t *testing.T) {
	l := newLoader("")
	if l.Parse("absent.slang", source.Span{}) != nil || l.Sink.Diagnostics()[0].Code != diag.CannotOpenFile {
		t.Errorf("got %v", l.Sink.Diagnostics())
	}
}

func TestFindGivesOnePathToAFile(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "a.slang"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Link(filepath.Join(dir, "a.slang"), filepath.Join(dir, "b.slang")); err != nil {
		t.Fatal(err)
	}
	l := &Loader{FS: os.DirFS(dir)}
	for _, name := range []string{"a.slang", "b.slang", `x\..\a.slang`} {
		if got, ok := l.Find(name, "main.slang"); !ok || got != "a.slang" {
			t.Errorf("Find(%q) = %q, %t", name, got, ok)
		}
	}
}

func TestLimits(t *testing.T) {
	doubling := func(format string) (text string) {
		for i := range 60 {
			text += fmt.Sprintf(format, i, i+1) + "\n"
		}
		return text
	}
	nested := func(open, middle string, n int) string {
		return strings.Repeat(open, n) + middle + strings.Repeat(")", n)
	}
	for name, c := range map[string]struct {
		text    string
		refused bool
	}{
		"tokens":           {doubling("#define A%d A%[2]d A%[2]d") + "A0", true},
		"nothing":          {doubling("#define A%d A%[2]d A%[2]d") + "#define A60\nA0", true},
		"pasting":          {"#define P(a) a##a\n#define Q(a) P(a)\n" + nested("Q(", "a", 60), true},
		"stringizing":      {"#define S(a) #a\n#define Q(a) S(a)\n" + nested("Q(", "a", 60), true},
		"includes":         {`#include "0"`, true},
		"deep arguments":   {"#define F(a) a\n" + nested("F(", "a", 50_000), true},
		"deep condition":   {"#if " + nested("(", "1", 50_000) + "\n#endif", true},
		"nested arguments": {"#define F(a) a\n" + nested("F(", "a", 500), false},
		"nested condition": {"#if " + nested("-(", "1", 500) + "\n#endif", false},
		"many includes":    {strings.Repeat("#include \"plain.h\"\n", 100_000), false},
	} {
		l := newLoader(c.text)
		files := l.FS.(fstest.MapFS)
		for i := range 60 {
			files[fmt.Sprint(i)] = &fstest.MapFile{Data: fmt.Appendf(nil, "#include \"%d\"\n#include \"%[1]d\"", i+1)}
		}
		files["60"] = &fstest.MapFile{}
		l.Preprocess("main.slang", source.Span{})
		list := l.Sink.Diagnostics()
		if refused := len(list) == 1 && list[0].Code == diag.LimitExceeded; refused != c.refused || !refused && len(list) > 0 {
			t.Errorf("%s: got %d diagnostics; want a refusal: %t", name, len(list), c.refused)
		}
	}
}

func FuzzParse(f *testing.F) {
	eachCase(func(text, _ string) { f.Add(text) })
	f.Fuzz(func(t *testing.T, text string) {
		l := newLoader(text)
		if l.Parse("main.slang", source.Span{}) == nil && l.Sink.Errors() == 0 {
			t.Error("no tree and no error")
		}
		for _, d := range l.Sink.Diagnostics() {
			if !strings.Contains(diag.Printer{Files: l.Files}.Format(d), " --> ") {
				t.Errorf("%q has no place", d.Message)
			}
		}
	})
}

func BenchmarkPreprocess(b *testing.B) {
	code := strings.Repeat("float3 shade(float3 n, float3 l) { return SCALE(max(dot(n, l), 0.0)) * albedo; }\n", 500)
	for name, text := range map[string]string{"plain": code, "macros": "#define SCALE(x) ((x) * 0.5)\n" + code} {
		b.Run(name, func(b *testing.B) {
			l := newLoader(text)
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			for b.Loop() {
				l.Files = &source.Set{}
				l.Preprocess("main.slang", source.Span{})
			}
		})
	}
}
