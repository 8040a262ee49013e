package ctext

import (
	"slices"
	"testing"
)

func TestOtherLanguage(t *testing.T) {
	for text, want := range map[string]string{
		"static_cast<int>($0)":        "C++",
		"std::abs($0)":                "C++",
		"#include <string>":           "C++",
		"template <class T> T f(T x)": "C++",
		`extern "C" int f(void);`:     "C++",
		"new Thing()":                 "C++",
		"ret $0":                      "LLVM IR",
		"call void @llvm.memset($0)":  "LLVM IR",
		"%result = add i32 $0, $1":    "LLVM IR",
		"call void $_0($1)\nret void": "LLVM IR",

		"#include <sys/stat.h>":                      "",
		`puts("a@b std::x") /* template<T> */`:       "",
		"$0 % $1 == 0 ? ret : call($1)":              "",
		`__asm__ volatile("" ::: "memory")`:          "",
		"int new = 1, class = '@';":                  "",
		"#ifdef __cplusplus\nextern \"C\" {\n#endif": "",
		`"unclosed /*`:                               "",
	} {
		if got, sign := OtherLanguage(text); got != want {
			t.Errorf("%q is %q by %q, want %q", text, got, sign, want)
		}
	}
}

func TestPieces(t *testing.T) {
	got := slices.Collect(Pieces("($TR)f($*1, $T0$12)$"))
	want := []Piece{
		{Literal, 0, "("}, {ResultType, 0, "$TR"}, {Literal, 0, ")f("}, {Rest, 1, "$*1"}, {Literal, 0, ", "},
		{ArgumentType, 0, "$T0"}, {Argument, 12, "$12"}, {Literal, 0, ")"}, {Unknown, 0, "$"},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
