package randprog

import (
	"fmt"
	"strconv"
	"strings"
)

// audit checks that in a log each value dies exactly once, and is not used after. The lines are:
//
//	new 7     value 7 is made; values are numbered in order from 1
//	use 7     it is read, or copied
//	drop 7    it is destroyed
//	say 42    any other result, which only the comparison of logs looks at
func audit(log string) error {
	var alive []bool // by number, less one
	line := 0
	for text := range strings.Lines(log) {
		line++
		event, operand, _ := strings.Cut(strings.TrimSuffix(text, "\n"), " ")
		id, err := strconv.Atoi(operand)
		switch {
		case err != nil:
			return fmt.Errorf("line %d is garbled: %q", line, text)
		case event == "say":
		case event == "new" && id == len(alive)+1:
			alive = append(alive, true)
		case event != "use" && event != "drop":
			return fmt.Errorf("line %d is garbled: %q", line, text)
		case id < 1 || id > len(alive) || !alive[id-1]:
			return fmt.Errorf("line %d: %s of %d, which is not alive", line, event, id)
		case event == "drop":
			alive[id-1] = false
		}
	}
	for i, leaked := range alive {
		if leaked {
			return fmt.Errorf("%d is never destroyed", i+1)
		}
	}
	return nil
}

// firstDifference describes where two logs that differ part ways.
func firstDifference(want, got string) string {
	wantLines, gotLines := strings.Split(want, "\n"), strings.Split(got, "\n")
	i := 0
	for i < len(wantLines)-1 && i < len(gotLines)-1 && wantLines[i] == gotLines[i] {
		i++
	}
	return fmt.Sprintf("line %d is %q, not %q", i+1, gotLines[i], wantLines[i])
}
