package ir

import (
	"slices"
	"strconv"
)

// The text form of what derivatives need. Rules name the differentiable parameters by number:
//
//	struct $Ray hooked tangent $RayD (0, _, 1) view zero @zero add @add buffer 0 2 @reach { ... }
//	func @f(...) -> float rules(0, 2, result, keeps, opaque, recompute, forward @df, backward @bf) derived
//	func @g(...) request forward @f

var (
	directionNames  = [...]string{Forward: "forward", Backward: "backward", Gradient: "gradient"}
	preferenceNames = [...]string{PreferCheckpoint: "checkpoint", PreferRecompute: "recompute"}
)

func funcText(word string, f *Func) string {
	if f == nil {
		return ""
	}
	return " " + word + " @" + quoteName(f.Name)
}

func tangentText(t *Tangent) string {
	if t == nil {
		return ""
	}
	fields := joined(len(t.Fields), func(i int) string {
		if t.Fields[i] == NoTangent {
			return "_"
		}
		return strconv.Itoa(t.Fields[i])
	})
	text := " tangent " + t.Type.String() + " (" + fields + ")" + wordIf(t.View, "view") + wordIf(t.Mutable, "mutable") + wordIf(t.Pair, "pair")
	text += funcText("zero", t.Zero) + funcText("add", t.Add)
	if b := t.Buffer; b != nil {
		text += funcText("buffer "+strconv.Itoa(b.Elements)+" "+strconv.Itoa(b.Capacity), b.Reach)
	}
	return text
}

func (p *parser) tangent() *Tangent {
	t := &Tangent{Type: p.typ()}
	p.enclosed('(', ')', func() {
		if p.acceptWord("_") {
			t.Fields = append(t.Fields, NoTangent)
		} else {
			t.Fields = append(t.Fields, p.number())
		}
	})
	t.View, t.Mutable, t.Pair = p.acceptWord("view"), p.acceptWord("mutable"), p.acceptWord("pair")
	t.Zero, t.Add = p.optionalFunc("zero"), p.optionalFunc("add")
	if p.acceptWord("buffer") {
		t.Buffer = &Buffer{Elements: p.number(), Capacity: p.number(), Reach: p.funcs.use(p.expect('@'))}
	}
	return t
}

func (p *parser) optionalFunc(word string) *Func {
	if !p.acceptWord(word) {
		return nil
	}
	return p.funcs.use(p.expect('@'))
}

func derivativeText(f *Func) (text string) {
	if r := f.Rules; r != nil {
		var items []string
		for i, isDifferentiable := range r.Params {
			items = append(items, wordIf(isDifferentiable, strconv.Itoa(i)))
		}
		items = append(items, wordIf(r.Result, "result"), wordIf(r.Keeps, "keeps"), wordIf(r.Opaque, "opaque"),
			wordAt(preferenceNames[:], r.Prefer), funcText("forward", r.Forward), funcText("backward", r.Backward))
		items = slices.DeleteFunc(items, func(item string) bool { return item == "" })
		text = " rules(" + joined(len(items), func(i int) string { return items[i][1:] }) + ")"
	}
	if r := f.Request; r != nil {
		text += funcText("request "+directionNames[r.Direction], r.Primal)
	}
	return text + wordIf(f.Derived, "derived")
}

// derivativeAttribute reads one of those that derivativeText writes, and reports whether there was one.
func (p *parser) derivativeAttribute(f *Func) bool {
	switch {
	case p.acceptWord("derived"):
		f.Derived = true
	case p.acceptWord("rules"):
		f.Rules = &Rules{Params: make([]bool, len(f.Sig.Params))}
		p.enclosed('(', ')', func() { p.rule(f.Rules) })
	case p.acceptWord("request"):
		direction := p.acceptOneOf(directionNames[:])
		if direction < 0 {
			p.failExpected("a direction")
		}
		f.Request = &Request{Direction: Direction(max(direction, 0)), Primal: p.funcs.use(p.expect('@'))}
	default:
		return false
	}
	return true
}

func (p *parser) rule(r *Rules) {
	if prefer := optionalWord[Preference](p, preferenceNames[:]); prefer != PreferEither {
		r.Prefer = prefer
		return
	}
	switch {
	case p.acceptWord("result"):
		r.Result = true
	case p.acceptWord("keeps"):
		r.Keeps = true
	case p.acceptWord("opaque"):
		r.Opaque = true
	case p.acceptWord("forward"):
		r.Forward = p.funcs.use(p.expect('@'))
	case p.acceptWord("backward"):
		r.Backward = p.funcs.use(p.expect('@'))
	default:
		if at, i := p.tok.offset, p.number(); i >= 0 && i < len(r.Params) {
			r.Params[i] = true
		} else {
			p.failAt(at, "there is no parameter %d", i)
		}
	}
}
