package slango_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestLinksInTheManualResolve(t *testing.T) {
	t.Parallel()
	top, _ := filepath.Glob("docs/*.md")
	std, _ := filepath.Glob("docs/std/*.md")
	link := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	for _, page := range slices.Concat([]string{"README.md"}, top, std) {
		prose := regexp.MustCompile("`[^`\n]*`").ReplaceAllString(readProse(t, page), "")
		for _, m := range link.FindAllStringSubmatch(prose, -1) {
			target := page
			if m[1] != "" {
				target = filepath.Join(filepath.Dir(page), m[1])
			}
			if _, err := os.Stat(target); err != nil || m[2] != "" && !slices.Contains(anchorsOf(t, target), m[2]) {
				t.Errorf("%s: the link %s leads nowhere", page, m[0][1:])
			}
		}
	}
}

// readProse returns a page without its blocks of code.
func readProse(t *testing.T, page string) string {
	t.Helper()
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile("(?s)```.*?```").ReplaceAllString(string(text), "")
}

// anchorsOf names a page's headings as GitHub does.
func anchorsOf(t *testing.T, page string) (anchors []string) {
	t.Helper()
	punctuation := regexp.MustCompile(`[^\w -]`)
	for _, m := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(readProse(t, page), -1) {
		anchors = append(anchors, strings.ReplaceAll(strings.ToLower(punctuation.ReplaceAllString(m[1], "")), " ", "-"))
	}
	return anchors
}
