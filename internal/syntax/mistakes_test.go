package syntax

import (
	"strings"
	"testing"
)

func TestCommonMistakesGetOneErrorWithHelp(t *testing.T) {
	for text, help := range map[string]string{
		"struct S { ~S() {} int a; }":                        "'__deinit()",
		"struct S { S(int a) { b = a; } int b; }":            "'__init(...)'",
		"struct S { init() throws E {} }":                    "'__init(...)'",
		"struct S { void __deinit() {} }":                    "start the declaration with '__deinit'",
		"struct S { func __copy(o: S) {} }":                  "start the declaration with '__copy'",
		"template<typename U> U h(U u) { return u; }":        "after the name",
		"void h() { for (int x : v) { a = x; } a = 1; }":     "for (let x in items)",
		"void h() { for (const auto& x : f(a)) a = x; }":     "for (let x in items)",
		"void h() { for (x in v) a = x; }":                   "for (let x in items)",
		"void h() { for (G<int> x in v) a = x; }":            "for (let x in items)",
		"void h() { a = 1； }":                                "looks like ';'",
		"void h() { a = b − c; }":                            "looks like '-'",
		"void h() { f(“a); }":                                `looks like '"'`,
		"void h() { for (var i: int = 0; i < a; i++) {} }":   "",
		"void h() { for (var i: int; a ? b : c; i++) {} }":   "",
		"int (größe), Ａ１; void h(int (x)) { template < a; }": "",
	} {
		list := parse(text, VersionLegacy).sink.Diagnostics()
		switch {
		case help == "" && len(list) == 0:
		case help == "" || len(list) != 1:
			t.Errorf("%s: %d diagnostics", text, len(list))
		case !strings.Contains(list[0].Help, help):
			t.Errorf("%s: the help is %q, want it to hold %q", text, list[0].Help, help)
		}
	}
}

func TestIndentationFindsTheOpenBrace(t *testing.T) {
	r := parse(`struct S {
	void h() {
		if (a &&
			b) {
		}
		while (a) {
			if (b) {
				f();
		}
	}
}`, VersionLegacy)
	list := r.sink.Diagnostics()
	if len(list) != 1 {
		t.Fatalf("got %v, want one error", r.reports())
	}
	notes := list[0].Notes
	if line := r.files.Locate(notes[len(notes)-1].Span.Start).Line; line != 7 {
		t.Errorf("the last note is on line %d, want 7", line)
	}
}
