package bindgen

import "slices"

// prune drops the inline functions that are not wanted and that nothing else names, given the tokens of the macros.
// A library that includes the compiler's intrinsics brings thousands, which would take most of the time.
func (p *preprocessed) prune(isWanted filter, macroTokens []string) {
	idle := map[string][]int{} // the indices of chunks, by name
	kept := make([]bool, len(p.chunks))
	var pending [][]string
	keep := func(i int) {
		if !kept[i] {
			kept[i], pending = true, append(pending, p.chunks[i].tokens, p.chunks[i].body)
		}
	}
	for i, c := range p.chunks {
		name := c.functionName()
		if name == "" || isWanted(name, c.header.isOwn) {
			keep(i)
		} else {
			idle[name] = append(idle[name], i)
		}
	}
	for pending = append(pending, macroTokens); len(pending) > 0 && len(idle) > 0; pending = pending[1:] {
		for _, token := range pending[0] {
			for _, i := range idle[token] {
				keep(i)
			}
		}
	}
	all := p.chunks
	p.chunks = nil
	for i, c := range all {
		if kept[i] {
			p.chunks = append(p.chunks, c)
		} else {
			p.blankCode(c.offset, c.end)
		}
	}
}

// functionName returns the name of the function that c defines, if it plainly does that and no more.
func (c chunk) functionName() string {
	open := slices.Index(c.tokens, "(")
	if c.body == nil || open < 1 || slices.Contains(c.tokens, "{") || open+closer(c.tokens[open:]) != len(c.tokens)-2 {
		return ""
	}
	return c.tokens[open-1]
}
