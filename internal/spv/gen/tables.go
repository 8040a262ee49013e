package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// run is package spv's type of that name.
type run struct{ at, count int }

func (r run) String() string {
	if r.count == 0 {
		return "run{}"
	}
	return fmt.Sprintf("run{%d, %d}", r.at, r.count)
}

// pool is a table in which equal runs are stored once. It has a line of source for each.
type pool struct {
	lines []string
	size  int
	runs  map[string]run
}

func (p *pool) add(line string, count int) run {
	r, seen := p.runs[line]
	if seen || count == 0 {
		return r
	}
	if p.runs == nil {
		p.runs = map[string]run{}
	}
	r = run{p.size, count}
	p.runs[line], p.lines, p.size = r, append(p.lines, line), p.size+count
	return r
}

func (p *pool) name(name string) run { return p.add(name, len(name)) }

func (p *pool) list(prefix string, items []string) run {
	return p.add(prefix+strings.Join(items, ", "+prefix)+",", len(items))
}

func (p *pool) params(list []param) run {
	var items []string
	for _, x := range list {
		items = append(items, fmt.Sprintf("{Kind%s, %s}", x.Kind, map[string]string{"": "Once", "?": "Optional", "*": "Repeated"}[x.Quantifier]))
	}
	return p.list("", items)
}

func version(text, absent string) string {
	switch text {
	case "":
		return absent
	case "None":
		return "Never"
	}
	return "V" + strings.ReplaceAll(text, ".", "_")
}

func (v *vocabulary) tables() string {
	var names, params, capabilities, extensions pool
	var kinds, entries, spellings []string
	for _, k := range v.kinds {
		firstEntry := len(entries)
		type spelling struct {
			name  string
			entry int
		}
		var spelled []spelling
		for _, e := range k.Enumerants {
			for _, name := range e.names() {
				spelled = append(spelled, spelling{name, len(entries)})
			}
			entries = append(entries, fmt.Sprintf("{%s, %v, %v, %v, %v, %s, %s, Class%s}, // %s", k.number(e), names.name(e.Enumerant),
				params.params(e.Parameters), capabilities.list("Capability", e.Capabilities), extensions.list("", e.Extensions),
				version(e.Version, "V1_0"), version(e.LastVersion, "Never"), cmp.Or(e.Class, "None"), k.constant(e.Enumerant)))
		}
		slices.SortFunc(spelled, func(a, b spelling) int { return cmp.Compare(a.name, b.name) })
		var halves []param
		for _, base := range k.Bases {
			halves = append(halves, param{Kind: base})
		}
		category := cmp.Or(map[string]string{"Id": "IDs", "Literal": "Literals", "Composite": "Pairs"}[k.Category], k.Category)
		kinds = append(kinds, fmt.Sprintf("Kind%s: {%v, %s, %v, %v, %v},", k.Kind, names.name(k.Kind), category,
			run{firstEntry, len(k.Enumerants)}, run{len(spellings), len(spelled)}, params.params(halves)))
		for _, s := range spelled {
			spellings = append(spellings, fmt.Sprintf("{%v, %d},", names.name(s.name), s.entry))
		}
	}

	var b strings.Builder
	table := func(name, elem string, lines []string) {
		fmt.Fprintf(&b, "var %s = [...]%s{\n%s\n}\n\n", name, elem, strings.Join(lines, "\n"))
	}
	table("kinds", "kindRow", kinds)
	table("entries", "Entry", entries)
	table("spellings", "spelling", joined(spellings, 6, " "))
	table("params", "Param", params.lines)
	table("capabilities", "Capability", capabilities.lines)
	table("extensions", "Extension", extensions.lines)
	fmt.Fprintf(&b, "const names = \"%s\"\n", strings.Join(joined(names.lines, 6, ""), "\" +\n\""))
	return b.String()
}

// joined puts n items on each line.
func joined(items []string, n int, separator string) (lines []string) {
	for chunk := range slices.Chunk(items, n) {
		lines = append(lines, strings.Join(chunk, separator))
	}
	return lines
}
