package golden

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// Mark is a diagnostic. In a test's source it is `// error: E30015 part of the message`, or the same with `warning`.
type Mark struct {
	Path     string
	Line     int
	Severity string
	Code     int
	Text     string
}

func (m Mark) String() string {
	return fmt.Sprintf("%s:%d: %s: E%05d %s", m.Path, m.Line, m.Severity, m.Code, m.Text)
}

// Directives reads the comments `// NAME: VALUE` of a file. It returns the marks, and passes those with the given names to use.
func Directives(t *testing.T, path string, names []string, use func(name, value string) error) (marks []Mark) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	pattern := regexp.MustCompile(`// (error|warning|` + strings.Join(names, "|") + `): `)
	for i, line := range strings.Split(string(text), "\n") {
		values := pattern.Split(line, -1)[1:]
		for n, match := range pattern.FindAllStringSubmatch(line, -1) {
			name, value := match[1], strings.TrimSpace(values[n])
			if slices.Contains(names, name) {
				err = use(name, value)
			} else {
				code, message, _ := strings.Cut(value, " ")
				marks = append(marks, Mark{Path: path, Line: i + 1, Severity: name, Text: message})
				marks[len(marks)-1].Code, err = strconv.Atoi(strings.TrimPrefix(code, "E"))
			}
			if err != nil {
				t.Fatalf("%s:%d: %v", path, i+1, err)
			}
		}
	}
	return marks
}

// Marks expects each diagnostic to have a mark of its own, and each mark a diagnostic.
func Marks(t *testing.T, marks, diagnostics []Mark) {
	t.Helper()
	missing := slices.Clone(marks)
	for _, d := range diagnostics {
		i := slices.IndexFunc(missing, func(m Mark) bool {
			part := m.Text
			m.Text = d.Text
			return m == d && strings.Contains(d.Text, part)
		})
		if i < 0 {
			t.Errorf("unexpected %v", d)
			continue
		}
		missing = slices.Delete(missing, i, i+1)
	}
	for _, m := range missing {
		t.Errorf("missing %v", m)
	}
}
