package storage

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/spv"
)

// A recipe is an Asm that makes a handle. SPIR-V wants that next to each use, so it runs there.
type recipe struct {
	asm *ir.Inst
	// routes has that of each argument which is a handle, and nil for each which is an operand.
	routes       []*route
	operandTypes []*ir.Type
}

func (t *translator) asm(fr *frame, in *ir.Inst) value {
	args := make([]value, len(in.Args))
	for i, arg := range in.Args {
		switch v, typ := fr.arg(in, i), arg.Type; {
		case typ.Kind == ir.Pointer && isResource(typ.Elem):
			args[i] = value{place: t.follow(t.load(t.follow(v, typ), plainly), typ.Elem)}
		case v.inst != nil && v.inst.Op == ir.OpString:
			args[i] = v
		case typ.Kind == ir.Pointer || isResource(typ):
			args[i] = value{place: t.follow(v, typ)}
		default:
			args[i] = t.runtime(v, typ)
		}
	}
	return t.resolveAsm(in, args)
}

// resolveAsm runs an Asm for each way in which its arguments that are choices can turn out.
func (t *translator) resolveAsm(in *ir.Inst, args []value) value {
	i := slices.IndexFunc(args, func(v value) bool { return v.route != nil && v.root.step == atChoice })
	switch {
	case i >= 0:
		return t.each(args[i].place, in.Type, func(pl place) value {
			chosen := slices.Clone(args)
			chosen[i].place = pl
			return t.resolveAsm(in, chosen)
		})
	case slices.ContainsFunc(args, isUnbound):
		t.reportUnbound()
		return t.placeholder(in.Type)
	case hasMisplacedAtomic(in.Asm().Block, args):
		t.errorf(diag.InvalidAtomicDestinationPointer, "an atomic operation needs memory that threads share: a writable buffer or groupshared")
		return t.placeholder(in.Type)
	case isResource(in.Type):
		return value{place: t.recipeOf(in, args), isDeferred: true}
	}
	return value{inst: t.emitAsm(in, args)}
}

func hasMisplacedAtomic(block *spv.Block, args []value) bool {
	isUnshared := func(x spv.Operand) bool {
		if x.Kind != spv.Value || args[x.N].route == nil {
			return false
		}
		root := args[x.N].root
		return root.step == atVariable || root.step == atGlobal && root.global.Space != ir.Parameter &&
			root.global.Space != ir.Group && root.global.Space != ir.TaskPayload
	}
	return slices.ContainsFunc(block.Insts, func(in spv.Inst) bool {
		return slices.ContainsFunc(in.Operands, isUnshared) && in.Op.Entry() != nil && in.Op.Entry().Class == spv.ClassAtomic
	})
}

func isUnbound(v value) bool {
	return v.route != nil && isResource(v.typ) && v.binding == nil && v.root.step != atRecipe
}

func (t *translator) recipeOf(in *ir.Inst, args []value) (pl place) {
	made := &recipe{asm: in}
	var key []byte
	for _, v := range args {
		made.routes = append(made.routes, v.route)
		if v.route == nil {
			key = appendNumbers(key, 0)
			pl.operands, made.operandTypes = append(pl.operands, v.inst), append(made.operandTypes, v.inst.Type)
		} else {
			key = appendNumbers(key, v.id)
			pl.operands, made.operandTypes = append(pl.operands, v.operands...), append(made.operandTypes, t.operandTypes(v.route)...)
		}
	}
	name := recipeKey{in, string(key)}
	if pl.route = t.recipes[name]; pl.route == nil {
		pl.route = t.newRoute(routeKey{step: atRecipe, typ: in.Type})
		pl.recipe, pl.arity, pl.isImmutable = made, len(pl.operands), true
		lazy.Put(&t.recipes, name, pl.route)
	}
	return pl
}

type recipeKey struct {
	asm    *ir.Inst
	routes string
}

// handle gives a resource that is no buffer as an Asm takes it.
func (t *translator) handle(pl place) *ir.Inst {
	if pl.root.step != atRecipe {
		return t.b.Load(t.descriptorPlace(pl, pl.binding, handleType(pl.route)))
	}
	made, operands := pl.root.recipe, pl.operands
	args := make([]value, len(made.routes))
	for i, r := range made.routes {
		if r == nil {
			args[i].inst, operands = operands[0], operands[1:]
			continue
		}
		args[i].place, operands = place{r, operands[:r.arity]}, operands[r.arity:]
		if pl.step == stepNonUniform && isResource(r.typ) {
			args[i].place = t.stepTo(args[i].place, stepNonUniform, 0, r.typ)
		}
	}
	return t.emitAsm(made.asm, args)
}

func (t *translator) emitAsm(in *ir.Inst, args []value) *ir.Inst {
	insts := make([]*ir.Inst, len(args))
	var copyOut []func()
	for i, v := range args {
		switch pl := v.place; {
		case pl.route == nil:
			insts[i] = v.inst
		case isResource(pl.typ) && isBuffer(pl.typ.Resource):
			insts[i] = t.block(t.stepTo(pl, stepContents, 0, t.contentsType(pl.typ)))
		case isResource(pl.typ) && in.Args[i].Type.Kind == ir.Pointer && pl.root.step != atRecipe:
			insts[i] = t.descriptorPlace(pl, pl.binding, handleType(pl.route))
		case isResource(pl.typ):
			insts[i] = t.handle(pl)
		case pl.isOrdinary() || pl.step == atAddress:
			insts[i] = t.address(pl)
		case pl.isBytes && (pl.typ.Kind == ir.Scalar || pl.typ == t.types.Vector(scalar.Half, 2)) && t.isReachable(pl):
			insts[i] = t.unitAddress(pl, t.storedType(pl.form), 0)
		case !pl.isBytes && !pl.isScattered && t.isReachable(pl):
			insts[i] = t.address(pl)
		default:
			copied := t.temporary(pl.typ)
			t.write(copied, t.read(pl, plainly), plainly)
			insts[i] = t.address(copied)
			if !pl.isImmutable {
				copyOut = append(copyOut, func() { t.write(pl, t.read(copied, plainly), plainly) })
			}
		}
	}
	// A type of handle means that of the argument which has it, whose declaration may have given it a format.
	actual := func(typ *ir.Type) *ir.Type {
		switch i := slices.IndexFunc(in.Args, func(arg *ir.Inst) bool { return arg.Type == typ }); {
		case typ.Kind == ir.Pointer:
			return t.addressType(typ)
		case !isResource(typ):
			return t.runtimeType(typ)
		case i >= 0:
			return insts[i].Type
		}
		return typ
	}
	asm := in.Asm()
	if slices.ContainsFunc(asm.Types, func(typ *ir.Type) bool { return actual(typ) != typ }) {
		changed := *asm
		changed.Types, asm = nil, &changed
		for _, typ := range in.Asm().Types {
			changed.Types = append(changed.Types, actual(typ))
		}
	}
	out := t.b.Asm(asm, actual(in.Type), insts...).With(in.Flags)
	for _, finish := range copyOut {
		finish()
	}
	return out
}
