package check

import (
	"cmp"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// statedStage returns the stage in a function's [shader] attribute, or none.
func statedStage(e *entity) shader.Stage {
	if a := e.attribute("shader"); a != nil && len(a.Args) > 0 {
		if name, ok := a.Args[0].(*syntax.StringLiteral); ok {
			stage, _ := shader.ParseStage(name.Value)
			return stage
		}
	}
	return 0
}

// impliedStage also takes an attribute that only one stage is usually written with.
func impliedStage(e *entity) shader.Stage {
	switch stage := statedStage(e); {
	case stage != 0:
		return stage
	case e.attribute("numthreads") != nil && e.attribute("outputtopology") != nil:
		return shader.Mesh
	case e.attribute("numthreads") != nil:
		return shader.Compute
	case e.attribute("patchconstantfunc") != nil:
		return shader.Hull
	}
	return 0
}

// isShader tells an entry point that is named main from a CPU program's.
func (c *Checker) isShader(e *entity) bool {
	d := e.syntax.(*syntax.FuncDecl)
	isResource := func(global *types.Decl) bool { return c.holdings(c.typeOf(c.entityOf(global)))&holdsResource != 0 }
	return c.config.Target.Target != shader.Host || len(c.config.Target.Entries) > 0 || len(d.Semantics) > 0 ||
		c.config.ChecksOnly && (impliedStage(e) != 0 || slices.ContainsFunc(c.ShaderGlobals(), isResource)) ||
		slices.ContainsFunc(d.Params, func(p *syntax.Param) bool { return len(p.Semantics) > 0 }) ||
		impliedStage(e) != 0 && (len(d.Params) > 0 || c.signatureOf(e).Result.Kind > types.Scalar)
}

// discoverEntryPoints adds the functions that name or imply a stage, in the order that slangc finds them.
func (c *Checker) discoverEntryPoints(decls []*entity) {
	for _, e := range decls {
		switch stage := impliedStage(e); {
		case e.Kind == types.NamespaceDecl:
			c.discoverEntryPoints(c.root.contents[e])
		case e.Kind == types.StructDecl && len(e.Generics) == 0:
			c.discoverEntryPoints(e.members)
		case e.Kind != types.FuncDecl || stage == 0 || e.supersededBy != nil:
		case len(e.Generics) == 0:
			c.entryPoints = append(c.entryPoints, &typed.EntryPoint{Func: types.Ref{Decl: &e.Decl}, Stage: stage})
		case c.config.Target.Target != shader.Host:
			c.reportGenericEntryPoint(e)
		}
	}
}

// mayHaveEntryPoint answers before anything is checked.
func (c *Checker) mayHaveEntryPoint() bool {
	return len(c.config.Target.Entries) > 0 || c.declaresEntryPoint(c.root.contents[c.global])
}

func (c *Checker) declaresEntryPoint(decls []*entity) bool {
	return slices.ContainsFunc(decls, func(e *entity) bool {
		if e.Kind == types.NamespaceDecl {
			return c.declaresEntryPoint(c.root.contents[e])
		}
		return e.Kind == types.FuncDecl && impliedStage(e) != 0 || e.Kind == types.StructDecl && len(e.Generics) == 0 && c.declaresEntryPoint(e.members)
	})
}

func (c *Checker) reportGenericEntryPoint(e *entity) {
	c.sink.Errorf(diag.EntryPointCannotBeGeneric, e.Span, "the entry point '%s' is generic, and has no arguments", e.Name).
		Helpf("name it with them, as in -entry '%s<...>', or give them with -specialize", e.Name)
}

// functionsIn lists the user's functions that an operand names.
func (c *Checker) functionsIn(x *operand) []member {
	return slices.DeleteFunc(slices.Clone(c.unfold(x.members, nil)), func(m member) bool { return m.Kind != types.FuncDecl || m.Is(types.Builtin) })
}

func (c *Checker) addEntryPoint(wanted shader.Entry) {
	f, written, ok := c.findEntryPoint(wanted)
	if !ok {
		return
	}
	for _, text := range wanted.Specialize {
		written = append(written, c.single(c.expr(c.parseText(text))))
	}
	entry := &typed.EntryPoint{Func: c.specializeEntryPoint(f, written), Stage: cmp.Or(wanted.Stage, statedStage(f.entity))}
	switch stated := statedStage(f.entity); {
	case entry.Func.Decl == nil:
		return
	case entry.Stage == 0:
		c.sink.Errorf(diag.EntryPointHasNoStage, f.Span, "the entry point '%s' has no stage", f.Name).Helpf("mark it [shader(\"stage\")], or give -stage")
		return
	case stated != 0 && stated != entry.Stage:
		c.sink.Warnf(diag.SpecifiedStageDoesntMatchAttribute, f.Span, "'%s' is compiled for the %s stage, but is marked for the %s stage", f.Name, entry.Stage, stated)
	}
	c.entryPoints = append(c.entryPoints, entry)
}

// findEntryPoint returns the function, and the generic arguments that follow its name.
func (c *Checker) findEntryPoint(wanted shader.Entry) (f member, written []*operand, ok bool) {
	var x *operand
	problem := c.try(func() { x = c.expr(c.parseText(wanted.Name)) })
	found := slices.DeleteFunc(c.functionsIn(x), func(m member) bool { return m.file.module != c.root })
	// Among overloads, prefer those of the file that the option follows, and then those marked for the stage.
	for _, prefer := range [...]func(member) bool{
		func(m member) bool { return m.file.path == wanted.File },
		func(m member) bool { return impliedStage(m.entity) == wanted.Stage },
		func(m member) bool { return impliedStage(m.entity) != 0 },
	} {
		if slices.ContainsFunc(found, prefer) {
			found = slices.DeleteFunc(found, func(m member) bool { return !prefer(m) })
		}
	}
	switch len(found) {
	case 0:
		d := c.sink.Errorf(diag.EntryPointFunctionNotFound, c.root.start, "there is no function '%s' to be the entry point", wanted.Name)
		if problem != nil && !isIdentifier(wanted.Name) {
			d.Notef(source.Span{}, "%s", problem.Message)
		}
		suggest(d, wanted.Name, appendNames(nil, c.root.decls))
		return f, nil, false
	case 1:
		return found[0], x.arguments, true
	}
	c.sink.Errorf(diag.EntryPointFunctionNotFound, found[1].Span, "more than one function could be the entry point '%s'", wanted.Name).
		Notef(found[0].Span, "another is here")
	return f, nil, false
}

// specializeEntryPoint returns the zero Ref after an error.
func (c *Checker) specializeEntryPoint(f member, written []*operand) types.Ref {
	if anyBad(written) {
		return types.Ref{}
	}
	if len(f.params) == 0 && len(written) > 0 {
		c.sink.Errorf(diag.MismatchSpecializationArguments, f.Span, "the entry point '%s' is not generic, so it cannot be specialized", f.Name)
		return types.Ref{}
	}
	ref, problem := c.specialize(f, written)
	switch {
	case problem == nil:
	case len(written) == 0:
		c.reportGenericEntryPoint(f.entity)
	default:
		c.report(problem, f.Span)
	}
	return ref
}
