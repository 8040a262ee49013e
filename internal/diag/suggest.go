package diag

import (
	"iter"
	"strings"
)

// maxSuggested bounds the length of the names compared, since a comparison takes quadratic time.
const maxSuggested = 64

// Suggest returns the candidate that name is most likely a misspelling of, or "" if none is close.
// A candidate is close if it differs in case, and by at most one edit for every three characters.
// The result does not depend on the order of the candidates.
func Suggest(name string, candidates iter.Seq[string]) string {
	if len(name) > maxSuggested {
		return ""
	}
	folded := strings.ToLower(name)
	best, bestDistance := "", len(name)/3
	for candidate := range candidates {
		if gap := len(candidate) - len(name); candidate == name || max(gap, -gap) > bestDistance {
			continue
		}
		distance := editDistance(folded, strings.ToLower(candidate))
		if distance < bestDistance || distance == bestDistance && (best == "" || candidate < best) {
			best, bestDistance = candidate, distance
		}
	}
	return best
}

// editDistance counts the insertions, deletions, replacements and swaps of neighbours that turn a into b.
func editDistance(a, b string) int {
	n := len(b) + 1
	rows := make([]int, 3*n)
	older, previous, current := rows[:n], rows[n:2*n], rows[2*n:]
	for j := range previous {
		previous[j] = j
	}
	for i := 1; i <= len(a); i++ {
		current[0] = i
		for j := 1; j < n; j++ {
			replace := previous[j-1]
			if a[i-1] != b[j-1] {
				replace++
			}
			current[j] = min(replace, previous[j]+1, current[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				current[j] = min(current[j], older[j-2]+1)
			}
		}
		older, previous, current = previous, current, older
	}
	return previous[n-1]
}
