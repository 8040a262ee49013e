package c

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/slango-lang/slango/internal/ir"
)

// maxNesting is the depth of braces past which regions are printed with labels and goto.
// Clang refuses more than 256.
const maxNesting = 64

// region prints r. Control that runs off the end of the printed statements does the same
// as an Exit from owner or, if owner is a Loop, as a Continue. Owner is nil where it must not.
func (f *function) region(r *ir.Region, owner *ir.Inst) {
	for i, v := range r.Insts {
		f.at(v.Span)
		switch {
		case v.Op.IsTerminator():
			f.terminator(v, owner)
		case v.Op == ir.OpBlock || v.Op == ir.OpIf || v.Op == ir.OpLoop || v.Op == ir.OpSwitch:
			f.control(v)
		default:
			f.inst(v, r.Insts[i+1])
		}
	}
}

func (f *function) control(v *ir.Inst) {
	for _, result := range v.Results() {
		f.declare(result)
	}
	if v.Op == ir.OpLoop {
		for i, param := range v.Regions()[0].Params {
			f.define(param, f.argument(v.Args[i]))
		}
	}
	if f.code.depth < maxNesting || isInnermost(v) {
		f.nested(v)
	} else {
		f.flat(v)
	}
	if f.insts[v.ID].jumpsToEnd {
		f.code.statement(label("end", v), ":;")
	}
}

func isInnermost(v *ir.Inst) bool {
	return !slices.ContainsFunc(v.Regions(), func(r *ir.Region) bool {
		return slices.ContainsFunc(r.Insts, func(inner *ir.Inst) bool { return len(inner.Regions()) > 0 })
	})
}

// nested prints v with C's own statements.
func (f *function) nested(v *ir.Inst) {
	breaks, continues := f.breaks, f.continues
	switch v.Op {
	case ir.OpIf:
		f.nestedIf(v)
	case ir.OpLoop:
		f.breaks, f.continues = v, v
		f.code.open("for (;;)")
		f.region(v.Regions()[0], v)
		if f.insts[v.ID].jumpsToNext {
			f.code.statement(label("next", v), ":;")
		}
	case ir.OpSwitch:
		f.breaks = v
		f.code.open("switch (" + f.value(v.Args[0]) + ")")
		for i, r := range v.Regions() {
			f.code.open(caseLabels(v, i))
			f.region(r, nil)
			f.code.close()
		}
	default:
		f.code.open("")
		f.region(v.Regions()[0], v)
	}
	f.code.close()
	f.breaks, f.continues = breaks, continues
}

func (f *function) nestedIf(v *ir.Inst) {
	condition, first, second := f.value(v.Args[0]), v.Regions()[0], v.Regions()[1]
	if isEmpty(first, v) {
		condition, first, second = "!"+condition, second, first
	}
	f.code.open("if (" + condition + ")")
	f.region(first, v)
	if !isEmpty(second, v) {
		f.code.orElse()
		f.region(second, v)
	}
}

func isEmpty(r *ir.Region, owner *ir.Inst) bool {
	first := r.Insts[0]
	return first.Op == ir.OpExit && first.Target == owner && len(first.Args) == 0
}

// flat prints v without nesting. C lets a goto pass a declaration, as none has a variable length.
func (f *function) flat(v *ir.Inst) {
	part := func(i int) string { return label("part", v) + "_" + strconv.Itoa(i) }
	regions := v.Regions()
	switch v.Op {
	case ir.OpLoop:
		if f.insts[v.ID].continued {
			f.code.statement(label("next", v), ":;")
		}
		f.region(regions[0], nil)
		return
	case ir.OpIf:
		otherwise := part(1)
		if isEmpty(regions[1], v) {
			regions, otherwise = regions[:1], label("end", v)
			f.insts[v.ID].jumpsToEnd = true
		}
		f.code.statement("if (!", f.value(v.Args[0]), ") { goto ", otherwise, "; }")
	case ir.OpSwitch:
		f.code.open("switch (" + f.value(v.Args[0]) + ")")
		for i := range regions {
			f.code.statement(caseLabels(v, i), " goto ", part(i), ";")
		}
		f.code.close()
	default:
	}
	for i, r := range regions {
		if i > 0 || v.Op == ir.OpSwitch {
			f.code.statement(part(i), ":;")
		}
		if i == len(regions)-1 {
			f.region(r, v)
		} else {
			f.region(r, nil)
		}
	}
}

// caseLabels returns the labels that select region i of a Switch.
func caseLabels(v *ir.Inst, i int) string {
	if i == len(v.Regions())-1 {
		return "default:"
	}
	var labels []byte
	for n, bits := range v.Regions()[i].Cases {
		if n > 0 {
			labels = append(labels, ' ')
		}
		labels = fmt.Appendf(labels, "case %s:", literal(v.Args[0].Type.Scalar, bits))
	}
	return string(labels)
}

func label(kind string, v *ir.Inst) string { return kind + strconv.Itoa(int(v.ID)) }

func (f *function) terminator(v, owner *ir.Inst) {
	switch v.Op {
	case ir.OpExit:
		f.exit(v, owner)
	case ir.OpContinue:
		f.nextIteration(v, owner)
	case ir.OpReturn:
		if len(v.Args) == 0 {
			f.code.statement("return;")
		} else {
			f.code.statement("return ", f.argument(v.Args[0]), ";")
		}
	case ir.OpTrap:
		f.code.statement(f.trap(v), ";")
	case ir.OpUnreachable:
		f.code.statement("__builtin_unreachable();")
	default:
		panic(fmt.Sprintf("c: %v is not a legal terminator", v.Op))
	}
}

func (f *function) exit(v, owner *ir.Inst) {
	target := v.Target
	for i, arg := range v.Args {
		f.code.statement(f.insts[target.Results()[i].ID].text, " = ", f.argument(arg), ";")
	}
	switch {
	case target == owner && owner.Op != ir.OpLoop:
	case target == f.breaks:
		f.code.statement("break;")
	default:
		f.insts[target.ID].jumpsToEnd = true
		f.code.statement("goto ", label("end", target), ";")
	}
}

func (f *function) nextIteration(v, owner *ir.Inst) {
	loop := v.Target
	f.assignParams(loop.Regions()[0].Params, v)
	switch loop {
	case owner:
	case f.continues:
		f.code.statement("continue;")
	default:
		f.insts[loop.ID].jumpsToNext = true
		f.code.statement("goto ", label("next", loop), ";")
	}
}

// assignParams gives a loop's parameters the arguments of a Continue, all at once:
// an argument may be one of the parameters, or be written in terms of one.
func (f *function) assignParams(params []*ir.Inst, v *ir.Inst) {
	values := f.arguments(v.Args)
	for i, param := range params {
		if i > 0 && v.Args[i] != param && !isSettled(v.Args[i]) {
			saved := label("v", v) + "_" + strconv.Itoa(i)
			f.code.statement(f.types.declare(param.Type, saved), " = ", values[i], ";")
			values[i] = saved
		}
	}
	for i, param := range params {
		if v.Args[i] != param {
			f.code.statement(f.insts[param.ID].text, " = ", values[i], ";")
		}
	}
}

// isSettled reports whether the text for v means the same after loop parameters change.
func isSettled(v *ir.Inst) bool {
	dependent := [...]ir.Op{ir.OpParam, ir.OpExtract, ir.OpField, ir.OpPayload, ir.OpElement, ir.OpOffset}
	return !slices.Contains(dependent[:], v.Op)
}
