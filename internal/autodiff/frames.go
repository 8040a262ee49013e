package autodiff

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/scalar"
)

// A frame is a struct of what the forward sweep records in one call of a function, or one pass of a loop, apart from the
// passes of loops inside it. A function's frame is a slot of its caller's, and a loop's frames are an array in the frame
// around it, where the sizes are known: always on a GPU. The rest go on the tape, each when its call or pass ends.
type frame struct {
	loop  *loop // nil for the function's
	slots []*slot
	typ   *ir.Type // nil if it has no slots
	// array holds the frames of all of a loop's passes, unless they are on the tape.
	array    *slot
	isOnTape bool
	// enclosesPushes says that other frames go on the tape while this one is filled. If not, it is filled in place.
	enclosesPushes bool
	// writing and reading are its places in the two sweeps.
	writing, reading *ir.Inst
}

// A slot is a field of a frame.
type slot struct {
	frame *frame
	typ   *ir.Type
	index int
}

const (
	// On the CPU these are the most bytes of an array of a loop's frames, and of a function's frame that is not on the tape.
	maxArrayBytes = 8 << 10
	maxFrameBytes = 2 << 10
	// maxBytesInKernel stands for both in a kernel. Its variables are laid out for vector lanes, and the tape is not.
	maxBytesInKernel = 64 << 10
	// On a GPU a callee is computed again, if it can be, rather than have a frame that is larger or nests more calls than these.
	maxBytesOnGPU   = 16 << 10
	maxNestingOnGPU = 32
)

func (s *sweeps) frameOf(l *loop) *frame {
	if l == nil {
		return &s.own
	}
	l.frame.loop = l
	return &l.frame
}

// frameAt returns the frame for what is recorded beside an instruction.
func (s *sweeps) frameAt(in *ir.Inst) *frame { return s.frameOf(s.at(in).loop) }

func (f *frame) add(t *ir.Type) *slot {
	f.slots = append(f.slots, &slot{frame: f, typ: t})
	return f.slots[len(f.slots)-1]
}

// in returns the place of a slot in that of its frame.
func (x *slot) in(b *ir.Builder, frame *ir.Inst) *ir.Inst { return b.Field(frame, x.index) }

// closeFrames lays out each frame and decides where it goes, inner ones first.
func (s *sweeps) closeFrames() {
	onGPU, inKernel := s.d.m.ForGPU, len(s.d.m.EntryPoints) > 0
	arrayBytes, frameBytes := int64(maxArrayBytes), int64(maxFrameBytes)
	if inKernel {
		arrayBytes, frameBytes = maxBytesInKernel, maxBytesInKernel
	}
	for _, l := range slices.Backward(s.loops) {
		f := &l.frame
		switch s.layOut(f); {
		case f.typ == nil:
		case onGPU:
			f.array = s.frameOf(l.outer).add(s.b.Types.Array(f.typ, int(max(s.mostPasses(l), 1))))
		case (l.isExact || inKernel && l.limit != unknown) && l.limit <= arrayBytes/max(f.typ.Size(), 1):
			f.array = s.frameOf(l.outer).add(s.b.Types.Array(f.typ, int(max(l.limit, 1))))
		default:
			f.isOnTape, s.usesTape = true, true
		}
		if f.isOnTape || f.enclosesPushes {
			s.frameOf(l.outer).enclosesPushes = true
		}
	}
	isRecursive := s.forward != nil
	switch s.layOut(&s.own); {
	case s.own.typ == nil:
	case isRecursive, !onGPU && s.own.typ.Size() > frameBytes:
		s.own.isOnTape, s.usesTape = true, true
	default:
		s.frame = s.own.typ
	}
}

// mostPasses is how many frames a loop needs on a GPU.
func (s *sweeps) mostPasses(l *loop) int64 {
	stated := int64(l.inst.Bound())
	if l.test == nil || s.hasOtherExits(l) {
		stated++ // the start that finds the condition false may be a pass too
	}
	if l.limit != unknown && (l.isExact || l.inst.Bound() == 0 || l.limit < stated) {
		return l.limit
	}
	return stated
}

func (s *sweeps) layOut(f *frame) {
	if len(f.slots) == 0 {
		return
	}
	slices.SortStableFunc(f.slots, func(x, y *slot) int { return cmp.Compare(y.typ.Align(), x.typ.Align()) })
	ts := s.b.Types
	f.typ = ts.NewNamed(ir.Struct, "frame("+s.f.Name+")."+strconv.Itoa(len(ts.Named)))
	for i, x := range f.slots {
		x.index, f.typ.Fields = i, append(f.typ.Fields, ir.Field{Name: "_" + strconv.Itoa(i), Type: x.typ})
	}
}

// fetch finds the frame of the call or pass that the reverse sweep is about to undo. It gives no value.
func (s *sweeps) fetch(f *frame) *ir.Inst {
	switch b := s.b; {
	case f.isOnTape:
		f.reading = pop(b, stackFor(b, s.tape, f.typ), f.typ)
	case f.array != nil:
		f.reading = b.Element(f.array.in(b, f.array.frame.reading), f.loop.pass)
	}
	return nil
}

// The tape is a variable of the function that runs both sweeps. It is two stacks of frames on the heap, so that none is
// padded much: one for those that need an alignment of eight bytes, and one for the rest, which take a multiple of four.
// A third stack has the storage of lists that the forward sweep has destroyed and the reverse sweep reads.

// The fields of a stack.
const (
	stackBytes = iota
	stackUsed
	stackRoom
)

// keptStorage is the field of the tape for the third stack.
const keptStorage = 2

// leastRoom is what a stack grows by at least.
const leastRoom = 1000

func (d *differentiator) tapeType() *ir.Type {
	if d.tape == nil {
		ts := &d.m.Types
		size := ts.Scalar(scalar.Int64)
		stack := ts.NewNamed(ir.Struct, "stack(tape)")
		stack.Fields = []ir.Field{stackBytes: {Name: "bytes", Type: ts.Bytes()}, stackUsed: {Name: "used", Type: size}, stackRoom: {Name: "room", Type: size}}
		d.tape = ts.NewNamed(ir.Struct, "tape()")
		d.tape.Fields = []ir.Field{{Name: "narrow", Type: stack}, {Name: "wide", Type: stack}, keptStorage: {Name: "kept", Type: stack}}
	}
	return d.tape
}

// stackFor returns the place of the stack for frames of type t.
func stackFor(b *ir.Builder, tape *ir.Inst, t *ir.Type) *ir.Inst {
	return b.Field(tape, int(min(t.Align()/8, 1)))
}

func sizeOnStack(b *ir.Builder, t *ir.Type) *ir.Inst {
	return b.Int(scalar.Int64, ir.AlignUp(max(t.Size(), 1), 4))
}

func frameOnStack(b *ir.Builder, stack, offset *ir.Inst, t *ir.Type) *ir.Inst {
	return b.Emit(ir.OpConvert, b.Types.Pointer(t), b.Offset(b.Load(b.Field(stack, stackBytes)), offset)).With(ir.Unpunned)
}

// push adds a place of type t to a stack, and returns it. It is valid until the next push.
func push(b *ir.Builder, stack *ir.Inst, t *ir.Type) *ir.Inst {
	used, room, bytes := b.Field(stack, stackUsed), b.Field(stack, stackRoom), b.Field(stack, stackBytes)
	start := b.Load(used)
	end := b.Binary(scalar.Add, start, sizeOnStack(b, t))
	b.When(b.Binary(scalar.Gt, end, b.Load(room)), func() {
		grown := b.Binary(scalar.Add, b.Binary(scalar.Add, start, end), b.Int(scalar.Int64, leastRoom))
		b.Store(bytes, b.Runtime(ir.Reallocate, b.Load(bytes), grown))
		b.Store(room, grown)
	})
	b.Store(used, end)
	return frameOnStack(b, stack, start, t)
}

// pop returns the place of the last value on a stack, which has type t. Nothing is pushed after a pop, so that stays valid.
func pop(b *ir.Builder, stack *ir.Inst, t *ir.Type) *ir.Inst {
	used := b.Field(stack, stackUsed)
	start := b.Binary(scalar.Sub, b.Load(used), sizeOnStack(b, t))
	b.Store(used, start)
	return frameOnStack(b, stack, start, t)
}

// freeTape ends a tape, which may be nil.
func freeTape(b *ir.Builder, tape *ir.Inst) {
	if tape == nil {
		return
	}
	kept := b.Field(tape, keptStorage)
	loop := b.Loop(nil)
	b.In(loop.Regions()[0], func() {
		b.When(b.Binary(scalar.Eq, b.Load(b.Field(kept, stackUsed)), b.Int(scalar.Int64, 0)), func() { b.Exit(loop) })
		b.Runtime(ir.Deallocate, b.Load(pop(b, kept, b.Types.Bytes())))
		b.Continue(loop)
	})
	for i := range tape.Type.Elem.Fields {
		b.Runtime(ir.Deallocate, b.Load(b.Field(b.Field(tape, i), stackBytes)))
	}
}
