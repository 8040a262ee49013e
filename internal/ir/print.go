package ir

import (
	"slices"
	"strconv"
	"strings"

	"github.com/slango-lang/slango/internal/isa"
	"github.com/slango-lang/slango/internal/scalar"
)

// String returns the module's text form, which Parse reads.
func (m *Module) String() string {
	var head strings.Builder
	for _, t := range m.Types.Named {
		head.WriteString(definitionText(t) + "\n")
	}
	var arrays []string
	for _, t := range m.Types.Arrays {
		if hooks := hooksText(t); hooks != "" {
			arrays = append(arrays, "array "+t.String()+hooks+"\n")
		}
	}
	slices.Sort(arrays) // the order in which arrays were made does not survive parsing
	head.WriteString(strings.Join(arrays, ""))
	for _, g := range m.Globals {
		head.WriteString("global " + globalText(g) + ": " + g.Type.String() + wordIf(g.ReadOnly, "readonly"))
		head.WriteString(wordAt(spaceNames[:], g.Space) + decorationsText(g.Decorations) + symbolText(g.Symbol) + wordIf(g.External, "external"))
		if g.Binding != nil {
			head.WriteString(bindingText(g.Binding))
		}
		if g.Init != nil {
			head.WriteString(" = " + constantText(g.Type, g.Init))
		}
		head.WriteByte('\n')
	}
	if m.ForGPU {
		head.WriteString("gpu\n")
	}
	if m.Level != isa.Baseline {
		head.WriteString("level " + m.Level.String() + "\n")
	}
	for _, text := range m.Preludes {
		head.WriteString("prelude " + strconv.Quote(text) + "\n")
	}
	for math, f := range m.LaneMath {
		if f != nil {
			head.WriteString("lanemath " + scalar.Math(math).String() + " @" + quoteName(f.Name) + "\n")
		}
	}
	if m.Entry != nil {
		head.WriteString("entry @" + quoteName(m.Entry.Name) + "\n")
	}
	for _, e := range m.EntryPoints {
		head.WriteString(entryPointText(e) + "\n")
	}
	var paragraphs []string
	if head.Len() > 0 {
		paragraphs = append(paragraphs, head.String())
	}
	for _, f := range m.Funcs {
		paragraphs = append(paragraphs, f.String())
	}
	return strings.Join(paragraphs, "\n")
}

// String returns the function's text form. Values and labels are numbered in order, whatever their IDs.
func (f *Func) String() string {
	p := newPrinter()
	p.function(f)
	return p.out.String()
}

// maxIndent keeps the text of deeply nested code linear in its size.
const maxIndent = 64

// printer prints one function. It names values when it first meets them, so it can show broken code too.
type printer struct {
	out       strings.Builder
	depth     int
	names     map[*Inst]string
	namesakes map[string]int
	labels    map[*Inst]int
}

func newPrinter() *printer {
	return &printer{names: map[*Inst]string{}, namesakes: map[string]int{}, labels: map[*Inst]int{}}
}

func (p *printer) function(f *Func) {
	p.out.WriteString("func @" + quoteName(f.Name) + signatureText(f.Sig, func(i int) string {
		if f.Body != nil && i < len(f.Body.Params) {
			return p.definition(f.Body.Params[i])
		}
		return f.Sig.Params[i].Type.String()
	}))
	p.out.WriteString(symbolText(f.Symbol) + foreignText(f) + wordIf(f.Startup, "startup") + wordIf(f.Builtin, "builtin") +
		wordIf(f.Inline != InlineAuto, inliningNames[f.Inline]) + wordIf(f.Stage != Raw, f.Stage.String()) + derivativeText(f) + levelsText(f))
	if f.Body != nil {
		p.region(f.Body)
	}
	p.out.WriteByte('\n')
}

func levelsText(f *Func) string {
	versions := joined(len(f.Versions), func(i int) string { return "@" + quoteName(f.Versions[i].Name) })
	return wordIf(f.Level != isa.Baseline, "level "+f.Level.String()) + wordIf(f.Versions != nil, "versions ("+versions+")")
}

func symbolText(symbol string) string { return wordIf(symbol != "", "symbol "+strconv.Quote(symbol)) }

func (p *printer) region(r *Region) {
	p.out.WriteString(" {")
	p.depth++
	for _, in := range r.Insts {
		p.newLine()
		p.out.WriteString(p.head(in))
		for i, child := range in.Regions() {
			p.out.WriteString(regionIntroduction(in, i))
			if len(child.Params) > 0 {
				p.out.WriteString(" (" + p.definitions(child.Params) + ")")
			}
			p.region(child)
		}
	}
	p.depth--
	p.newLine()
	p.out.WriteByte('}')
}

func (p *printer) newLine() {
	p.out.WriteByte('\n')
	for range min(p.depth, maxIndent) {
		p.out.WriteString("  ")
	}
}

func regionIntroduction(in *Inst, i int) string {
	cases := in.Regions()[i].Cases
	switch {
	case in.Op == OpSwitch && len(cases) > 0 && len(in.Args) > 0:
		return " case " + joined(len(cases), func(i int) string { return scalarText(in.Args[0].Type.Scalar, scalar.Bits(cases[i])) })
	case in.Op == OpSwitch:
		return " default"
	case !in.Op.HasLabel():
		return " catch"
	}
	return wordIf(i > 0, "else")
}

// head is an instruction without its regions.
func (p *printer) head(in *Inst) string {
	text := ""
	if len(in.Results()) > 0 {
		text = p.definitions(in.Results()) + " = "
	} else if in.Type == nil || in.Type.Kind != Void {
		text = p.definition(in) + " = "
	}
	text += p.operation(in)
	if len(in.Args) > 0 {
		text += " " + joined(len(in.Args), func(i int) string { return p.name(in.Args[i]) })
	}
	return text + flagsText(in.Flags)
}

func flagsText(flags Flags) string {
	var names []string
	for bit, name := range flagNames {
		if flags&(1<<bit) != 0 {
			names = append(names, name)
		}
	}
	return wordIf(names != nil, "["+strings.Join(names, ", ")+"]")
}

func (p *printer) operation(in *Inst) string {
	name := in.Op.String() + " "
	switch kind := ops[in.Op].immediate; {
	case kind == noImmediate:
		return in.Op.String()
	case !hasValidImmediate(in):
		return name + "?"
	case kind == operatorImmediate:
		return operatorNames[in.Imm]
	case kind == constImmediate:
		return name + scalarText(in.Type.Scalar, scalar.Bits(in.Imm))
	case kind == textImmediate:
		return name + strconv.Quote(in.Text())
	case kind == mathImmediate:
		return name + scalar.Math(in.Imm).String()
	case kind == primitiveImmediate:
		return name + Primitive(in.Imm).String()
	case kind == globalImmediate:
		return name + globalText(in.Global)
	case kind == funcImmediate:
		return name + "@" + quoteName(in.Func.Name) + wordIf(in.Op == OpSpread && in.Imm > 0, "wave "+strconv.Itoa(int(in.Imm)))
	case kind == labelImmediate:
		return name + p.label(in) + wordAt(hintNames[:], in.Hint()) + wordIf(in.Bound() > 0, "bound "+strconv.Itoa(in.Bound()))
	case kind == groupImmediate:
		return name + groupText(in)
	case kind == asmImmediate:
		return in.Op.String() + asmText(in.Asm())
	case kind == targetImmediate:
		return name + p.label(in.Target)
	}
	return name + strconv.FormatUint(in.Imm, 10)
}

func hasValidImmediate(in *Inst) bool {
	switch ops[in.Op].immediate {
	case operatorImmediate:
		return in.Imm < uint64(len(operatorNames)) && (in.Op == OpUnary) == (scalar.Op(in.Imm) >= scalar.Neg)
	case constImmediate:
		return in.Type != nil && in.Type.Kind == Scalar
	case mathImmediate:
		return in.Imm < uint64(scalar.MathCount)
	case primitiveImmediate:
		return in.Imm < uint64(primitiveCount)
	case globalImmediate:
		return in.Global != nil
	case funcImmediate:
		return in.Func != nil
	case targetImmediate:
		return in.Target != nil
	case groupImmediate:
		return in.Combiner() <= Keep && in.WaveForm() <= WaveScan
	case asmImmediate:
		return in.Asm() != nil && in.Asm().Block != nil
	}
	return true
}

func (p *printer) definitions(values []*Inst) string {
	return joined(len(values), func(i int) string { return p.definition(values[i]) })
}

func (p *printer) definition(in *Inst) string {
	text := p.name(in) + ": " + in.Type.String()
	if in.Op == OpParam || in.Op == OpResult {
		text += flagsText(in.Flags)
	}
	return text
}

func (p *printer) name(in *Inst) string {
	if in == nil {
		return "?"
	}
	if p.names[in] == "" {
		p.names[in] = "%" + quoteName(p.newName(in))
	}
	return p.names[in]
}

func (p *printer) newName(in *Inst) string {
	text := ""
	if in.Op.isNamed() {
		text = in.Text()
	}
	n := p.namesakes[text]
	p.namesakes[text]++
	switch {
	case text == "":
		return strconv.Itoa(n)
	case n == 0 && sourceName(text) == text:
		return text
	}
	return text + "." + strconv.Itoa(n)
}

func (p *printer) label(in *Inst) string {
	if _, ok := p.labels[in]; !ok {
		p.labels[in] = len(p.labels)
	}
	return "^" + strconv.Itoa(p.labels[in])
}
