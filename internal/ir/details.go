package ir

// details are the parts of an Inst that few have.
type details struct {
	regions []*Region
	results []*Inst
	text    string
	asm     *Asm
}

// Regions returns the child regions.
func (in *Inst) Regions() []*Region {
	if in.details == nil {
		return nil
	}
	return in.details.regions
}

// Results returns the OpResult values of a Block, If, Loop or Switch.
func (in *Inst) Results() []*Inst {
	if in.details == nil {
		return nil
	}
	return in.details.results
}

// Text returns the source name of a Var, Param or Borrow, or the bytes of a String, Printf or Trap.
func (in *Inst) Text() string {
	if in.details == nil {
		return ""
	}
	return in.details.text
}

// Asm returns what an OpAsm runs.
func (in *Inst) Asm() *Asm {
	if in.details == nil {
		return nil
	}
	return in.details.asm
}

//go:noinline
func (in *Inst) write() *details {
	if in.details == nil {
		in.details = &details{}
	}
	return in.details
}

// SetRegions replaces the Regions.
func (in *Inst) SetRegions(regions []*Region) {
	if regions != nil || in.details != nil {
		in.write().regions = regions
	}
}

// SetResults replaces the Results.
func (in *Inst) SetResults(results []*Inst) {
	if results != nil || in.details != nil {
		in.write().results = results
	}
}

// SetText replaces the Text.
func (in *Inst) SetText(text string) {
	if text != in.Text() {
		in.write().text = text
	}
}

// SetAsm replaces the Asm.
func (in *Inst) SetAsm(asm *Asm) {
	if asm != in.Asm() {
		in.write().asm = asm
	}
}

// Imitate gives an instruction the flags and the immediate operands of another: all that is no value, label, region or place in the source.
func (in *Inst) Imitate(other *Inst) {
	in.Flags, in.Imm, in.Func, in.Global = other.Flags, other.Imm, other.Func, other.Global
	in.SetText(other.Text())
	in.SetAsm(other.Asm())
}

// BecomeBlock turns an If, Loop or Switch into a Block with the same results and exits. If no body is given, AddRegion must follow.
func (in *Inst) BecomeBlock(body ...*Region) {
	in.Op, in.Imm, in.Args = OpBlock, 0, nil
	in.SetRegions(body)
}
