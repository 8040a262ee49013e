package syntax

// scope knows what the names declared so far mean, as far as parsing depends on it.
//
// Declarations are many and questions few, so it is a stack that is indexed only when a question
// finds it tall.
type scope struct {
	outer    Names // nil outside bodies
	bindings []binding
	index    map[string]int // the innermost of bindings[:indexed] with each name, plus one
	indexed  int
}

type binding struct {
	name     string
	kind     NameKind
	mutable  bool // a local variable, which no generic argument can name
	shadowed int  // what index held before
}

func (s *scope) declare(name string, kind NameKind) { s.bind(binding{name: name, kind: kind}) }
func (s *scope) bind(b binding)                     { s.bindings = append(s.bindings, b) }

// open starts a nested scope. Its result goes to close.
func (s *scope) open() (mark int) { return len(s.bindings) }

func (s *scope) close(mark int) {
	for ; s.indexed > mark; s.indexed-- {
		b := s.bindings[s.indexed-1]
		s.index[b.name] = b.shadowed
	}
	s.bindings = s.bindings[:mark]
}

// find returns the zero binding for a name that the parser has not seen declared.
func (s *scope) find(name string) binding {
	const longestScan = 32
	if len(s.bindings)-s.indexed > longestScan {
		s.indexAll()
	}
	for i := len(s.bindings) - 1; i >= s.indexed; i-- {
		if s.bindings[i].name == name {
			return s.bindings[i]
		}
	}
	if i := s.index[name]; i > 0 {
		return s.bindings[i-1]
	}
	return binding{}
}

func (s *scope) indexAll() {
	if s.index == nil {
		s.index = map[string]int{}
	}
	for ; s.indexed < len(s.bindings); s.indexed++ {
		b := &s.bindings[s.indexed]
		b.shadowed, s.index[b.name] = s.index[b.name], s.indexed+1
	}
}

func (s *scope) classify(name string) NameKind {
	kind := s.find(name).kind
	if kind == NameUnknown && s.outer != nil {
		kind = s.outer.Classify(name)
	}
	switch {
	case kind != NameUnknown:
		return kind
	case name == "this":
		return NameValue
	case name == "This" || isNumericTypeName(name): // `(uint)-1` in a global's initializer is read before any name is known
		return NameType
	}
	return NameUnknown
}

func (k NameKind) isType() bool { return k == NameType || k == NameGenericType }
