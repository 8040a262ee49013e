package ir

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/slango-lang/slango/internal/scalar"
)

// Verify checks the structure of a module: the types of operands, dominance, terminators, the targets
// of exits, and what each function's stage forbids. Package ownership checks the rules of ownership.
func Verify(m *Module) error {
	v := &verifier{types: &m.Types, forGPU: m.ForGPU, funcs: map[*Func]bool{}, globals: map[*Global]bool{}}
	if err := v.declarations(m); err != nil {
		return err
	}
	for _, f := range m.Funcs {
		if err := v.function(f); err != nil {
			return fmt.Errorf("func @%s: %w", quoteName(f.Name), err)
		}
	}
	return nil
}

// verifier knows a module, and what is in scope at one point of one function.
type verifier struct {
	types   *Types
	forGPU  bool
	funcs   map[*Func]bool
	globals map[*Global]bool

	f       *Func
	defined []*Inst // by ID
	visible []bool  // by ID
	// open says, by ID, which instructions enclose this point: 0 for none, else one more than the
	// number of Defers around the instruction's regions.
	open   []int
	defers int
}

func (v *verifier) declarations(m *Module) error {
	names := map[string]bool{}
	var errs []error
	declare := func(what, name string) {
		key := what + quoteName(name)
		if names[key] {
			errs = append(errs, fmt.Errorf("%s is defined twice", key))
		}
		names[key] = true
	}
	for _, f := range m.Funcs {
		declare("func @", f.Name)
		v.funcs[f] = true
	}
	for _, g := range m.Globals {
		declare("global @", g.Name)
		v.globals[g] = true
		if g.Type.Kind == Void || g.Init != nil && !fits(g.Init, g.Type) {
			errs = append(errs, fmt.Errorf("global @%s: the value does not fit the type", quoteName(g.Name)))
		}
	}
	for _, t := range m.Types.Named {
		declare("type $", t.Name)
	}
	for _, t := range slices.Concat(m.Types.Named, m.Types.Arrays) {
		if problem := v.typeProblem(t); problem != "" {
			errs = append(errs, fmt.Errorf("type %s: %s", t, problem))
		}
	}
	if m.Entry != nil && (!v.funcs[m.Entry] || !v.isEntry(m.Entry.Sig)) {
		errs = append(errs, errors.New("the entry is not a function of the module from (int, **uint8_t) to int"))
	}
	for _, e := range m.EntryPoints {
		if !v.isEntryPoint(e) {
			errs = append(errs, fmt.Errorf("entry point %q names something outside the module", e.Name))
		}
	}
	return errors.Join(errs...)
}

// fits allows a constant to leave out its last parts, which are then zero.
func fits(c *Constant, t *Type) bool {
	if t.Kind == Scalar {
		return isCanonical(t.Scalar, c.Bits)
	}
	if len(c.Elems) > t.Parts() || t.Kind == Union && len(c.Elems) > 0 {
		return false
	}
	for i := range c.Elems {
		if !fits(&c.Elems[i], t.Part(i)) {
			return false
		}
	}
	return true
}

func isCanonical(k scalar.Kind, bits uint64) bool { return uint64(scalar.Reinterpret(k, bits)) == bits }

func (v *verifier) typeProblem(t *Type) string {
	isHook := func(f *Func, result *Type) bool {
		return f == nil || v.funcs[f] && f.Sig.Result == result && f.Sig.Throws == nil &&
			len(f.Sig.Params) == 1 && f.Sig.Params[0].Type == v.types.Pointer(t)
	}
	switch {
	case slices.ContainsFunc(t.Fields, func(f Field) bool { return f.Type.Kind == Void }):
		return "a field has type void"
	case !isHook(t.Destroy, v.types.Void()):
		return "destroy is not a function of the module from a place to nothing"
	case !isHook(t.Copy, t):
		return "copy is not a function of the module from a place to a value"
	}
	return cmp.Or(classProblem(t), v.tangentProblem(t))
}

func (v *verifier) isEntry(sig *Signature) bool {
	integer := v.types.Scalar(scalar.Int32)
	return sig.Equal(&Signature{Params: []Param{{Type: integer}, {Type: v.types.Pointer(v.types.Bytes())}}, Result: integer})
}

func (v *verifier) function(f *Func) error {
	for i, p := range f.Sig.Params {
		if p.Type.Kind == Void || p.Convention >= ByBorrow && p.Type.Kind != Pointer {
			return fmt.Errorf("parameter %d cannot have type %s", i, p.Type)
		}
	}
	if f.Sig.Throws != nil && (f.Stage == Legal || f.Sig.Throws.Kind == Void) {
		return fmt.Errorf("%s code cannot throw %s", f.Stage, f.Sig.Throws)
	}
	if problem := v.derivativeProblem(f); problem != "" {
		return errors.New(problem)
	}
	if f.Body == nil {
		return nil
	}
	if !matchParams(f.Body.Params, f.Sig.Params) {
		return errors.New("the parameters differ from the signature")
	}
	v.f, v.defined, v.visible, v.open = f, make([]*Inst, f.InstCount), make([]bool, f.InstCount), make([]int, f.InstCount)
	return v.region(f.Body)
}

func (v *verifier) region(r *Region) error {
	if r.Terminator() == nil {
		return errors.New("a region does not end in a terminator")
	}
	if err := v.defineAll(r.Params, OpParam); err != nil {
		return err
	}
	for i, in := range r.Insts {
		if in.Op.IsTerminator() && i < len(r.Insts)-1 {
			return v.errorAt(in, "a terminator is not last in its region")
		}
		if err := v.inst(in); err != nil {
			return err
		}
	}
	v.setVisible(r.Params, false)
	v.setVisible(r.Insts, false)
	for _, in := range r.Insts {
		v.setVisible(in.Results(), false)
	}
	return nil
}

func (v *verifier) inst(in *Inst) error {
	if err := v.define(in); err != nil {
		return err
	}
	for _, check := range [...]func(*Inst) string{v.shapeProblem, v.stageProblem, v.typingProblem} {
		if problem := check(in); problem != "" {
			return v.errorAt(in, problem)
		}
	}
	outer := v.defers
	if in.Op == OpDefer {
		v.defers++
	}
	v.open[in.ID] = v.defers + 1
	for _, r := range in.Regions() {
		if err := v.region(r); err != nil {
			return err
		}
	}
	v.open[in.ID], v.defers = 0, outer
	v.visible[in.ID] = in.Type.Kind != Void
	return v.defineAll(in.Results(), OpResult)
}

func (v *verifier) define(in *Inst) error {
	if in.ID < 0 || in.ID >= v.f.InstCount || v.defined[in.ID] != nil {
		return v.errorAt(in, "the ID is out of range or used twice")
	}
	if !v.f.MayHave(in.Op) || in.Flags&Flagged != 0 && !v.f.MayBeFlagged() && v.f.Stage != Legal {
		return v.errorAt(in, "its function has not noted it")
	}
	v.defined[in.ID] = in
	return nil
}

func (v *verifier) defineAll(values []*Inst, op Op) error {
	for _, in := range values {
		if in.Op != op || in.Type == nil || in.Type.Kind == Void {
			return v.errorAt(in, "expected a "+op.String()+" with a type")
		}
		if err := v.define(in); err != nil {
			return err
		}
	}
	v.setVisible(values, true)
	return nil
}

func (v *verifier) setVisible(values []*Inst, visible bool) {
	for _, in := range values {
		v.visible[in.ID] = visible
	}
}

func (v *verifier) owns(in *Inst) bool {
	return in != nil && in.ID >= 0 && in.ID < v.f.InstCount && v.defined[in.ID] == in
}

// shapeProblem checks what the typing rules take for granted.
func (v *verifier) shapeProblem(in *Inst) string {
	info := ops[in.Op]
	switch {
	case in.Op < OpConst || in.Type == nil || !hasValidImmediate(in):
		return "malformed instruction"
	case info.operands != variable && len(in.Args) != int(info.operands):
		return fmt.Sprintf("expected %d operands", info.operands)
	case info.regions != variable && len(in.Regions()) != int(info.regions):
		return fmt.Sprintf("expected %d regions", info.regions)
	case len(in.Results()) > 0 && (!in.Op.HasLabel() || in.Op == OpDefer):
		return "the operation has no results"
	case in.Func != nil && !v.funcs[in.Func], in.Global != nil && !v.globals[in.Global]:
		return "it names something outside the module"
	}
	for i, arg := range in.Args {
		if !v.owns(arg) || !v.visible[arg.ID] {
			return fmt.Sprintf("operand %d is not a value in scope", i)
		}
	}
	return ""
}

func (v *verifier) stageProblem(in *Inst) string {
	last := Legal
	switch in.Op {
	case OpDefer, OpDrop:
		last = Checked
	case OpInit, OpTake, OpCopy, OpDestroy, OpForget, OpNew, OpObject, OpBorrow, OpThrow:
		last = Expanded
	case OpCall, OpCallValue:
		if len(in.Regions()) > 0 {
			last = Expanded
		}
	}
	if v.f.Stage > last {
		return "not allowed in " + v.f.Stage.String() + " code"
	}
	return ""
}

// errorAt shows an instruction with the names that it has in the function's text.
func (v *verifier) errorAt(in *Inst, problem string) error {
	p := newPrinter()
	p.function(v.f)
	return fmt.Errorf("%s: %s", p.head(in), problem)
}
