package ir

// The constructors of instructions that hold regions leave those empty, and the builder where it was.

// Call calls f. If f throws, the call has a handler to fill, whose parameter is the error.
func (b *Builder) Call(f *Func, args ...*Inst) *Inst {
	in := b.Emit(OpCall, f.Sig.Result, args...)
	in.Func = f
	return b.withHandler(in, f.Sig)
}

// CallValue calls a function value as Call does a function.
func (b *Builder) CallValue(f *Inst, args ...*Inst) *Inst {
	sig := f.Type.Sig
	return b.withHandler(b.Emit(OpCallValue, sig.Result, append([]*Inst{f}, args...)...), sig)
}

func (b *Builder) withHandler(call *Inst, sig *Signature) *Inst {
	if sig.Throws != nil {
		b.AddParam(call.AddRegion(), sig.Throws)
	}
	return call
}

// Runtime calls a primitive.
func (b *Builder) Runtime(p Primitive, args ...*Inst) *Inst {
	return b.emitImm(OpRuntime, uint64(p), primitives[p].result.in(b.Types), args...)
}

// Printf prints by a format.
func (b *Builder) Printf(format string, args ...*Inst) *Inst {
	return b.emitText(OpPrintf, format, b.Types.Void(), args...)
}

// Block makes a block with results of the given types.
func (b *Builder) Block(results ...*Type) *Inst { return b.structure(OpBlock, 1, results) }

// If makes a choice between two regions.
func (b *Builder) If(cond *Inst, results ...*Type) *Inst { return b.structure(OpIf, 2, results, cond) }

// Loop makes a loop whose region has one parameter for each initial value.
func (b *Builder) Loop(initial []*Inst, results ...*Type) *Inst {
	in := b.structure(OpLoop, 1, results, initial...)
	for _, x := range initial {
		b.AddParam(in.Regions()[0], x.Type)
	}
	return in
}

// Switch makes a switch with no regions: AddRegion adds each case, and last the default.
func (b *Builder) Switch(x *Inst, results ...*Type) *Inst {
	return b.structure(OpSwitch, 0, results, x)
}

// Defer makes a cleanup.
func (b *Builder) Defer() *Inst { return b.structure(OpDefer, 1, nil) }

func (b *Builder) structure(op Op, regions int, results []*Type, args ...*Inst) *Inst {
	in := b.Emit(op, b.Types.Void(), args...)
	if op == OpIf { // which is so common that its parts are allocated together
		parts := new(struct {
			details
			list [2]*Region
			arms [2]Region
		})
		parts.list = [...]*Region{&parts.arms[0], &parts.arms[1]}
		in.details, parts.regions = &parts.details, parts.list[:]
	}
	for len(in.Regions()) < regions {
		in.AddRegion()
	}
	for _, t := range results {
		b.AddResult(in, t)
	}
	return in
}

// AddRegion gives an instruction another, empty, region; in a Switch, for the given cases.
func (in *Inst) AddRegion(cases ...uint64) *Region {
	r := &Region{Cases: cases}
	in.SetRegions(append(in.Regions(), r))
	return r
}

// When runs what build emits only if cond holds. That code may end in a terminator or fall out.
func (b *Builder) When(cond *Inst, build func()) *Inst {
	in := b.If(cond)
	b.In(in.Regions()[0], func() {
		if build(); !b.Terminated() {
			b.Exit(in)
		}
	})
	b.In(in.Regions()[1], func() { b.Exit(in) })
	return in
}

// Exit leaves target with its results.
func (b *Builder) Exit(target *Inst, results ...*Inst) *Inst { return b.jump(OpExit, target, results) }

// Continue starts a loop again.
func (b *Builder) Continue(loop *Inst, args ...*Inst) *Inst { return b.jump(OpContinue, loop, args) }

func (b *Builder) jump(op Op, target *Inst, args []*Inst) *Inst {
	in := b.Emit(op, b.Types.Void(), args...)
	in.Target = target
	return in
}

// Return leaves the function with x, which is nil or of type Void if there is no result.
func (b *Builder) Return(x *Inst) *Inst {
	if x == nil || x.Type.Kind == Void {
		return b.Emit(OpReturn, b.Types.Void())
	}
	return b.Emit(OpReturn, b.Types.Void(), x)
}

// Throw leaves the function with an error.
func (b *Builder) Throw(err *Inst) *Inst { return b.Emit(OpThrow, b.Types.Void(), err) }

// Trap stops the program with a message.
func (b *Builder) Trap(message string) *Inst { return b.emitText(OpTrap, message, b.Types.Void()) }

// Unreachable ends a region that control never gets to the end of.
func (b *Builder) Unreachable() *Inst { return b.Emit(OpUnreachable, b.Types.Void()) }
