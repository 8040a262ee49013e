package capability

import (
	_ "embed" // for the table
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/shader"
)

//go:embed names.txt
var table string

const featuresStart, featuresEnd = "that each implies.\n", "\n# The rest."

func featureLines() string {
	_, lines, _ := strings.Cut(table, featuresStart)
	lines, _, _ = strings.Cut(lines, featuresEnd)
	return lines
}

func featureName(bit int) string {
	name, _, _ := strings.Cut(strings.Split(featureLines(), "\n")[bit], ":")
	return name
}

func modelName(model uint8) string {
	major := min(model/10, 6) // 70 is 6.10
	return fmt.Sprintf("sm_%d_%d", major, model-10*major)
}

// definition returns what follows the colon on a name's line, and the count of lines before it.
func definition(name string) (meaning string, line int, ok bool) {
	_, rest, _ := strings.Cut(table, featuresStart)
	for text := range strings.Lines(rest) {
		names, meaning, _ := strings.Cut(text, ":")
		if strings.Contains(names, name) && names[0] != '#' && slices.Contains(strings.Fields(names), name) {
			return meaning, line, true
		}
		line++
	}
	return "", 0, false
}

// Known reports whether name is a capability.
func Known(name string) bool {
	_, ok := Lookup(name)
	return ok
}

// Lookup returns the requirement that a name states.
func Lookup(name string) (s Set, ok bool) {
	if t := slices.Index(targetNames[:], name); t >= 0 {
		s.stages[t] = everyStage
		return s, true
	}
	// slangc has a second name for many features, which is for one target alone.
	name, isAtom := strings.CutPrefix(name, "_")
	meaning, line, ok := definition(name)
	if !ok || name == "" {
		return s, false
	}
	if line < strings.Count(featureLines(), "\n") && name != "spirv_1_0" {
		s.spirv[line/64] = 1 << (line % 64)
	}
	where := everyStage
	for word := range strings.FieldsSeq(meaning) {
		if list, isStages := strings.CutPrefix(word, "@"); isStages {
			where = parseStages(list)
		} else {
			s.allow(word, where)
		}
	}
	if isAtom && strings.HasPrefix(name, "sm_") {
		only, _ := Lookup("hlsl")
		s = s.And(only)
	}
	return s, true
}

func parseStages(list string) (set shader.Stages) {
	for name := range strings.SplitSeq(list, ",") {
		stage, _ := shader.ParseStage(name)
		set |= 1 << stage
	}
	return set
}

// allow adds a word of a definition.
func (s *Set) allow(word string, where shader.Stages) {
	word, model, _ := strings.Cut(word, "/")
	if n, err := strconv.Atoi(model); err == nil {
		s.model = uint8(n)
	}
	t := slices.Index(targetNames[:], word)
	if t < 0 {
		implied, _ := Lookup(word)
		t, s.spirv = int(SPIRV), features{s.spirv[0] | implied.spirv[0], s.spirv[1] | implied.spirv[1]}
	}
	s.stages[t] = where
}
