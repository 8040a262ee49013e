package check

import (
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/scalar"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// EntryUse returns what the call with that number says of its entry point.
func (c *Checker) EntryUse(number int) *typed.EntryUse { return c.entryUses[number] }

// entryOperation returns the function of std that takes an entry point, if that is what x calls.
// Beside a program's own overloads, it is chosen only for a first argument that is one.
func (c *Checker) entryOperation(callee *operand, x *syntax.Call) *entity {
	i := slices.IndexFunc(callee.members, func(m member) bool { return typed.TakesEntryPoint(&m.Decl) })
	if i < 0 {
		return nil
	}
	if len(callee.members) > 1 && (len(x.Args) == 0 || c.try(func() { c.namedEntryPoint(x.Args[0]) }) != nil) {
		return nil
	}
	return callee.members[i].entity
}

// useEntryPoint checks the call of an entryOperation.
func (c *Checker) useEntryPoint(op *entity, x *syntax.Call) *operand {
	form, least, most := op.Name+"(entry)", 1, 1
	switch op.Name {
	case "bindingOf":
		form, least, most = "bindingOf(entry, parameter)", 2, 2
	case "groupsFor":
		form, least, most = "groupsFor(entry, threads)", 2, 2
	case "dispatch":
		form, least, most = "dispatch(entry, groups, parameter = value, ...)", 2, len(x.Args)
	}
	if len(x.Args) < least || len(x.Args) > most {
		return c.errorf(diag.ExpectedEntryPoint, x.At, "expected '%s'", form)
	}
	before, sig := c.sink.Errors(), c.signatureOf(op)
	use := &typed.EntryUse{EntryPoint: c.namedEntryPoint(x.Args[0])}
	if use.Func.Decl == nil {
		return c.bad(x.At)
	}
	number := &typed.Literal{Node: node(sig.Params[0].Type, x.Args[0].Span()), Bits: scalar.Bits(len(c.entryUses))}
	call := &typed.Call{Node: node(sig.Result, x.At), Callee: types.Ref{Decl: &op.Decl}, Args: []typed.Expr{number}}
	c.entryUses = append(c.entryUses, use)
	c.noteEffect()
	switch name := use.Func.Decl.Name; {
	case op.Name == "spirvOf":
	case op.Name == "bindingOf":
		path, _ := c.findParameter(use.Func, x.Args[1])
		use.Parameters = append(use.Parameters, path)
	case op.Name == "dispatch" && use.Stage != shader.Compute:
		c.sink.Errorf(diag.ExpectedEntryPoint, number.At, "'%s' is for the %s stage, and only compute shaders run on the CPU", name, use.Stage)
	case !use.Stage.HasGroups():
		c.sink.Errorf(diag.ExpectedEntryPoint, number.At, "'%s' is for the %s stage, which has no groups of threads", name, use.Stage)
	case op.Name == "groupsFor":
		call.Args = append(call.Args, c.extent(c.expr(x.Args[1])).expr)
	case op.Name == "dispatch":
		groups, values := c.extent(c.expr(x.Args[1])).expr, c.kernelArguments(use, x.Args[2:], x.At)
		call.Callee, call.Args = c.table.Ref(&op.Decl, []*types.Type{values.Type()}), append(call.Args, groups, values)
	}
	if c.sink.Errors() > before {
		return c.bad(x.At)
	}
	return c.valueOf(call)
}

// namedEntryPoint returns the zero value after an error.
func (c *Checker) namedEntryPoint(name syntax.Expr) (entry typed.EntryPoint) {
	x := c.expr(name)
	functions := c.functionsIn(x)
	found := slices.DeleteFunc(slices.Clone(functions), func(m member) bool { return impliedStage(m.entity) == 0 || m.supersededBy != nil })
	switch {
	case x.isBad() || anyBad(x.arguments):
	case len(functions) == 0:
		c.sink.Errorf(diag.ExpectedEntryPoint, x.at, "expected the name of an entry point, found %s", x.describe())
	case len(found) == 0:
		c.sink.Errorf(diag.EntryPointHasNoStage, x.at, "'%s' is not an entry point", functions[0].Name).
			Notef(functions[0].Span, "it is declared here").Helpf("mark it [shader(\"stage\")]")
	case len(found) > 1:
		c.sink.Errorf(diag.EntryPointFunctionNotFound, x.at, "more than one entry point is called '%s'", found[0].Name).
			Notef(found[0].Span, "one is here").Notef(found[1].Span, "and another here").Helpf("rename one, or put it in a namespace")
	default:
		f := found[0]
		switch ref, problem := c.specialize(f, x.arguments); {
		case problem == nil:
			return typed.EntryPoint{Func: ref, Stage: impliedStage(f.entity)}
		case len(x.arguments) == 0:
			c.sink.Errorf(diag.EntryPointCannotBeGeneric, x.at, "the entry point '%s' is generic, and has no arguments", f.Name).
				Helpf("name it with them, as in '%s<...>'", f.Name)
		default:
			c.report(problem, x.at)
		}
	}
	return entry
}

// extent checks a count along one, two or three axes, and gives a uint3.
func (c *Checker) extent(x *operand) (result *operand) {
	if x = c.value(x); c.try(func() { result = c.callStd("__extent", x.at, x) }) != nil {
		return c.errorf(diag.TypeMismatch, x.at, "expected an integer, or a vector of two or three, found %s", x.describe())
	}
	return result
}

func (c *Checker) callStd(name string, at source.Span, args ...*operand) *operand {
	if anyBad(args) {
		return c.bad(at)
	}
	callee := &operand{mode: membersOperand, at: at}
	for _, e := range c.builtinEntities(&c.std, name) {
		callee.members = append(callee.members, c.unqualified(e))
	}
	return c.callMembers(callee, args, callSite{at: at})
}

// findParameter resolves `name`, `name.field` or `name[2]` among the uniform parameters of an entry point, whatever
// is visible where it is written. It returns their type, which is nil after an error.
func (c *Checker) findParameter(entry types.Ref, x syntax.Expr) (path typed.ParameterPath, t *types.Type) {
	switch x := x.(type) {
	case *syntax.Name:
		path, t = c.wholeParameter(entry, x.Text, x.At)
	case *syntax.Member:
		if name := scopedSpelling(x); x.Sep == "::" && name != "" {
			path, t = c.wholeParameter(entry, name, x.At)
		} else if path, t = c.findParameter(entry, x.X); t != nil {
			whole := t
			if t = c.stepToField(&path, t, x.Name.Text); t == nil {
				c.sink.Errorf(diag.UnknownShaderParameter, x.Name.At, "'%s' has no field '%s'", whole, x.Name.Text)
			}
			path.Name += "." + x.Name.Text
		}
	case *syntax.Index:
		if path, t = c.findParameter(entry, x.X); t != nil {
			t = c.stepToElement(&path, t, x)
		}
	default:
		c.sink.Errorf(diag.UnknownShaderParameter, x.Span(), "expected the name of a parameter of '%s'", entry.Decl.Name)
	}
	path.Span = x.Span()
	return path, t
}

// scopedSpelling spells `a::b::c`, and gives "" for any other expression.
func scopedSpelling(x syntax.Expr) string {
	switch x := x.(type) {
	case *syntax.Name:
		return x.Text
	case *syntax.Member:
		if outer := scopedSpelling(x.X); x.Sep == "::" && outer != "" {
			return outer + "::" + x.Name.Text
		}
	}
	return ""
}

func (c *Checker) wholeParameter(entry types.Ref, name string, at source.Span) (typed.ParameterPath, *types.Type) {
	var names []string
	for i, p := range c.Signature(entry.Decl).Params {
		if names = append(names, p.Name); p.Name == name {
			return typed.ParameterPath{Index: i, Name: name}, c.table.Apply(p.Type, entry.Args())
		}
	}
	isParameter := func(e *entity) bool { return e.Is(types.ShaderParameter) || e.specialization() != nil }
	for _, d := range c.globalsFrom(c.modulesOf(entry), isParameter) {
		path, t := typed.ParameterPath{Global: d, Name: name}, c.typeOf(c.entityOf(d))
		switch {
		case isCalled(d, name):
			return path, t
		case d.Is(types.Transparent):
			if field := c.stepToField(&path, t, name); field != nil {
				return path, field
			}
		default:
			names = append(names, d.Name)
		}
	}
	suggest(c.sink.Errorf(diag.UnknownShaderParameter, at, "'%s' has no parameter '%s'", entry.Decl.Name, name), name, names)
	return typed.ParameterPath{}, nil
}

// isCalled reports whether name is that of d, after any number of the namespaces around it.
func isCalled(d *types.Decl, name string) bool {
	spelling := d.Name
	for ; spelling != name && d.Parent != nil; d = d.Parent {
		spelling = d.Parent.Name + "::" + spelling
	}
	return spelling == name
}

// stepToField extends the path to a t, and returns the field's type or nil.
func (c *Checker) stepToField(path *typed.ParameterPath, t *types.Type, name string) *types.Type {
	if t = stepIntoBlock(path, t); !isDeclared(t, types.StructDecl) || t.Decl.Is(types.Builtin) {
		return nil
	}
	fields := c.Fields(t)
	if i := slices.IndexFunc(fields, func(f typed.StoredField) bool { return f.Decl.Name == name && !f.IsBits }); i >= 0 {
		path.Steps = append(path.Steps, i)
		return fields[i].Type
	}
	if base := c.baseStruct(t); base != nil {
		path.Steps = append(path.Steps, 0)
		return c.stepToField(path, base, name)
	}
	return nil
}

// stepIntoBlock extends the path to a t, if that is a constant buffer or the like, and returns the type that it then has.
func stepIntoBlock(path *typed.ParameterPath, t *types.Type) *types.Type {
	for isPointerLike(t) && !typed.IsDescriptorHandle(t) {
		path.Steps, t = append(path.Steps, typed.IntoBlock), t.Elem()
	}
	return t
}

func (c *Checker) stepToElement(path *typed.ParameterPath, t *types.Type, x *syntax.Index) *types.Type {
	var index *syntax.Literal
	if len(x.Args) == 1 {
		index, _ = x.Args[0].(*syntax.Literal)
	}
	if t = stepIntoBlock(path, t); t.Kind != types.Array || index == nil || !index.Kind.IsInteger() ||
		t.Args[1].Kind != types.Const || uint64(index.Bits) >= uint64(max(t.Args[1].Int, 0)) {
		c.sink.Errorf(diag.UnknownShaderParameter, x.At, "an element of a parameter is named by a literal within the stated length of an array, and '%s' is a '%s'", path.Name, t)
		return nil
	}
	path.Steps, path.Name = append(path.Steps, int(index.Bits)), path.Name+"["+c.table.Const(int64(index.Bits)).String()+"]"
	return t.Elem()
}

// modulesOf lists the module that declares an entry point, and then those of its generic arguments.
func (c *Checker) modulesOf(entry types.Ref) []*module {
	modules, seen := []*module{c.entityOf(entry.Decl).file.module}, map[*types.Type]bool{}
	for work := slices.Clone(entry.Args()); len(work) > 0; work = work[1:] {
		if t := work[0]; !seen[t] {
			if seen[t], work = true, append(work, t.Args...); t.Kind == types.Named && !t.Decl.Is(types.Builtin) {
				modules = append(modules, c.entityOf(t.Decl).file.module)
			}
		}
	}
	return modules
}
