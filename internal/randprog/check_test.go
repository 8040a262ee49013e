package randprog

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// printing is a way in which every program prints the same.
func printing(out, errOut string, exitCode int, err error) Way {
	return Way{Name: "canned", Run: func(_ context.Context, _ string, stdout, stderr io.Writer) (int, error) {
		_, _ = io.WriteString(stdout, out)
		_, _ = io.WriteString(stderr, errOut)
		return exitCode, err
	}}
}

func TestCheck(t *testing.T) {
	t.Parallel()
	const good = "new 1\nnew 2\nuse 1\nsay -5\ndrop 2\ndrop 1\n"
	logs := func(log string) Way { return printing(log, "", 0, nil) }
	panics := Way{Run: func(context.Context, string, io.Writer, io.Writer) (int, error) { panic("invalid IR") }}
	for name, test := range map[string]struct {
		way     Way
		symptom Symptom
		detail  string
	}{
		"panic":        {panics, Panicked, "invalid IR"},
		"error":        {printing("", "", 0, errors.New("no")), Rejected, "no"},
		"exit code":    {printing(good, "", 23, nil), Faulted, "exit code 23"},
		"report":       {printing(good, "runtime error\n", 0, nil), Faulted, "runtime error"},
		"leak":         {logs("new 1\nnew 2\ndrop 1\n"), Unbalanced, "2 is never destroyed"},
		"second drop":  {logs("new 1\ndrop 1\ndrop 1\n"), Unbalanced, "line 3: drop of 1"},
		"late use":     {logs("new 1\ndrop 1\nuse 1\n"), Unbalanced, "line 3: use of 1"},
		"forged value": {logs("drop 0\n"), Unbalanced, "line 1: drop of 0"},
		"reused id":    {logs("new 1\nnew 1\n"), Unbalanced, "line 2 is garbled"},
		"garbage":      {logs("say what\n"), Unbalanced, "line 1 is garbled"},
		"order":        {logs("new 1\nnew 2\nuse 1\nsay -5\ndrop 1\ndrop 2\n"), Differed, `line 5 is "drop 1", not "drop 2"`},
		"longer":       {logs(good + "say 1\n"), Differed, `line 7 is "say 1", not ""`},
	} {
		got := Check(t.Context(), []Way{logs(good), test.way})
		if got == nil || got.Symptom != test.symptom || !strings.Contains(got.Detail, test.detail) {
			t.Errorf("%s: got %v, want %s with %q", name, got, test.symptom, test.detail)
		}
	}
	if got := Check(t.Context(), []Way{logs(good), logs(good)}); got != nil {
		t.Errorf("equal logs gave %v", got)
	}
}

func TestShrink(t *testing.T) {
	t.Parallel()
	picky := []Way{{Run: func(_ context.Context, source string, _, _ io.Writer) (int, error) {
		if strings.Contains(source, "cause();") && strings.Contains(source, "effect();") {
			return 1, nil
		}
		return 0, nil
	}}}
	culprit := Program{Seed: 99, Lines: []string{
		"do {", "    other();", "    cause();", "}", "catch { other(); }",
		"if (flip()) {", "    defer {", "        effect();", "    }", "}", "else {", "    other();", "}",
	}}
	batch := append(Batch(Generate, 1, 4), culprit, Generate(5))
	got, _ := Shrink(t.Context(), picky, Check(t.Context(), picky, batch...), batch...)
	if diff := cmp.Diff([]Program{{Seed: 99, Lines: []string{"cause();", "effect();"}}}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
