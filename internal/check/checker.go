// Package check resolves names, overloads, conversions and conformances, and turns syntax into typed trees.
//
// Every fact about a declaration is worked out on first demand, in the declaration's own context, so the order
// of declarations does not matter and built-in code costs nothing until a program names it. Generic code is
// checked once, against its constraints.
//
// Glossary:
//   - An entity is a declaration with what the checker has learned of it.
//   - A member is an entity as lookup found it, with arguments for the generics around it.
//   - An operand is a checked expression: a value, a type, a namespace or a set of members.
//   - An env is the constraints in force at some point in generic code.
//   - An origin is the struct, enum or extension that declares a conformance.
package check

import (
	"cmp"

	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/syntax"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/types"
)

// Loader finds and parses the user's files.
type Loader interface {
	// Find looks for a relative file name beside fromPath and then on the search paths.
	Find(name, fromPath string) (path string, ok bool)
	// Parse reports at `at` and returns nil if the file cannot be read.
	Parse(path string, at source.Span) *syntax.File
	// AddBuiltin registers a file of the library, and ParseBuiltin parses a part of one.
	AddBuiltin(path, text string) *source.File
	ParseBuiltin(f *source.File, start, end int) *syntax.File
}

// Config is what a Checker works with.
type Config struct {
	Files  *source.Set
	Sink   *diag.Sink
	Loader Loader
	// Version is the language version of files that do not state one.
	Version syntax.Version
	// Target decides __target_switch and the entry points.
	Target shader.Options
	// ChecksOnly says that nothing will be built, so main is a shader's if a global is a resource.
	ChecksOnly bool
	// MayBeProgram makes Host the target if there is no entry point.
	MayBeProgram bool
	// Record, if set, spares checking imports that have been found sound before.
	Record *Record
	// UnnamedBitsAlign is as in typed.CRecord.
	UnnamedBitsAlign func() bool
}

// Checker holds one program. It implements typed.Program, and is not safe for concurrent use.
type Checker struct {
	context
	config Config
	table  *types.Table

	entities []*entity // by ID
	global   *entity   // the namespace that all modules but core share
	modules  map[string]*module
	root     *module   // the one named on the command line
	ordered  []*module // each after its imports
	core     builtinModule
	std      builtinModule
	glsl     builtinModule

	imports int            // and usings, of all modules, direct or not
	parsed  []*source.File // by the latest parse, until a module takes them

	// incomplete notes a syntax error or a missing file. Any later error would most likely be its echo.
	incomplete bool

	extensions extensionIndex
	contested  map[*entity]contested
	// usedTogether has, by name, the lists of overloads that several used namespaces have between them.
	usedTogether map[string][][]*entity
	// witnessCount and crowdedTrials are held to limits.
	witnessCount, crowdedTrials int
	// declarers has the interfaces that declare each name, and renamers those that have requirements.renamed.
	declarers map[string][]*entity
	renamers  []*types.Decl
	// hasTall says that some type or interface is tall.
	hasTall bool
	// longestPath is the length of the longest path that an interface constrains.
	longestPath int

	// unsettled counts the constraint and base lists being resolved, and cycles the circular questions
	// cut short. An answer that may rest on either is not remembered.
	unsettled, cycles int
	// depth and projections count the declarations and expressions, and the associated types, being resolved.
	depth, projections int
	// tupleElements counts those that the conversion of a tuple has made so far.
	tupleElements int
	// postponed checks would be circular if made while declarations are being resolved.
	postponed []func()
	// hasEffect is the entry in module.effects for the step in progress, if that is being recorded.
	hasEffect *bool

	stack   operandStack
	assumed assumption
	// constantLocals holds the initializers of `const` locals that are aggregates or integers.
	constantLocals map[*typed.Local]typed.Expr

	roots, functions, globals []*types.Decl
	required                  *capabilities
	memos
	varyingLocals
	shaders
	derivatives
}

// memos hold the answers of the methods that the comments name.
type memos struct {
	aliasModifiers  map[*entity][]string               // appendTypeModifiers
	conformances    map[conformanceKey]conformanceList // conformancesTo
	crowded         map[**entity]*crowded              // appendDeclared, by the start of the list
	exposures       map[*types.Type]*entity            // leastVisible
	held            map[*types.Type]holding            // holdings
	projected       map[projectedKey]*types.Type       // witnessAt
	providedIndexes map[*provided]providedIndex        // narrowProvided, by the start of the list
	provisionals    map[typed.Expr]*types.Type         // provisional
	recursiveValues map[types.Ref]*types.Type          // recursiveConstant
	sizes           map[measured]measure               // measureOf
	triedLists      map[listConversion]conversion      // coerceList
}

// context is where in the program the checker is.
type context struct {
	file  *file
	scope *scope
	env   *env
	body  *body // nil outside code
	// declaration is the one that is being resolved, if any.
	declaration *entity
	// sink is the real one, except in a trial whose errors are of no interest to the user.
	sink      *diag.Sink
	expansion *expansion
	// tried is the call that the nearest `try` applies to.
	tried *syntax.Call
	// inConstant is set where only a compile-time value will do.
	inConstant bool
	// unreachable is set in a branch that a constant condition may rule out.
	unreachable bool
}

// Limits on work that input controls. Go's stack would take more, but time would not.
const (
	maxTypeDepth       = 1024
	maxResolutionDepth = 120_000
	maxImports         = 2_000_000
)

// Load checks the named files, which form one module, and all that they import.
func Load(config Config, paths ...string) *Checker {
	config.Loader = &rememberingLoader{Loader: config.Loader, roots: paths}
	c := declareProgram(config, paths)
	if c.incomplete || c.root == nil {
		return c
	}
	if config.MayBeProgram && !c.mayHaveEntryPoint() {
		c.config.Target.Target = shader.Host
	}
	c.consultRecord()
	for _, m := range c.ordered {
		before := c.sink.Errors()
		if c.checkModule(m); c.sink.Errors() > before {
			c.reportImports(m)
		}
	}
	c.resolveOptions()
	return c
}

// declareProgram reads the modules, and checks nothing in them yet.
func declareProgram(config Config, paths []string) *Checker {
	c := &Checker{
		config:         config,
		table:          types.NewTable(),
		modules:        map[string]*module{},
		constantLocals: map[*typed.Local]typed.Expr{},
		memos:          memos{conformances: map[conformanceKey]conformanceList{}},
	}
	c.table.Resolver = (*resolver)(c)
	c.sink = config.Sink
	c.global = c.newEntity(types.NamespaceDecl, syntax.Ident{}, nil)
	c.initCore()
	if len(paths) > 0 {
		c.root = c.loadModule(paths[0], source.Span{}, paths[1:]...)
	}
	return c
}

func (c *Checker) checkModule(m *module) {
	for _, u := range m.usings {
		c.resolveUsing(u)
	}
	if c.beginStep(m, len(m.decls)) {
		c.checkRedeclarations(m.decls)
	}
	for i, e := range m.decls {
		if c.beginStep(m, i) {
			c.checkEntity(e)
		}
	}
	c.hasEffect = nil
	c.runPostponed()
}

// enter moves to the header of a declaration, and returns the context for leave.
func (c *Checker) enter(e *entity) context {
	inner := c.envOf(e)
	saved := c.enterBare(e)
	c.env = inner
	return saved
}

func (c *Checker) enterBare(e *entity) context {
	saved := c.context
	c.context = context{file: e.file, scope: e.scope, declaration: e, sink: c.config.Sink}
	if c.depth++; c.depth > maxResolutionDepth {
		diag.Abandon(cmp.Or(c.table.At, e.Span), "declarations, and the expressions in them, depend on each other more than %d deep", maxResolutionDepth)
	}
	return saved
}

func (c *Checker) leave(saved context) {
	c.context = saved
	c.depth--
}

// postpone runs check in the present context once no declaration is half resolved.
func (c *Checker) postpone(check func()) {
	at, hasEffect := c.context, c.hasEffect
	c.postponed = append(c.postponed, func() {
		saved := c.context
		c.context, c.hasEffect = at, hasEffect
		check()
		c.context, c.hasEffect = saved, nil
	})
}

func (c *Checker) runPostponed() {
	for len(c.postponed) > 0 {
		next := c.postponed[0]
		c.postponed = c.postponed[1:]
		next()
	}
}

// try runs attempt with its diagnostics set aside, and returns the first error among them.
func (c *Checker) try(attempt func()) *diag.Diagnostic {
	saved := c.sink
	trial := new(diag.Sink)
	c.sink = trial
	attempt()
	c.sink = saved
	for _, d := range trial.Diagnostics() {
		if d.Severity == diag.Error {
			return d
		}
	}
	return nil
}

// failure is an error that may never be reported, so it is not formatted until then.
type failure struct {
	code   diag.Code
	at     source.Span // zero for the place of whoever reports it
	format string
	args   []any
	note   source.Span // of a constraint that does not hold
}

func fail(code diag.Code, at source.Span, format string, args ...any) *failure {
	return &failure{code: code, at: at, format: format, args: args}
}

func (c *Checker) report(f *failure, at source.Span) *diag.Diagnostic {
	if f.at.Start != 0 {
		at = f.at
	}
	d := c.sink.Errorf(f.code, at, f.format, f.args...)
	if f.note.Start != 0 {
		d.Notef(f.note, "required by this constraint")
	}
	return d
}
