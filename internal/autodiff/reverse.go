package autodiff

import (
	"slices"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/opt"
)

// reverseInfo is what reverse mode knows of one function.
type reverseInfo struct {
	splits []*split
	// written says, by parameter, whether it may write through that View or pointer.
	written      []bool
	knowsWritten bool
	// backward has its whole Backward derivatives, by variant.
	backward         map[variant]*ir.Func
	sparesSharedData bool
	purity           purity
}

func (d *differentiator) reverseInfo(f *ir.Func) *reverseInfo { return &d.info(f).reverse }

// A split is the two sweeps of a variant, for callers that promise how much of what each argument leads to lasts.
type split struct {
	variant variant
	leases  []lease
	// rereads says, by parameter, whether the reverse sweep relies on its lease.
	rereads []bool

	// forward takes the primal's arguments and then the records, and does all that the primal does.
	// reverse takes the adjoints of Backward, the wanted arguments, and the records. The adjoint of a
	// consumed argument is replaced, not added to. Both are nil until the parameters are decided.
	forward, reverse *ir.Func
	// wanted lists the parameters whose arguments the reverse sweep needs again.
	wanted []int
	// The records are the place of a frame, unless that is nil, and then that of the tape, if it is used.
	frame    *ir.Type
	usesTape bool
	// nesting counts the frames of callees that lie one inside another in its frame.
	nesting int
	// keepsCopies says that the forward sweep makes copies which only the reverse sweep destroys.
	keepsCopies bool
}

// sweeps builds a split. It builds the reverse sweep first, with placeholders for the primal values that it reads;
// then plans which of those to record and which to compute again; and then writes the forward sweep.
type sweeps struct {
	*split
	outline
	d      *differentiator
	f      *ir.Func // the prepared function
	active *activity
	memory *memory
	// isUsed says, by ID, that a value surely reaches an output, and partsUsed which parts of one do.
	isUsed    []bool
	partsUsed map[*ir.Inst]map[uint64]bool
	loops     []*loop
	// progressions has the integers that follow from the number of a pass.
	progressions map[*ir.Inst]progression

	b        *ir.Builder // of the reverse sweep
	adjoints []adjoint   // by ID; that of a place or View holds its shadow
	seed     *adjoint    // of the result
	open     map[*ir.Region]*reversal
	// undoes gives the primal region for each of the reverse sweep's that is the whole of one or a stretch.
	undoes  map[*ir.Region]*ir.Region
	undoing *loop
	asides  int

	exitsTaken map[*ir.Inst]*slot
	capacities map[*ir.Inst]*ir.Inst

	plan
	own  frame // of the function
	tape *ir.Inst
	// before and after hold what the forward sweep does around an instruction. threw is for the start of a call's handler.
	before, after, threw map[*ir.Inst][]action
	calls                map[*ir.Inst]*splitCall
}

// splitOf returns the sweeps of a variant. Those of a function that is still being split are only declared.
func (d *differentiator) splitOf(v variant, leases []lease) *split {
	info := d.reverseInfo(v.f)
	for _, p := range info.splits {
		// Once there are many, any will do that asks for no more than the caller promises.
		if p.variant == v && (slices.Equal(p.leases, leases) || len(info.splits) > 2*maxVariants && implies(leases, p.leases)) {
			if p.forward == nil {
				d.declareRecursive(p)
			}
			return p
		}
	}
	if len(info.splits) > 4*maxVariants {
		leases = make([]lease, len(leases))
	}
	p := &split{variant: v, leases: leases, rereads: make([]bool, len(leases))}
	info.splits = append(info.splits, p)
	if hasCustom(v.f) && !v.isLinear {
		d.buildTransposedSplit(p)
	} else {
		d.buildSplit(p)
	}
	return p
}

func implies(promised, asked []lease) bool {
	for i := range asked {
		if asked[i] > promised[i] {
			return false
		}
	}
	return true
}

// declareRecursive decides the parameters of sweeps before their bodies are known. They record on the tape.
func (d *differentiator) declareRecursive(p *split) {
	for i, lease := range p.leases {
		if p.rereads[i] = true; lease == allLasts {
			p.wanted = append(p.wanted, i)
		}
	}
	p.usesTape, p.keepsCopies = true, d.info(p.variant.f).reachesCustom
	d.declareSweeps(p)
}

func (d *differentiator) declareSweeps(p *split) {
	f, ts := p.variant.f, &d.m.Types
	var records []ir.Param
	if p.frame != nil {
		records = append(records, ir.Param{Type: ts.Pointer(p.frame), Convention: ir.ByInOut})
	}
	if p.usesTape {
		records = append(records, ir.Param{Type: ts.Pointer(d.tapeType()), Convention: ir.ByInOut})
	}
	forward := *f.Sig
	forward.Params = slices.Concat(forward.Params, records)
	reverse := &ir.Signature{Params: d.adjointParams(p.variant), Result: ts.Void()}
	for _, i := range p.wanted {
		param := f.Sig.Params[i]
		param.Convention = min(param.Convention, ir.ByBorrow)
		reverse.Params = append(reverse.Params, param)
	}
	reverse.Params = append(reverse.Params, records...)
	p.forward, p.reverse = d.newFunc("record", f, &forward), d.newFunc("reverse", f, reverse)
}

// adjointParams returns the parameters that Backward adds to the primal's.
func (d *differentiator) adjointParams(v variant) (params []ir.Param) {
	for i, p := range v.f.Sig.Params {
		if v.has(i) {
			params = append(params, d.m.Types.TangentParam(p, ir.Backward))
		}
	}
	if v.result {
		params = append(params, ir.Passing(d.tangentOf(v.f.Sig.Result)))
	}
	return params
}

func (d *differentiator) buildSplit(p *split) {
	f := d.prepared(p.variant.f)
	s := &sweeps{
		split: p, d: d, f: f, active: d.analyze(p.variant),
		adjoints: make([]adjoint, f.InstCount), progressions: map[*ir.Inst]progression{},
		open: map[*ir.Region]*reversal{}, undoes: map[*ir.Region]*ir.Region{},
		exitsTaken: map[*ir.Inst]*slot{}, capacities: map[*ir.Inst]*ir.Inst{}, calls: map[*ir.Inst]*splitCall{},
		before: map[*ir.Inst][]action{}, after: map[*ir.Inst][]action{}, threw: map[*ir.Inst][]action{},
	}
	s.sites, s.plan = make([]site, f.InstCount), newPlan(f)
	s.survey(f.Body, nil, site{})
	s.memory = d.studyMemory(f, &s.outline, p.leases)
	for _, l := range s.loops {
		if s.at(l.inst).works {
			s.studyLoop(l)
		}
	}
	s.findUses()

	draft := &ir.Func{Body: &ir.Region{}, Span: f.Span}
	s.b = ir.NewBuilder(d.m, draft)
	s.reverseBody()
	s.decide()
	s.keepLists()
	s.closeFrames()
	if p.forward == nil {
		d.declareSweeps(p)
	}
	s.receiveRecords()
	s.resolve(draft.Body)
	p.reverse.Body, p.reverse.InstCount = draft.Body, draft.InstCount
	p.reverse.Survey()
	s.record()
	opt.Simplify(d.m, p.forward)
	opt.Simplify(d.m, p.reverse)
}

func (s *sweeps) reverseBody() {
	b, body := s.b, s.b.Region
	for _, p := range s.d.adjointParams(s.variant) {
		b.AddParam(body, p.Type)
	}
	given, outputs := body.Params, make([]*ir.Inst, len(s.f.Body.Params))
	for i, x := range s.f.Body.Params {
		if !s.variant.has(i) {
			continue
		}
		// Adjoints that fit a register stay there until the end.
		if x.Type.IsNumeric() || x.Type.Owned && !x.Type.IsView() {
			outputs[i] = given[0]
		} else {
			s.adjointOf(x).place = given[0]
		}
		given = given[1:]
	}
	if s.seed = (&adjoint{}); s.variant.result && given[0].Type.Owned {
		s.seed.place = spill(b, given[0])
	} else if s.variant.result {
		s.seed.value = given[0]
	}
	s.later(b.Types.Void(), func() *ir.Inst { return s.fetch(&s.own) })
	s.reverseRegion(s.f.Body, func() {
		for i, x := range s.f.Body.Params {
			if outputs[i] != nil {
				s.deposit(outputs[i], x.Type, s.gather(x))
			}
		}
	})
	if s.seed.place != nil {
		b.Destroy(s.seed.place)
	}
	b.Return(nil)
}

// receiveRecords gives the reverse sweep its parameters after the adjoints.
func (s *sweeps) receiveRecords() {
	body := s.b.Func.Body
	for _, i := range s.wanted {
		x := s.f.Body.Params[i]
		s.fates[x.ID].given = s.b.AddParam(body, x.Type)
	}
	if s.frame != nil {
		s.own.reading = s.b.AddParam(body, s.b.Types.Pointer(s.frame))
	}
	if s.usesTape {
		s.tape = s.b.AddParam(body, s.b.Types.Pointer(s.d.tapeType()))
	}
}
