package autodiff

// A node stands for a value, for all the memory that some places and Views lead to, or for what a call does.
type node = int32

// marks are facts about a node.
type marks uint8

const (
	// varied depends on an input that has a derivative, and useful matters to an output that has one.
	varied marks = 1 << iota
	useful
	// shadowed memory can be given derivatives, and bare memory cannot. A class that has both cannot be differentiated.
	shadowed
	bare
	// owed is bare memory behind a differentiable View, whose owner has no derivative for it.
	owed
)

// A graph says where derivatives may flow. Nodes that lead to the same memory are joined in one class.
type graph struct {
	parents []node
	marks   []marks // of a class's leader
	edges   [][2]node
}

func newGraph(size int32) graph {
	g := graph{parents: make([]node, size), marks: make([]marks, size)}
	for i := range size {
		g.parents[i] = i
	}
	return g
}

func (g *graph) leader(n node) node {
	for g.parents[n] != n {
		g.parents[n] = g.parents[g.parents[n]]
		n = g.parents[n]
	}
	return n
}

func (g *graph) join(x, y node) {
	x, y = g.leader(x), g.leader(y)
	g.parents[y] = x
	g.marks[x] |= g.marks[y]
}

func (g *graph) connect(from, to node) { g.edges = append(g.edges, [2]node{from, to}) }

func (g *graph) mark(n node, m marks) { g.marks[g.leader(n)] |= m }

// is reports whether a node has all the given marks.
func (g *graph) is(n node, m marks) bool { return g.marks[g.leader(n)]&m == m }

// holdsNothing reports memory that no derivative passes through.
func (g *graph) holdsNothing(n node) bool { return g.is(n, bare) && !g.is(n, shadowed) }

// spread carries a mark along the edges, from the end with the given index to the other.
func (g *graph) spread(m marks, from int) {
	// The edges that leave a class are a linked list, counted from one.
	first, next := make([]int32, len(g.parents)), make([]int32, len(g.edges))
	for i, edge := range g.edges {
		n := g.leader(edge[from])
		next[i], first[n] = first[n], int32(i+1)
	}
	var work []node
	for n := range node(len(g.parents)) {
		if g.parents[n] == n && g.is(n, m) {
			work = append(work, n)
		}
	}
	for i := 0; i < len(work); i++ {
		for e := first[work[i]]; e != 0; e = next[e-1] {
			if n := g.leader(g.edges[e-1][1-from]); !g.is(n, m) && !g.holdsNothing(n) {
				g.mark(n, m)
				work = append(work, n)
			}
		}
	}
}
