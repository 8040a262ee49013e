package spirv

import (
	"strings"
	"unicode/utf8"

	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/spv"
)

// debugInfo writes what -g asks for: OpLine at level 1, and the NonSemantic instructions above that.
// Its methods do nothing on a nil one.
type debugInfo struct {
	*writer
	// rich says that the level is above 1. Then set is the instruction set, and unit the compilation unit.
	rich      bool
	set, unit id
	// main stands in for the place of what has none.
	main source.Span

	paths     map[string]id
	functions map[string]id
	byName    map[string]*ir.Func
	sites     map[*ir.CallSite]id
	locals    map[localKey]id
	described map[*ir.Type]id
	sizes     map[*ir.Type]uint32

	// place and scope are those last stated in the current block.
	place source.Location
	scope scope
}

// scope is a function, and the call of it that was inlined, if any.
type scope struct{ function, call id }

// An OpSource names no language, since validation layers from before 2024 reject a module with Slang's number there.
const language, languageVersion = uint32(spv.SourceLanguageUnknown), 0

func (w *writer) startDebugInfo() {
	if w.options.Obfuscate || w.options.Debug == 0 {
		return
	}
	d := &debugInfo{writer: w, rich: w.options.Debug > 1, paths: map[string]id{}, locals: map[localKey]id{}}
	w.debug = d
	if len(w.m.EntryPoints) > 0 {
		d.main = w.m.EntryPoints[0].Func.Span
	}
	if !d.rich {
		return
	}
	d.functions, d.sites, d.described = map[string]id{}, map[*ir.CallSite]id{}, map[*ir.Type]id{}
	d.set = w.text(spv.OpExtInstImport, spv.DebugInfoSet)
	const infoVersion, dwarfVersion = 100, 5
	file, _ := d.position(d.main)
	d.unit = d.info(spv.DebugInstCompilationUnit, w.uint(infoVersion), w.uint(dwarfVersion), file, w.uint(uint32(spv.SourceLanguageSlang)))
}

// info declares an instruction of the set, outside the functions.
func (d *debugInfo) info(inst spv.DebugInst, operands ...id) id {
	return d.declare(spv.OpExtInst, d.voidType(), append([]uint32{d.set, uint32(inst)}, operands...)...)
}

// note writes an instruction of the set in a function.
func (d *debugInfo) note(f *function, inst spv.DebugInst, operands ...id) {
	d.define(&f.body, spv.OpExtInst, d.voidType(), d.newID(), append([]uint32{d.set, uint32(inst)}, operands...)...)
}

func (d *debugInfo) string(text string) id { return d.text(spv.OpString, shortened(text)) }

// position returns the file of a span, which is an OpString or a DebugSource, and the place in it.
func (d *debugInfo) position(at source.Span) (id, source.Location) {
	if !d.isUsers(at) {
		at = d.main
	}
	where := d.files.Locate(at.Start)
	if d.paths[where.Path] == 0 {
		var text string
		if file := d.files.File(at.Start); file != nil && file.Path == where.Path && (d.rich || d.options.EmbedSource) {
			text = strings.ReplaceAll(strings.ToValidUTF8(file.Text, "?"), "\x00", " ")
		}
		d.paths[where.Path] = d.file(d.string(where.Path), text)
	}
	return d.paths[where.Path], where
}

func (d *debugInfo) file(path id, text string) id {
	piece, rest := cutText(text)
	result := path
	switch {
	case d.rich && text == "":
		result = d.info(spv.DebugInstSource, path)
	case d.rich:
		result = d.info(spv.DebugInstSource, path, d.string(piece))
	case text == "":
		d.put(&d.sources, spv.OpSource, language, languageVersion, path)
	default:
		d.putText(&d.sources, spv.OpSource, piece, language, languageVersion, path)
	}
	for rest != "" {
		if piece, rest = cutText(rest); d.rich {
			d.define(&d.declarations, spv.OpExtInst, d.voidType(), d.newID(), d.set, uint32(spv.DebugInstSourceContinued), d.string(piece))
		} else {
			d.putText(&d.sources, spv.OpSourceContinued, piece)
		}
	}
	return result
}

// cutText splits off as many whole characters as one string may have.
func cutText(text string) (piece, rest string) {
	n := min(len(text), maxName)
	for n < len(text) && !utf8.RuneStart(text[n]) {
		n--
	}
	return text[:n], text[n:]
}

func (d *debugInfo) forgetPlace() {
	if d != nil {
		d.place, d.scope = source.Location{}, scope{}
	}
}

// locate states that what follows was written at a place in the user's code, which is one of the frames of in.
func (d *debugInfo) locate(f *function, in *ir.Inst, at source.Span) {
	if d == nil {
		return
	}
	if d.rich {
		d.enterScope(f, d.scopeOf(f, d.usersSite(in), at))
	}
	file, where := d.position(at)
	if where == d.place {
		return
	}
	d.place = where
	if line, column := uint32(where.Line), uint32(where.Column); d.rich {
		d.note(f, spv.DebugInstLine, file, d.uint(line), d.uint(line), d.uint(column), d.uint(column))
	} else {
		f.do(spv.OpLine, file, line, column)
	}
}

func (d *debugInfo) isUsers(at source.Span) bool {
	file := d.files.File(at.Start)
	return file != nil && !file.Builtin
}

// usersSite returns the inlined call of the innermost function of the user's that an instruction is in, or nil.
func (d *debugInfo) usersSite(in *ir.Inst) *ir.CallSite {
	site := in.Inlined
	for at := in.Span; site != nil && !d.isUsers(at); site = site.Inlined {
		at = site.Span
	}
	return site
}

func (d *debugInfo) enterScope(f *function, s scope) {
	switch {
	case s == d.scope:
	case s.call == 0:
		d.note(f, spv.DebugInstScope, s.function)
	default:
		d.note(f, spv.DebugInstScope, s.function, s.call)
	}
	d.scope = s
}

// scopeOf takes a place inside the scope.
func (d *debugInfo) scopeOf(f *function, site *ir.CallSite, inside source.Span) scope {
	if site == nil {
		return scope{function: d.function(f.self.fn)}
	}
	if d.sites[site] == 0 {
		outer := d.scopeOf(f, site.Inlined, site.Span)
		operands := []uint32{d.set, uint32(spv.DebugInstInlinedAt), d.uint(uint32(d.files.Locate(site.Span.Start).Line)), outer.function}
		if outer.call != 0 {
			operands = append(operands, outer.call)
		}
		d.sites[site] = d.define(&d.declarations, spv.OpExtInst, d.voidType(), d.newID(), operands...)
	}
	return scope{d.function(d.callee(site, inside)), d.sites[site]}
}

// callee finds the function that was inlined. If it has since been removed, only its name and a place inside it are known.
func (d *debugInfo) callee(site *ir.CallSite, inside source.Span) *ir.Func {
	if d.byName == nil {
		d.byName = map[string]*ir.Func{}
		for _, fn := range d.m.Funcs {
			d.byName[fn.Name] = fn
		}
	}
	if d.byName[site.Callee] == nil {
		d.byName[site.Callee] = &ir.Func{Name: site.Callee, Span: inside, Sig: &ir.Signature{Result: d.m.Types.Void()}}
	}
	return d.byName[site.Callee]
}

func (d *debugInfo) function(fn *ir.Func) id {
	if d.functions[fn.Name] == 0 {
		signature := []id{d.uint(0), d.describe(fn.Sig.Result)}
		for _, p := range fn.Sig.Params {
			signature = append(signature, d.describe(valueType(p.Type)))
		}
		file, where := d.position(fn.Span)
		name, line := d.string(fn.Name), d.uint(uint32(where.Line))
		d.functions[fn.Name] = d.info(spv.DebugInstFunction, name, d.info(spv.DebugInstTypeFunction, signature...),
			file, line, d.uint(uint32(where.Column)), d.unit, name, d.uint(uint32(spv.DebugInfoFlagsFlagIsDefinition)), line)
	}
	return d.functions[fn.Name]
}

// valueType is the type of what a place holds, or of any other value.
func valueType(t *ir.Type) *ir.Type {
	if t.Kind == ir.Pointer && t.Space != ir.Device {
		return t.Elem
	}
	return t
}

// enter starts the first block of a function.
func (d *debugInfo) enter(f *function) {
	if d.forgetPlace(); d == nil || !d.rich {
		return
	}
	d.enterScope(f, d.scopeOf(f, nil, source.Span{}))
	d.note(f, spv.DebugInstFunctionDefinition, d.scope.function, f.self.id)
	for i, p := range f.self.fn.Body.Params {
		d.local(f, p, uint32(i+1))
	}
}

// local describes a variable, or the parameter whose number from 1 is given.
func (d *debugInfo) local(f *function, in *ir.Inst, number uint32) {
	if d == nil || !d.rich || in.Text() == "" {
		return
	}
	at := in.Span
	if number > 0 && !d.isUsers(at) {
		at = f.self.fn.Span
	}
	if !d.isUsers(at) {
		return
	}
	binds := spv.DebugInstValue
	if valueType(in.Type) != in.Type {
		binds = spv.DebugInstDeclare
	}
	d.note(f, binds, d.variable(in.Text(), at, valueType(in.Type), number), f.value(in), d.info(spv.DebugInstExpression))
}

// show gives a local the value that a marker of gpu.ShowValues has.
func (d *debugInfo) show(f *function, marker *ir.Inst) {
	if local, value := marker.Asm().Shows, marker.Args[0]; d != nil && d.rich && d.isUsers(local.Span) {
		d.note(f, spv.DebugInstValue, d.variable(local.Name, local.Span, value.Type, 0), f.value(value), d.info(spv.DebugInstExpression))
	}
}

// variable describes a local of the current function, once.
func (d *debugInfo) variable(name string, at source.Span, t *ir.Type, number uint32) id {
	key := localKey{d.scope.function, name, at.Start, t}
	if d.locals[key] == 0 {
		file, where := d.position(at)
		operands := []id{
			d.string(name), d.describe(t), file, d.uint(uint32(where.Line)), d.uint(uint32(where.Column)),
			d.scope.function, d.uint(uint32(spv.DebugInfoFlagsFlagIsLocal)),
		}
		if number > 0 {
			operands = append(operands, d.uint(number))
		}
		d.locals[key] = d.info(spv.DebugInstLocalVariable, operands...)
	}
	return d.locals[key]
}

type localKey struct {
	function id
	name     string
	at       source.Pos
	typ      *ir.Type
}

func (d *debugInfo) global(g *ir.Global, variable id) {
	if d == nil || !d.rich {
		return
	}
	file, where := d.position(g.Span)
	name := d.string(g.Name)
	d.info(spv.DebugInstGlobalVariable, name, d.describe(g.Type), file, d.uint(uint32(where.Line)), d.uint(uint32(where.Column)),
		d.unit, name, variable, d.uint(uint32(spv.DebugInfoFlagsFlagIsDefinition)))
}

func (d *debugInfo) entryPoint(e *ir.EntryPoint) {
	if d != nil && d.rich {
		d.info(spv.DebugInstEntryPoint, d.function(e.Func), d.unit, d.string("slango"), d.string(""))
	}
}
