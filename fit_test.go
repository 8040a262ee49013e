package slango_test

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slango-lang/slango"
)

func TestCurveFitExample(t *testing.T) {
	t.Parallel()
	for _, b := range backEnds() {
		t.Run(b.name, func(t *testing.T) {
			t.Parallel()
			program, dir := b.compile(t, "examples/fit/fit.slang", slango.Options{VerifyIR: true}), t.TempDir()
			points, plot := filepath.Join(dir, "points.txt"), filepath.Join(dir, "plot.svg")
			fit := func(text, coefficients string) outcome {
				if err := os.WriteFile(points, []byte(text), 0o600); err != nil {
					t.Fatal(err)
				}
				return b.run(t, program, points, coefficients, plot)
			}

			// The best line through these misses each by 1, and a cubic misses none.
			const parabola = "\ufeff# x, y\r\n0, 2\r\n1, 0\r\n\r\n2, 0\r\n3, 2\r\n"
			for coefficients, want := range map[string]string{"2": "step 400: typical error 1.000\n", "4": "step 400: typical error 0.000\n"} {
				if got := fit(parabola, coefficients); got.ExitCode != 0 || !strings.HasSuffix(got.Stdout, want) {
					t.Errorf("with %s coefficients: %+v", coefficients, got)
				}
			}
			var svg struct {
				Circles []struct{} `xml:"circle"`
				Curves  []struct{} `xml:"polyline"`
			}
			text, _ := os.ReadFile(plot)
			if err := xml.Unmarshal(text, &svg); err != nil || len(svg.Circles) != 4 || len(svg.Curves) != 1 {
				t.Errorf("the plot has %+v: %v", svg, err)
			}
			if got := fit("1 2\n3 four\n", "2"); got.ExitCode != 1 || !strings.Contains(got.Stderr, "points.txt:2: expected two numbers") {
				t.Errorf("with a bad line: %+v", got)
			}
		})
	}
}
