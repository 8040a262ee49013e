package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

type grammar struct {
	Copyright    []string
	Major        int `json:"major_version"`
	Minor        int `json:"minor_version"`
	Revision     int
	Instructions []*entry
	Kinds        []*kind `json:"operand_kinds"`
}

type kind struct {
	Category, Kind string
	Bases          []string
	Enumerants     []*entry
}

// entry is an enumerant, or an instruction, which load turns into one.
type entry struct {
	Enumerant, Opname, Class          string
	Value, Opcode                     number
	Parameters, Operands              []param
	Aliases, Capabilities, Extensions []string
	Version, LastVersion              string
}

type param struct{ Kind, Quantifier string }

// number is written as a JSON number or as a string of hexadecimal digits.
type number uint32

func (n *number) UnmarshalJSON(text []byte) error {
	value, err := strconv.ParseUint(strings.Trim(string(text), `"`), 0, 32)
	*n = number(value)
	return err
}

// vocabulary is all the grammars as one list of kinds.
type vocabulary struct {
	edition string
	credit  []string
	kinds   []*kind
	classes []string
}

func load(folder string) (*vocabulary, error) {
	v := &vocabulary{classes: []string{"None"}}
	for _, set := range [][2]string{
		{"Op", "spirv.core"},
		{"GLSL", "extinst.glsl.std.450"},
		{"Printf", "extinst.nonsemantic.debugprintf"},
		{"Break", "extinst.nonsemantic.debugbreak"},
		{"DebugInst", "extinst.nonsemantic.shader.debuginfo.100"},
	} {
		text, err := os.ReadFile(filepath.Join(folder, set[1]+".grammar.json"))
		if err != nil {
			return nil, err
		}
		var g grammar
		if err := json.Unmarshal(text, &g); err != nil {
			return nil, fmt.Errorf("%s: %w", set[1], err)
		}
		if set[0] == "Op" {
			v.edition, v.credit = fmt.Sprintf("%d.%d, revision %d", g.Major, g.Minor, g.Revision), g.Copyright
		}
		v.add(set[0], &g)
	}
	v.addExtensions()
	for _, k := range v.kinds {
		slices.SortStableFunc(k.Enumerants, func(a, b *entry) int { return cmp.Compare(a.Value, b.Value) })
	}
	return v, nil
}

func (v *vocabulary) add(set string, g *grammar) {
	for _, e := range g.Instructions {
		e.Enumerant, e.Value, e.Parameters = e.Opname, e.Opcode, e.Operands
		e.Class = strings.NewReplacer("-", "", "_and_", "And", "_", "", "@exclude", "Reserved").Replace(e.Class)
		if e.Class != "" && !slices.Contains(v.classes, e.Class) {
			v.classes = append(v.classes, e.Class)
		}
	}
	v.kinds = append(v.kinds, &kind{Category: "ValueEnum", Kind: set, Enumerants: g.Instructions})
	v.kinds = append(v.kinds, g.Kinds...)
}

// addExtensions numbers those that the grammar mentions, and those that only lift a rule of validation.
func (v *vocabulary) addExtensions() {
	names := []string{"SPV_KHR_non_semantic_info"}
	for _, k := range v.kinds {
		for _, e := range k.Enumerants {
			names = append(names, e.Extensions...)
		}
	}
	slices.Sort(names)
	k := &kind{Category: "ValueEnum", Kind: "Extension"}
	for i, name := range slices.Compact(names) {
		k.Enumerants = append(k.Enumerants, &entry{Enumerant: name, Value: number(i)})
	}
	v.kinds = append(v.kinds, k)
}

func (e *entry) names() []string { return append([]string{e.Enumerant}, e.Aliases...) }

// constant returns the Go name of a member.
func (k *kind) constant(name string) string {
	switch k.Kind {
	case "Op", "Extension":
		return name
	case "DebugInst":
		return k.Kind + strings.TrimPrefix(name, "Debug")
	}
	return k.Kind + name
}

func (k *kind) number(e *entry) string {
	if k.Category == "BitEnum" {
		return fmt.Sprintf("%#x", e.Value)
	}
	return fmt.Sprint(e.Value)
}
