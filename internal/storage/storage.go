// Package storage turns shader parameters and the host's memory, as the source sees them, into what a target can address.
//
// It takes plain code: no ownership and no errors, and on a GPU no recursion. There a Handle is data, a pointer may lead
// anywhere, and the contents of a buffer have their source type. What it leaves for a GPU has:
//
//   - one global for each descriptor and each type that it is seen as, and no Parameter global or OpContents;
//   - no Handle but one that is loaded or made just before the Asm that uses it, or a ray query or hit object;
//   - no pointer argument but a whole variable, and no pointer value but a DevicePointer;
//   - Explicit types in buffers, of which only scalars, vectors, native matrices and pointers are loaded and stored;
//   - OpNonUniform only on the index into an array of descriptors, and OpLength only on the place of a Block.
//
// On the CPU, where handles are structs and pointers are addresses, only the order of matrices behind a HostPointer changes.
//
// The pass copies each function, and evaluates what it can of places as it goes. A place is a route, which is static, and
// the operands that fill in its indices; a handle is the place that it was loaded from. A callee is copied for each list
// of routes that it is given, and takes their operands. When a handle or such a place has to be data, in a variable or
// where paths merge, it becomes a token: the number of its route and the operands. Each value has an origin, which lists
// the routes that its tokens may name. A use of a token that has several is a switch.
package storage

import (
	"slices"
	"strconv"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/legalize"
	"github.com/slango-lang/slango/internal/shader"
)

// pass holds what is known of the whole module.
type pass struct {
	m       *ir.Module
	types   *ir.Types
	options *shader.Options
	onGPU   bool

	traits      map[*ir.Type]*traits
	forms       map[formKey]*form
	routes      map[routeKey]*route
	routeCount  int
	origins     map[string]*origin
	descriptors map[descriptorKey]*ir.Global
	views       map[*ir.Binding][]*ir.Global
	recipes     map[recipeKey]*route
	declared    []*ir.Global
	names       map[string]int

	funcs     map[*ir.Func]*original
	instances map[instanceKey]*instance
	// budget is how many more instructions the copies may have.
	budget int
	// isStale says that the instances rest on something since found untrue, of a static variable or a type.
	isStale bool
}

// Lower rewrites all that the entry points and the exported functions reach, and drops the rest.
func Lower(m *ir.Module, options *shader.Options, sink *diag.Sink) {
	p := &pass{
		m: m, types: &m.Types, options: options, onGPU: options.Target == shader.SPIRV,
		traits: map[*ir.Type]*traits{}, forms: map[formKey]*form{}, routes: map[routeKey]*route{}, origins: map[string]*origin{},
		descriptors: map[descriptorKey]*ir.Global{}, views: map[*ir.Binding][]*ir.Global{}, funcs: map[*ir.Func]*original{},
	}
	if !p.onGPU && !p.hostReordersMatrices() {
		return
	}
	roots := p.copyRoots()
	for p.isStale {
		roots = p.copyRoots()
	}
	p.publish(roots, sink)
}

// hostReordersMatrices reports whether any code reaches a column-major matrix through a HostPointer.
func (p *pass) hostReordersMatrices() bool {
	return slices.ContainsFunc(p.types.HostPointers, func(t *ir.Type) bool { return p.pointeeForm(t) != nil })
}

func (p *pass) copyRoots() map[*ir.Func]*instance {
	const growthFactor, allowance = 64, 1 << 20
	p.instances, p.isStale, p.budget = map[instanceKey]*instance{}, false, allowance
	for _, f := range p.m.Funcs {
		p.budget += growthFactor * int(f.InstCount)
	}
	roots := map[*ir.Func]*instance{}
	for _, e := range p.m.EntryPoints {
		roots[e.Func] = nil
	}
	for _, f := range p.m.Funcs {
		if _, isEntryPoint := roots[f]; isEntryPoint || f == p.m.Entry || f.Startup || f.Symbol != "" && f.Body != nil {
			roots[f] = p.general(f)
		}
	}
	for _, f := range p.m.LaneMath {
		if f != nil {
			roots[f] = p.general(f)
		}
	}
	return roots
}

// publish replaces the module's functions by the instances that the roots reach, and reports their problems.
func (p *pass) publish(roots map[*ir.Func]*instance, sink *diag.Sink) {
	var funcs []*ir.Func
	var reach func(*instance)
	reach = func(in *instance) {
		if in.isPublished {
			return
		}
		in.isPublished = true
		if in.original.published++; in.original.published > 1 {
			in.f.Name += "#" + strconv.Itoa(in.original.published)
		}
		funcs = append(funcs, in.f)
		for _, problem := range in.problems {
			problem.report(sink)
		}
		for _, callee := range in.callees {
			reach(callee)
		}
	}
	for _, f := range p.m.Funcs {
		if root := roots[f]; root != nil {
			root.f.Symbol = f.Symbol
			reach(root)
		} else if f.Body == nil {
			funcs = append(funcs, f)
		}
	}
	for _, e := range p.m.EntryPoints {
		e.Func = roots[e.Func].f
	}
	if p.m.Entry != nil {
		p.m.Entry = roots[p.m.Entry].f
	}
	for i, f := range p.m.LaneMath {
		if f != nil {
			p.m.LaneMath[i] = roots[f].f
		}
	}
	p.m.Funcs = funcs
	p.publishGlobals()
	legalize.Prune(p.m)
}

// uniqueName returns a name that no struct or global has, but for the parameters, which go.
func (p *pass) uniqueName(sigil, name string) string {
	if p.names == nil {
		p.names = map[string]int{}
		for _, t := range p.types.Named {
			p.names["$"+t.Name] = 1
		}
		for _, g := range p.m.Globals {
			if g.Space != ir.Parameter {
				p.names["@"+g.Name] = 1
			}
		}
	}
	p.names[sigil+name]++
	if n := p.names[sigil+name]; n > 1 {
		return p.uniqueName(sigil, name+"."+strconv.Itoa(n))
	}
	return name
}

func (p *pass) newNamed(kind ir.TypeKind, name string) *ir.Type {
	return p.types.NewNamed(kind, p.uniqueName("$", name))
}
