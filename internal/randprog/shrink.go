package randprog

import (
	"context"
	"slices"
	"strings"
	"unicode"
)

// Shrink returns as little of a batch as fails in the same way as the whole does, and that failure.
func Shrink(ctx context.Context, ways []Way, failure *Failure, batch ...Program) ([]Program, *Failure) {
	// The first way stays, to tell a smaller fault from a program that is no longer valid.
	ways = filter(ways, func(w Way) bool { return w.Name == ways[0].Name || w.Name == failure.Way })
	fails := func(programs ...Program) bool {
		f := Check(ctx, ways, programs...)
		if f == nil || !f.resembles(failure) {
			return false
		}
		failure = f
		return true
	}
	for len(batch) > 1 {
		switch half := len(batch) / 2; {
		case fails(batch[:half]...):
			batch = batch[:half]
		case fails(batch[half:]...):
			batch = batch[half:]
		default:
			return batch, failure
		}
	}
	with := func(lines []string) Program {
		p := batch[0]
		p.Lines = lines
		return p
	}
	lines := shrinkLines(batch[0].Lines, func(lines []string) bool { return fails(with(lines)) })
	return []Program{with(lines)}, failure
}

// resembles reports whether two failures seem to have one cause, whatever lines and values they name.
func (f *Failure) resembles(other *Failure) bool {
	return f.Way == other.Way && f.Symptom == other.Symptom && (f.Symptom == Differed || f.gist() == other.gist())
}

func (f *Failure) gist() string {
	headline, _, _ := strings.Cut(f.Detail, "\n")
	return strings.Join(strings.FieldsFunc(headline, unicode.IsDigit), "")
}

// shrinkLines removes statements, and the braces around others, for as long as what is left still fails.
func shrinkLines(lines []string, fails func([]string) bool) []string {
	for size := 0; size != len(lines); {
		size = len(lines)
		// Going backwards removes a variable's uses before it tries the declaration.
		for i := len(lines) - 1; i >= 0; i-- {
			candidates := cuts(lines, i)
			if n := slices.IndexFunc(candidates, fails); n >= 0 {
				lines = candidates[n]
			}
		}
	}
	return lines
}

// cuts returns the ways to shorten the statement that starts at line i.
func cuts(lines []string, i int) [][]string {
	switch {
	case strings.HasPrefix(strings.TrimSpace(lines[i]), "}"):
		return nil
	case !strings.HasSuffix(lines[i], "{"):
		return [][]string{slices.Concat(lines[:i], lines[i+1:])}
	}
	end := closingLine(lines, i)
	var inner []string
	for _, line := range lines[i+1 : end] {
		inner = append(inner, strings.TrimPrefix(line, indentation))
	}
	// A catch goes with its do.
	if end+1 < len(lines) && strings.HasPrefix(strings.TrimSpace(lines[end+1]), "catch") {
		end = closingLine(lines, end+1)
	}
	return [][]string{slices.Concat(lines[:i], lines[end+1:]), slices.Concat(lines[:i], inner, lines[end+1:])}
}

// closingLine returns the line on which the braces that line i opens are closed.
func closingLine(lines []string, i int) int {
	for depth := 0; ; i++ {
		if depth += strings.Count(lines[i], "{") - strings.Count(lines[i], "}"); depth == 0 {
			return i
		}
	}
}
