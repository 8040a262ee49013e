package check

import "github.com/slango-lang/slango/internal/types"

// packLengths says how many of n elements each of the patterns takes, or returns nil if they cannot share them.
func (in *inference) packLengths(patterns []*types.Type, n int) []int {
	lengths := make([]int, len(patterns))
	open := 0
	for i, p := range patterns {
		switch {
		case !p.IsPack():
			lengths[i] = 1
		case in.isOpen(p):
			lengths[i] = -1
			open++
			continue
		default:
			lengths[i] = len(in.c.table.Apply(p, in.args).Elements())
		}
		n -= lengths[i]
	}
	if open > 0 && max(n, 0)%open != 0 {
		return nil
	}
	for i := range lengths {
		if lengths[i] < 0 {
			lengths[i] = max(n, 0) / open
		}
	}
	return lengths
}

func (in *inference) unifyPacks(patterns, elems []*types.Type, loose bool) {
	for i, n := range in.packLengths(patterns, len(elems)) {
		if n > len(elems) {
			return
		}
		if patterns[i].IsPack() {
			in.unify(patterns[i], in.c.table.Pack(elems[:n]...), loose)
		} else if !elems[0].IsPack() {
			in.unify(patterns[i], elems[0], loose)
		}
		elems = elems[n:]
	}
}

// unifyExpansion matches a pattern against each element, and gathers what its Each terms stood for.
func (in *inference) unifyExpansion(pattern, pack *types.Type, loose bool) {
	tb := in.c.table
	gathered := make([][]*types.Type, len(in.args))
	for n, elem := range pack.Elements() {
		isPack := elem.IsPack()
		if isPack {
			elem = tb.Each(elem)
		}
		types.Match(pattern, elem, func(pattern, t *types.Type) bool {
			switch {
			case pattern.FirstEach() == nil:
				in.unify(pattern, t, false)
			case pattern.Kind != types.Each:
				return true
			default:
				if i := in.unknown(pattern.Elem()); i >= 0 && len(gathered[i]) == n {
					if isPack {
						t = tb.Expand(t)
					}
					gathered[i] = append(gathered[i], t)
				}
			}
			return false
		})
	}
	for i, elems := range gathered {
		if elems != nil {
			in.bind(i, tb.Pack(elems...), loose)
		}
	}
}
