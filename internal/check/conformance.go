package check

import (
	"iter"
	"slices"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/lazy"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/types"
)

// conformance is one way in which a type conforms to an interface.
type conformance struct {
	iface *types.Type
	depth int
	// origin declares it; nil if a constraint or an existential type promises it.
	origin *entity
	// args are the origin's generic arguments, and declared is the interface in terms of its parameters.
	args     []*types.Type
	declared *types.Type
}

func (k conformance) key() *types.Type { return k.iface }

type conformanceList = interfaceList[conformance]

type conformanceKey struct {
	env   *env // nil for a concrete type
	typ   *types.Type
	iface *types.Decl
}

// bounds lists the interfaces that an abstract or existential type is known to have, inherited ones included,
// or that a constraint such as `where vector<T, 2> : I` promises. Of what a tall one inherits it has only
// the notable interfaces; boundsFor finds the rest.
func (c *Checker) bounds(t *types.Type) []provided {
	if !isAbstract(t) && !t.IsExistential() && (t.IsConcrete() || !c.assumes(syntax.Conforms, t, nil)) {
		return nil
	}
	v := c.env
	if v != nil {
		if known, ok := v.bounds[t]; ok {
			return known
		}
	}
	bounds := c.findBounds(t)
	if v != nil && c.unsettled == 0 {
		lazy.Put(&v.bounds, t, bounds)
	}
	return bounds
}

func (c *Checker) boundsFor(t *types.Type, key interfaceKey) []provided {
	return c.selectBounds(c.bounds(t), t, key)
}

func (c *Checker) findBounds(t *types.Type) []provided {
	var bounds interfaceList[provided]
	switch {
	case t.IsExistential(), t.Kind == types.Opened:
		existential := t
		if t.Kind == types.Opened {
			existential = t.Elem()
		}
		for _, iface := range interfacesIn(existential) {
			c.addBound(&bounds, t, iface)
		}
		return bounds.entries
	case t.Kind == types.PackQuery && types.PackOp(t.Int) == types.Branch:
		return c.commonBounds(t)
	}
	subject := c.elementOfPack(t)
	for k := range c.env.all {
		if k.kind == syntax.Conforms && !k.optional && (k.left == subject || c.env.rewrites && c.unsettled == 0 && c.sameSubject(k.left, subject)) {
			c.addBound(&bounds, t, k.right)
		}
	}
	// An interface anywhere along the path T.A.B may constrain its end.
	for steps, path := range c.ancestors(t) {
		for _, b := range c.boundsWithSayIn(t.Decl, path) {
			args := withThis(b.iface, path)
			for _, k := range c.boundsThatMayReach(c.entityOf(b.iface.Decl), t.Decl) {
				if pathLength(k.left) <= steps && c.table.Apply(k.left, args) == t {
					c.addBound(&bounds, t, c.table.Apply(k.right, args))
				}
			}
		}
	}
	return bounds.entries
}

// ancestors visits T.A and T for T.A.B, with the steps back to each, as far back as any interface's constraints reach.
func (c *Checker) ancestors(t *types.Type) iter.Seq2[int, *types.Type] {
	return func(yield func(int, *types.Type) bool) {
		for steps := 1; t.Kind == types.Projection && steps <= max(1, c.longestPath); steps++ {
			if t = t.Args[len(t.Args)-1]; !yield(steps, t) {
				return
			}
		}
	}
}

func pathLength(t *types.Type) int {
	n := 0
	for ; t.Kind == types.Projection; t = t.Args[len(t.Args)-1] {
		n++
	}
	return n
}

// sameSubject reports whether a chain of equalities leads from a to b.
func (c *Checker) sameSubject(a, b *types.Type) bool {
	for steps := 0; a != nil && a != b && steps < maxRewrites; steps++ {
		a = c.equalTo(a)
	}
	return a == b
}

// addBound adds an interface that t has, and those that it inherits: only the notable ones, if it is tall.
func (c *Checker) addBound(bounds *interfaceList[provided], t, iface *types.Type) {
	addProvided(bounds, provided{base{iface: iface}, 1})
	var key interfaceKey
	e := c.entityOf(iface.Decl)
	if c.resolveBases(e); e.aggregate.isTall() {
		key.trait = notable
	}
	c.addInherited(bounds, t, iface, key)
}

func (c *Checker) addInherited(bounds *interfaceList[provided], t, iface *types.Type, key interfaceKey) {
	args := withThis(iface, t)
	for _, p := range c.providedFor(c.entityOf(iface.Decl), key) {
		inherited := c.table.Apply(p.iface, args)
		if known, _ := bounds.find(inherited); known == nil {
			bounds.add(provided{base{iface: inherited}, p.depth + 1})
		}
	}
}

// commonBounds lists the interfaces that both arms of a __packBranch have.
func (c *Checker) commonBounds(branch *types.Type) []provided {
	var candidates interfaceList[provided]
	for _, b := range c.boundsFor(branch.Args[1], interfaceKey{}) {
		candidates.add(b)
	}
	c.origins(branch.Args[1], false, extensionKey{anyInterface: true}, func(origin *entity, args []*types.Type) bool {
		for _, p := range c.provides(origin) {
			addProvided(&candidates, provided{base{iface: c.table.Apply(p.iface, args)}, p.depth})
		}
		return true
	})
	return slices.DeleteFunc(candidates.entries, func(p provided) bool { return c.conformanceTo(branch.Args[2], p.iface) == nil })
}

// origins visits t's own declaration, and then the extensions under a key that give it conformances.
func (c *Checker) origins(t *types.Type, withCore bool, key extensionKey, visit func(*entity, []*types.Type) bool) {
	if e := c.declarationOf(t); e != nil && !visit(e, t.Args) {
		return
	}
	if withCore {
		if name := headName(t); name != "" {
			c.loadExtensions(":" + name)
		}
		c.loadExtensions(":*")
	}
	c.applicableExtensions(t, key, visit)
}

// conformancesTo lists t's conformances to one interface declaration; there may be several if that is generic.
func (c *Checker) conformancesTo(t *types.Type, iface *types.Decl) conformanceList {
	key := conformanceKey{typ: t, iface: iface}
	if !t.IsConcrete() {
		key.env = c.env
	}
	if known, ok := c.conformances[key]; ok {
		if known.entries != nil && len(known.entries) == 0 {
			c.cycles++
		}
		return known
	}
	if t.Depth() > maxTypeDepth {
		return conformanceList{}
	}
	c.conformances[key] = conformanceList{entries: []conformance{}} // empty but not nil: being worked out
	cycles := c.cycles
	found := c.findConformances(t, iface)
	if c.unsettled > 0 || found.entries == nil && c.cycles != cycles {
		delete(c.conformances, key)
	} else {
		c.conformances[key] = found
	}
	return found
}

// conformsToAny reports a conformance to an interface declaration, at whatever generic arguments.
func (c *Checker) conformsToAny(t *types.Type, iface *types.Decl) bool {
	return len(c.conformancesTo(t, iface).entries) > 0
}

func (c *Checker) findConformances(t *types.Type, iface *types.Decl) (found conformanceList) {
	for _, b := range c.boundsFor(t, interfaceKey{decl: iface}) {
		found.add(conformance{iface: b.iface, depth: b.depth})
	}
	isGeneric := len(iface.Generics) > 1
	if c.isCore(iface, "IDifferentiableFunc") || c.isCore(iface, "IDifferentiableMutatingFunc") {
		c.offerDerivative(t)
	}
	if found.entries != nil && !isGeneric {
		return found
	}
	c.origins(t, iface.Is(types.Builtin), extensionKey{iface: iface}, func(origin *entity, args []*types.Type) bool {
		for _, p := range c.providedFor(origin, interfaceKey{decl: iface}) {
			c.addConformanceTo(&found, conformance{c.table.Apply(p.iface, args), p.depth, origin, args, p.iface})
		}
		return found.entries == nil || isGeneric || origin.Kind == types.ExtensionDecl
	})
	return found
}

// addConformanceTo keeps the better of two conformances to the same interface.
func (c *Checker) addConformanceTo(found *conformanceList, next conformance) {
	known, _ := found.find(next.iface)
	if known == nil {
		found.add(next)
		return
	}
	first := known.origin
	if first == nil || first.Kind != types.ExtensionDecl || headOf(c.selfType(first)) != headOf(c.selfType(next.origin)) {
		return
	}
	if next.depth < known.depth || next.depth == known.depth && c.refines(next.origin, first) && !c.refines(first, next.origin) {
		*known = next
	}
}

// conformanceTo returns nil if t does not conform to the interface, or does so only in a module not imported here.
func (c *Checker) conformanceTo(t, iface *types.Type) *conformance {
	found := c.conformancesTo(t, iface.Decl)
	if found.places != nil && t.IsConcrete() { // so are its interfaces, which no equality then rewrites
		if k, _ := found.find(c.canon(iface)); k != nil && c.seesConformance(k) {
			return k
		}
		return nil
	}
	for i := range found.entries {
		if k := &found.entries[i]; c.canon(k.iface) == c.canon(iface) && c.seesConformance(k) {
			return k
		}
	}
	return nil
}

func (c *Checker) seesConformance(k *conformance) bool {
	return k.origin == nil || k.origin.Kind != types.ExtensionDecl || c.seesExtension(k.origin)
}

// conformsTo takes an interface or a conjunction.
func (c *Checker) conformsTo(t, bound *types.Type) bool {
	return !slices.ContainsFunc(interfacesIn(bound), func(iface *types.Type) bool { return c.conformanceTo(t, iface) == nil })
}

// conformanceFor finds the conformance that a requirement's generic arguments name, wherever it is declared.
func (c *Checker) conformanceFor(iface *entity, args []*types.Type) *conformance {
	n := len(iface.Generics)
	file := c.file
	c.file = nil
	found := c.conformanceTo(args[n-1], c.table.Declared(&iface.Decl, args[:n-1]))
	c.file = file
	return found
}

// resolver is the Checker as substitution sees it.
type resolver Checker

// Project implements types.Resolver.
func (r *resolver) Project(requirement *types.Decl, args []*types.Type) *types.Type {
	c := (*Checker)(r)
	e := c.entityOf(requirement)
	if c.projections++; c.projections > maxTypeDepth {
		c.projections--
		c.config.Sink.Errorf(diag.GenericEvaluationRecursionLimitExceeded, e.Span, "'%s' is defined in terms of itself more than %d times over", e.Name, maxTypeDepth)
		return c.table.Error
	}
	defer func() { c.projections-- }()
	if !e.Is(types.Requirement) {
		return c.recursiveConstant(e, args)
	}
	this := args[len(args)-1]
	switch {
	case this.HasError():
		return c.table.Error
	case this.IsExistential() && e.Kind == types.AssociatedTypeDecl:
		return c.erase(c.table.Projection(requirement, append(slices.Clone(args[:len(args)-1]), c.table.Opened(this, 0))))
	}
	if k := c.conformanceFor(e.parent, args); k != nil && k.origin != nil {
		if w := c.witnessOf(k.origin, k.declared, e); w.value != nil {
			return c.witnessAt(w.value, k.args, this.IsDeep())
		}
		return c.table.Error
	}
	if !isAbstract(this) && !this.IsExistential() {
		if this.IsConcrete() && c.unsettled == 0 {
			return c.table.Error
		}
		return nil
	}
	return c.projectAbstract(c.table.Unreduced(requirement, args))
}

// witnessAt substitutes in an associated type. That of a deep type is remembered, since it may ask for those of parts that repeat.
func (c *Checker) witnessAt(value *types.Type, args []*types.Type, isDeep bool) *types.Type {
	if !isDeep || c.unsettled > 0 {
		return c.table.Apply(value, args)
	}
	key := projectedKey{c.env, value, c.table.Ref(nil, args)}
	if c.projected[key] == nil {
		lazy.Put(&c.projected, key, c.table.Apply(value, args))
	}
	return c.projected[key]
}

type projectedKey struct {
	env   *env
	value *types.Type
	args  types.Ref
}

// projectAbstract applies the equalities of where clauses and of the interfaces along a path.
func (c *Checker) projectAbstract(t *types.Type) *types.Type {
	if other := c.equalTo(t); other != nil {
		return other
	}
	for _, path := range c.ancestors(t) {
		for _, b := range c.bounds(path) {
			iface := c.entityOf(b.iface.Decl)
			c.requirementsOn(iface)
			for _, k := range iface.aggregate.requirements.equalities[t.Decl] {
				if samePath(k.left, t, path) {
					return c.table.Apply(k.right, withThis(b.iface, path))
				}
			}
		}
	}
	return nil
}

// samePath reports whether pattern, a path from an interface's This, is t when This is root.
func samePath(pattern, t, root *types.Type) bool {
	for pattern.Kind == types.Projection {
		if t.Kind != types.Projection || t.Decl != pattern.Decl {
			return false
		}
		pattern, t = pattern.Args[len(pattern.Args)-1], t.Args[len(t.Args)-1]
	}
	return pattern.Kind == types.Param && t == root
}
