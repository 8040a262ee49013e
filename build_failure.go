package slango

import (
	"errors"
	"slices"
	"sort"
	"strings"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/toolchain"
)

// buildFailure tells of missing libraries and symbols in Slang's terms, and of anything else in the C compiler's.
func (p *Program) buildFailure(err error) error {
	var sink diag.Sink
	if failed, ok := errors.AsType[*toolchain.CompileError](err); ok {
		uses := p.foreignUses()
		for _, library := range failed.MissingLibraries() {
			reportMissingLibrary(&sink, library.Name, uses, p.options.Build)
		}
		if sink.Errors() == 0 { // or its symbols would be reported too
			reportMissingSymbols(&sink, failed.MissingSymbols(), uses)
		}
		if failed.File == "" && failed.RanOut() {
			p.reportLargest(&sink, failed)
		}
	}
	if sink.Errors() == 0 {
		toolchain.Report(&sink, err)
	}
	return &Error{Report: newReport(&sink, p.files), cause: err}
}

// reportLargest blames the user's largest function for a C compiler that ran out of time or memory.
func (p *Program) reportLargest(sink *diag.Sink, failed *toolchain.CompileError) {
	var at source.Span
	largest := 0
	for _, f := range p.module.Funcs {
		if size := sizeOf(f); size > largest && f.Span.Start != 0 && !p.files.File(f.Span.Start).Builtin {
			at, largest = f.Span, size
		}
	}
	sink.Errorf(diag.CCompilerFailed, at, "the C compiler '%s' ran out of time or memory, or was killed; the largest function is this one", failed.Program).
		Helpf("split it, or build with -O0")
}

// foreignUse is the first use of something that is defined outside the program.
type foreignUse struct {
	symbol, library string
	at, declared    source.Span
}

// foreignUses are in the order of the source.
func (p *Program) foreignUses() (uses []foreignUse) {
	for _, f := range p.module.Funcs {
		for v := range f.Body.All() {
			switch {
			case (v.Op == ir.OpCall || v.Op == ir.OpFunc) && v.Func.Body == nil && v.Func.Text == nil:
				uses = append(uses, foreignUse{v.Func.Symbol, v.Func.Library, f.Blame(v), v.Func.Span})
			case v.Op == ir.OpGlobal && v.Global.External:
				uses = append(uses, foreignUse{v.Global.Symbol, "", f.Blame(v), v.Global.Span})
			}
		}
	}
	sort.SliceStable(uses, func(i, j int) bool { return uses[i].at.Start < uses[j].at.Start })
	seen := map[string]bool{}
	return slices.DeleteFunc(uses, func(use foreignUse) bool {
		repeated := seen[use.symbol]
		seen[use.symbol] = true
		return repeated
	})
}

func reportMissingLibrary(sink *diag.Sink, name string, uses []foreignUse, options BuildOptions) {
	const help = "install its development package, or name its directory with '-LDIR'"
	if i := slices.IndexFunc(uses, func(use foreignUse) bool { return use.library != "" && linkOption(use.library) == "-l"+name }); i >= 0 {
		sink.Errorf(diag.MissingLibrary, uses[i].at, "cannot find the library '%s', which defines '%s'", uses[i].library, uses[i].symbol).
			Notef(uses[i].declared, "'%s' is imported here", uses[i].symbol).Helpf(help)
		return
	}
	d := sink.Errorf(diag.MissingLibrary, nowhere, "cannot find the library '%s'", name).Helpf(help)
	if slices.Contains(options.Libraries, name) {
		d.Notef(nowhere, "'-l%s' asks for it", name)
	} else if len(options.Packages) > 0 {
		d.Notef(nowhere, "pkg-config lists it for '%s'", strings.Join(options.Packages, "' or '"))
	}
	if i := slices.IndexFunc(uses, func(use foreignUse) bool { return use.library == "" }); i >= 0 {
		d.Notef(uses[i].at, "the program first needs C here, for '%s'", uses[i].symbol)
	}
}

func reportMissingSymbols(sink *diag.Sink, missing []toolchain.Complaint, uses []foreignUse) {
	const help = "link what defines it, with '-lNAME', '--pkg NAME' or a .c or .o file"
	for _, use := range uses {
		i := slices.IndexFunc(missing, func(c toolchain.Complaint) bool { return c.Name == use.symbol })
		if i < 0 {
			continue
		}
		missing = slices.Delete(missing, i, i+1)
		var d *diag.Diagnostic
		if use.library != "" {
			d = sink.Errorf(diag.MissingSymbol, use.at, "the library '%s' does not define '%s'", use.library, use.symbol)
		} else {
			d = sink.Errorf(diag.MissingSymbol, use.at, "'%s' is not defined in any library or file that is linked", use.symbol).Helpf(help)
		}
		d.Notef(use.declared, "it is declared here")
	}
	for _, c := range missing {
		sink.Errorf(diag.MissingSymbol, nowhere, "'%s' is needed by C code, but is not defined in any library or file that is linked", c.Name).
			Notef(nowhere, "%s", c.Line).Helpf("%s; a Slang function needs 'export __extern_cpp'", help)
	}
}
