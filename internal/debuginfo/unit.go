package debuginfo

import (
	"debug/dwarf"
	"math"
	"slices"
	"sort"
	"strings"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/outline"
)

const (
	version     = 4
	addressSize = 8
	// language is C++, whose expressions are the nearest to Slang's: it has bool, and the fields of `this` are in scope.
	language = 4
)

type writer struct {
	Program
	encoder
	compiled *compiledUnit
	lines    lineTable
	types    map[typeKey]int // their offsets
}

// unit writes the program's, given where its lines will be in their section.
func (w *writer) unit(linesAt int) {
	code := span{low: math.MaxUint64}
	for _, f := range w.Outline.Funcs {
		if f := w.compiled.funcs[f.IR]; f != nil {
			code = span{min(code.low, f.code.low), max(code.high, f.code.high)}
		}
	}
	code.low = min(code.low, code.high)
	w.entry(dwarf.TagCompileUnit, w.contents, append(covering(code),
		named(w.Files.Files()[0].Path), textual(dwarf.AttrCompDir, w.compiled.directory), textual(dwarf.AttrProducer, "slango"),
		number(dwarf.AttrLanguage, language), offset(dwarf.AttrStmtList, formOffset, linesAt))...)
	w.finish()
}

func (w *writer) contents() {
	for _, f := range w.Outline.Funcs {
		if compiled := w.compiled.funcs[f.IR]; compiled != nil {
			w.function(f, compiled)
		}
	}
	for _, g := range w.Outline.Globals {
		w.global(g)
	}
	for ; len(w.references) > 0; w.references = w.references[1:] { // writing a type adds more
		r := w.references[0]
		if w.types[r.to] == 0 {
			w.types[r.to] = len(w.info)
			w.typ(r.to)
		}
		order.PutUint32(w.info[r.at:], uint32(w.types[r.to]))
	}
}

// global gives a constant that is not in memory its value.
func (w *writer) global(g outline.Global) {
	var where attribute
	switch location := w.compiled.globals[g.IR]; {
	case location != nil:
		where = computed(dwarf.AttrLocation, location...)
	case g.IR.ReadOnly && g.IR.Init != nil && g.Type.Size <= maxConstant:
		where = computed(dwarf.AttrConstValue, constantBytes(make([]byte, g.Type.Size), g.IR.Type, g.IR.Init)...)
		where.form = formBlock
	default:
		return
	}
	w.entry(dwarf.TagVariable, nil, named(g.Name), ofType(g.Type, alone), where)
}

const maxConstant = 1 << 12

func constantBytes(into []byte, t *ir.Type, c *ir.Constant) []byte {
	if t.Parts() == 0 {
		copy(into[:t.Size()], order.AppendUint64(nil, c.Bits))
	}
	for i := range c.Elems {
		constantBytes(into[t.Offset(i):], t.Part(i), &c.Elems[i])
	}
	return into
}

func (w *writer) function(f *outline.Func, compiled *compiledFunc) {
	rows, body := wholeLines(rowsIn(w.compiled.rows, compiled.code))
	w.lines.add(compiled.code, rows, body)
	variables := w.variables(f, compiled, rows)
	params := slices.IndexFunc(append(variables, variable{}), func(v variable) bool { return !v.IsParam })
	at := w.Files.Locate(f.IR.Span.Start)
	w.entry(dwarf.TagSubprogram, func() {
		for _, v := range variables[:params] {
			w.variable(dwarf.TagFormalParameter, v)
		}
		w.captures(variables[:params])
		w.scopes(variables[params:], compiled.code)
	}, append(covering(compiled.code),
		named(f.Name), textual(dwarf.AttrLinkageName, f.Name), ofType(f.Result, alone), computed(dwarf.AttrFrameBase, compiled.frameBase...),
		number(dwarf.AttrDeclFile, w.lines.file(at.Path)), number(dwarf.AttrDeclLine, at.Line), present(dwarf.AttrExternal))...)
}

// captures shows the fields of a `[&]` lambda as the variables that they point to.
func (w *writer) captures(params []variable) {
	if len(params) == 0 || params[0].Name != "this" || !params[0].Type.IR.Closure {
		return
	}
	for _, field := range params[0].Type.Fields {
		if field.Type.Kind == outline.Pointer {
			location := slices.Concat(params[0].location, plus(field.Offset), []byte{opDeref})
			w.variable(dwarf.TagVariable, variable{Local: outline.Local{Name: field.Name, Type: field.Type.Elem}, location: location})
		}
	}
}

// variable is one copy of a local. Code that is unrolled or deferred may have several.
type variable struct {
	outline.Local
	location []byte
	live     span
}

// variables returns the parameters, and then the locals in order of address.
func (w *writer) variables(f *outline.Func, compiled *compiledFunc, rows []row) []variable {
	byName := localsOf(f)
	var params, locals []variable
	for _, in := range slices.Concat(f.IR.Body.Params, slices.Collect(f.IR.Body.All())) {
		found, isCompiled := compiled.variables[in.ID]
		local, isLocal := byName.find(in)
		if !isCompiled || !isLocal {
			continue
		}
		v := variable{Local: local}
		if v.location = reach(found.location, in, v.Type); v.location == nil {
			continue
		}
		if !v.IsParam {
			v.live = w.liveSpan(v.Local, found.block, rows)
			locals = append(locals, v)
		} else if i := slices.IndexFunc(params, func(p variable) bool { return p.Name == v.Name }); i >= 0 {
			params[i] = v // the copy that the function changes
		} else {
			params = append(params, v)
		}
	}
	sort.SliceStable(locals, func(i, j int) bool { return locals[i].live.low < locals[j].live.low })
	return append(params, locals...)
}

// reach follows the addresses that lead from the C variable of an instruction to a value of type t. It returns nil if none do.
func reach(location []byte, in *ir.Inst, t *outline.Type) []byte {
	held := in.Type
	if in.Op == ir.OpVar {
		held = held.Elem
	}
	for location = slices.Clone(location); held != t.IR; held, location = held.Elem, append(location, opDeref) {
		if held.Kind != ir.Pointer {
			return nil
		}
	}
	return location
}

// liveSpan returns the code in a block from the line after a local's declaration to the end of its scope.
func (w *writer) liveSpan(local outline.Local, block span, rows []row) span {
	first, last := w.Files.Locate(local.Scope.Start).Line, w.Files.Locate(local.Scope.End).Line
	rows = rowsIn(rows, block)
	isInScope := func(r row) bool { return r.line > first && r.line <= last }
	start := slices.IndexFunc(rows, isInScope)
	if start < 0 {
		return oneLine(first, block, rows)
	}
	end := len(rows)
	for !isInScope(rows[end-1]) && rows[end-1].line != first { // a loop ends on its first line
		end--
	}
	if end < len(rows) {
		block.high = rows[end].address
	}
	return span{rows[start].address, block.high}
}

// oneLine returns the code in a block that is for a line.
func oneLine(line int, block span, rows []row) span {
	if i := slices.IndexFunc(rows, func(r row) bool { return r.line > line }); i >= 0 {
		block.high = rows[i].address
	}
	return block
}

// scopes writes a block for each of the locals that start inside outer, and returns the rest.
// A later local's block is inside an earlier one's, so that it shadows that.
func (w *writer) scopes(locals []variable, outer span) []variable {
	for len(locals) > 0 && locals[0].live.low < outer.high {
		v := locals[0]
		locals = locals[1:]
		if v.live.high = min(v.live.high, outer.high); v.live.low < v.live.high {
			w.entry(dwarf.TagLexDwarfBlock, func() {
				w.variable(dwarf.TagVariable, v)
				locals = w.scopes(locals, v.live)
			}, covering(v.live)...)
		}
	}
	return locals
}

func (w *writer) variable(tag dwarf.Tag, v variable) {
	if strings.HasPrefix(v.Name, "__") {
		return
	}
	if v.Name == "this" {
		v = asReceiver(v)
	}
	w.entry(tag, nil, named(v.Name), ofType(v.Type, alone), computed(dwarf.AttrLocation, v.location...))
}

// asReceiver suits gdb, which crashes on a `this` that is not the address of a struct.
func asReceiver(v variable) variable {
	isStruct := func(t *outline.Type) bool {
		return t.Kind == outline.Struct && t.Generic == "" || t.Kind == outline.Vector
	}
	switch {
	case isStruct(v.Type):
		v.Type, v.location = &outline.Type{Kind: cppReference, Elem: v.Type, Size: addressSize}, append(slices.Clone(v.location), opValue)
	case v.Type.Kind != outline.Pointer || !isStruct(v.Type.Elem):
		v.Name = "self"
	}
	return v
}
