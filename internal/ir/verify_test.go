package ir

import (
	"strings"
	"testing"
)

func inFunction(body string) string {
	return "struct $R owned { n: int }\nfunc @fails() throws int\n" +
		"func @f(%n: int, %x: float, %c: bool, inout %r: *$R) {\n" + strings.ReplaceAll(body, ";", "\n") + "\n}"
}

var invalidBodies = []struct{ body, want string }{
	{"%0: int = neg %n", "a region does not end in a terminator"},
	{"return; return", "a terminator is not last"},
	{"%0: int = add %n, %x; return", "func @f: %0: int = add %n, %x: the operation does not apply to (int, float)"},
	{"%0: int = lt %n, %n; return", "the type should be bool"},
	{"%0: float = shl %x, %x; return", "does not apply"},
	{"%0: int = math sqrt %n; return", "does not apply"},
	{"%0: int = add %n; return", "expected 2 operands"},
	{"%0: *int = convert %n; return", "does not apply"},
	{"%0: double = bitcast %x; return", "does not apply"},
	{"%0: $R = make %x; return", "does not apply"},
	{"%0: $R = load %r; return", "does not apply"},
	{"%0: $R = zero; return", "does not apply"},
	{"%0: *int = field 1 %r; return", "does not apply"},
	{"%0: *int = payload 0 %r; return", "does not apply"},
	{"%0: *int = contents 0 %n; return", "does not apply"},
	{"%0: uint = length %n; return", "does not apply"},
	{"asm (62 value 1) %n; return", "does not apply"},
	{"call @fails; return", "does not apply"},
	{"runtime deallocate %n; return", "does not apply"},
	{"block ^b {; %0: int = const 1; exit ^b; }; %1: int = neg %0; return", "operand 0 is not a value in scope"},
	{"block ^b {; exit ^b; }; exit ^b", "the target does not enclose it"},
	{"block ^b {; continue ^b; }; return", "the target is not a loop"},
	{"%0: int = block ^b {; exit ^b %x; }; return", "the operands do not match the target"},
	{"loop ^l %n {; continue ^l; }; return", "the parameters of a region do not match"},
	{"if %n {; return; } else {; return; }; return", "the condition is not a bool"},
	{"if %c {; return; }; return", "expected 2 regions"},
	{"switch %n case 1 {; return; } case 1 {; return; }; return", "a case is repeated"},
	{"defer {; return; }; return", "it leaves a defer"},
	{"block ^b {; defer {; exit ^b; }; exit ^b; }; return", "it leaves a defer"},
	{"return %n", "do not match the signature"},
	{"throw %n", "do not match the signature"},
}

func TestVerifyRejects(t *testing.T) {
	check := func(m *Module, want string) {
		t.Helper()
		if err := Verify(m); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q for\n%s", err, want, m)
		}
	}
	for _, c := range invalidBodies {
		check(mustParse(t, inFunction(c.body)), c.want)
	}
	for text, want := range map[string]string{
		"func @f(%p: *int) expanded {\ndrop %p\nreturn\n}":           "not allowed in expanded code",
		"func @f(%p: *int) legal {\n%0: int = take %p\nreturn\n}":    "not allowed in legal code",
		"func @f(%x: float) legal {\nprintf \"%f\" %x\nreturn\n}":    "does not apply",
		"func @f() throws int legal":                                 "legal code cannot throw",
		"func @f(inout int)":                                         "parameter 0 cannot have type int",
		"entry @f\nfunc @f()":                                        "the entry is not",
		"struct $R owned destroy @f {}\nfunc @f(inout *$R) -> float": "destroy is not",
	} {
		check(mustParse(t, text), want)
	}

	m := mustParse(t, inFunction("%0: int = neg %n; return"))
	m.Funcs[1].Body.Insts[0].ID = 0
	check(m, "used twice")
}
