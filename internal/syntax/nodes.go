package syntax

// nodes allocates the commonest parts of trees in bulk.
type nodes struct {
	names     slab[Name]
	literals  slab[Literal]
	members   slab[Member]
	calls     slab[Call]
	binaries  slab[Binary]
	exprStmts slab[ExprStmt]
	exprs     lists[Expr]
	stmts     lists[Stmt]
}

// slab hands out values from arrays that start small, since most bodies are.
type slab[T any] struct {
	free []T
	size int
}

func (s *slab[T]) take(n int) []T {
	const smallest, largest = 4, 128
	if len(s.free) < n {
		s.size = min(max(2*s.size, smallest), largest)
		s.free = make([]T, max(s.size, n))
	}
	taken := s.free[:n:n]
	s.free = s.free[n:]
	return taken
}

func (s *slab[T]) add(value T) *T {
	node := &s.take(1)[0]
	*node = value
	return node
}

// lists builds nested lists on one stack, and moves each to a slab once its length is known.
type lists[T any] struct {
	stack    []T
	finished slab[T]
}

func (l *lists[T]) open() (mark int) { return len(l.stack) }
func (l *lists[T]) push(item T)      { l.stack = append(l.stack, item) }

func (l *lists[T]) close(mark int) []T {
	if mark == len(l.stack) {
		return nil
	}
	items := l.finished.take(len(l.stack) - mark)
	copy(items, l.stack[mark:])
	l.stack = l.stack[:mark]
	return items
}
