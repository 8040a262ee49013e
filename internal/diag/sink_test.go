package diag

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/slango-lang/slango/internal/source"
)

func at(p source.Pos) source.Span { return source.Span{Start: p, End: p + 1} }

func summary(s *Sink) string {
	var lines []string
	for _, d := range s.Diagnostics() {
		lines = append(lines, fmt.Sprintf("%s %d@%d", d.Severity, d.Code, d.Span.Start))
	}
	return strings.Join(lines, ", ")
}

func TestRepeatsAreDroppedButCounted(t *testing.T) {
	var s Sink
	s.Errorf(1, at(5), "first")
	s.Errorf(1, at(5), "again").Notef(at(6), "a note on what was dropped")
	s.Errorf(2, at(5), "another code")
	s.Errorf(3, source.Span{}, "one file")
	s.Errorf(3, source.Span{}, "another file")
	if got, want := summary(&s), "error 1@5, error 2@5, error 3@0, error 3@0"; got != want || s.Errors() != 5 {
		t.Errorf("got %s and a count of %d, want %s and 5", got, s.Errors(), want)
	}
}

func TestWarningsDoNotCrowdOutErrors(t *testing.T) {
	var s Sink
	for p := range source.Pos(2 * MaxKept) {
		s.Warnf(1, at(p+1), "warning")
	}
	s.Errorf(2, at(1), "error")
	if n := len(s.Diagnostics()); n != MaxKept+1 || !s.Truncated(Warning) || s.Truncated(Error) {
		t.Errorf("kept %d diagnostics, want %d warnings and the error", n, MaxKept)
	}
}

func TestPolicy(t *testing.T) {
	s := Sink{WarningsAsErrors: true}
	s.Warnings = s.Warnings.With(1, Disable).With(2, Once)
	var pragma *Policy
	s.SetPolicyFrom(20, nil)
	s.SetPolicyFrom(10, pragma.With(1, Promote).With(3, Disable))
	for _, p := range []source.Pos{9, 10, 20} {
		for code := Code(1); code <= 3; code++ {
			s.Warnf(code, at(p), "warning")
		}
	}
	if got, want := summary(&s), "warning 2@9, error 3@9, error 1@10, error 3@20"; got != want || s.Errors() != 3 {
		t.Errorf("got %s and a count of %d, want %s and 3", got, s.Errors(), want)
	}
}

func TestParseCode(t *testing.T) {
	for text, want := range map[string]Code{
		"20103": 20103, "E20103": 20103, "keyword-used-as-name": 20103, "keywordUsedAsName": 20103, "no-such": 0, "-1": 0, "": 0,
	} {
		if got, ok := ParseCode(text); got != want || ok != (want != 0) {
			t.Errorf("ParseCode(%q) = %d, %t; want %d", text, got, ok, want)
		}
	}
}

func TestSuggest(t *testing.T) {
	candidates := []string{"count", "mount", "length", "Color", "x", "normalize"}
	for name, want := range map[string]string{
		"cuont": "count", "fount": "count", "lenght": "length", "COLOR": "Color", "X": "x", "normalise": "normalize",
		"y": "", "width": "", "length": "", "": "",
	} {
		for range 2 {
			if got := Suggest(name, slices.Values(candidates)); got != want {
				t.Errorf("Suggest(%q, %q) = %q, want %q", name, candidates, got, want)
			}
			slices.Reverse(candidates)
		}
	}
}
