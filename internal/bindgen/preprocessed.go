package bindgen

import (
	"bytes"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// header is a file that the preprocessor read.
type header struct {
	path     string
	includes []include
	isOwn    bool // its declarations are bound whether or not another needs them
}

type include struct {
	name     string
	isAngled bool
	header   *header // nil if a guard made the preprocessor skip it
}

// place is where something was written.
type place struct {
	header *header
	line   int
	offset int // in the preprocessed text, which orders places
}

type macro struct {
	name       string
	isFunction bool
	params     []string
	body       string
	place
}

// chunk is the tokens of one declaration or definition at file scope.
type chunk struct {
	tokens     []string // without extensions, or the body of a function
	attributes []string
	body       []string
	place
	end int // in the preprocessed text
}

// preprocessed is what the C compiler made of the headers.
type preprocessed struct {
	root    *header   // the text that includes them
	headers []*header // each once
	macros  map[string]*macro
	chunks  []chunk
	// declarations is C with the same types and constants, but no macros and no function bodies.
	declarations []byte
}

// readPreprocessed takes the output of cc -E -dD -dI.
func readPreprocessed(text string) *preprocessed {
	p := &preprocessed{root: &header{}, macros: map[string]*macro{}, declarations: []byte(text)}
	r := reader{preprocessed: p, byPath: map[string]*header{}, stack: []*header{p.root}}
	for line := range strings.Lines(text) {
		r.at.header = r.stack[len(r.stack)-1]
		if !strings.HasPrefix(line, "#") {
			r.code(line)
		} else if directive, rest, _ := strings.Cut(strings.TrimSpace(line[1:]), " "); !r.directive(directive, rest) {
			blank(p.declarations[r.at.offset:][:len(line)])
		}
		r.at.line++
		r.at.offset += len(line)
	}
	p.markOwn()
	return p
}

type reader struct {
	*preprocessed
	byPath    map[string]*header
	stack     []*header
	at        place // of the line
	including bool  // an #include has been seen, but not its file

	tokens    []string // of the unfinished chunk
	start     place
	depth     int
	bodyToken int // if not zero, the index of the token that opens a function's body
	bodyStart int
}

// directive reports whether the line is still needed once the text is preprocessed.
func (r *reader) directive(name, rest string) (keep bool) {
	switch name {
	case "define":
		r.define(rest)
	case "undef":
		delete(r.macros, rest)
	case "include", "include_next", "import":
		if end := strings.IndexAny(rest[min(1, len(rest)):], `">`); end >= 0 {
			r.at.header.includes = append(r.at.header.includes, include{name: rest[1 : 1+end], isAngled: rest[0] == '<'})
			r.including = true
		}
	default:
		if line, err := strconv.Atoi(name); err == nil && strings.HasPrefix(rest, `"`) {
			r.lineMarker(line, rest)
		}
		return true
	}
	return false
}

func (r *reader) define(text string) {
	_, end := nextToken(text, 0)
	m := &macro{name: text[:end], body: text[end:], place: r.at}
	if m.isFunction = strings.HasPrefix(m.body, "("); m.isFunction {
		var params string
		params, m.body, _ = strings.Cut(m.body[1:], ")")
		m.params = strings.FieldsFunc(params, func(c rune) bool { return c == ',' || c == ' ' })
	}
	m.body = strings.TrimSpace(m.body)
	r.macros[m.name] = m
}

// lineMarker follows `# LINE "FILE" FLAGS`, where flag 1 enters a file and 2 returns to one.
func (r *reader) lineMarker(line int, rest string) {
	r.at.line = line - 1
	end := endOfQuoted(rest, 0)
	switch flags := rest[end:]; {
	case strings.HasPrefix(flags, " 1"):
		name, _ := stringValue([]string{rest[:end]})
		h := r.byPath[name]
		if h == nil {
			h = &header{path: name}
			r.byPath[name] = h
			if !strings.HasPrefix(name, "<") { // as is <built-in>
				r.headers = append(r.headers, h)
			}
		}
		if includes := r.at.header.includes; r.including && len(includes) > 0 {
			includes[len(includes)-1].header = h
		}
		r.stack, r.including = append(r.stack, h), false
	case strings.HasPrefix(flags, " 2") && len(r.stack) > 1:
		r.stack, r.including = r.stack[:len(r.stack)-1], false
	}
}

func (r *reader) code(line string) {
	for start, end := nextToken(line, 0); start < end; start, end = nextToken(line, end) {
		token := line[start:end]
		if len(r.tokens) == 0 {
			r.start = r.at
			r.start.offset += start
		}
		if token == "{" && r.depth == 0 && endsPrototype(r.tokens) {
			r.bodyToken, r.bodyStart = len(r.tokens), r.at.offset+start
		}
		r.tokens = append(r.tokens, token)
		if r.depth += nesting(token); r.depth > 0 {
			continue
		}
		switch {
		case r.bodyToken > 0:
			r.blankCode(r.bodyStart, r.at.offset+end) // bodies are most of what the C compiler would spend its time on
			r.declarations[r.bodyStart] = ';'
			r.finishChunk(append(r.tokens[:r.bodyToken:r.bodyToken], ";"), r.tokens[r.bodyToken:], r.at.offset+end)
		case r.tokens[0] == "{": // the body of an old-style definition, whose parameters ended its chunk
			r.tokens = r.tokens[:0]
		case token == ";":
			r.finishChunk(r.tokens, nil, r.at.offset+end)
		}
	}
}

func endsPrototype(tokens []string) bool {
	plain, _ := withoutExtensions(tokens)
	return len(plain) > 0 && plain[len(plain)-1] == ")" && !slices.Contains(plain, "=")
}

func (r *reader) finishChunk(tokens, body []string, end int) {
	c := chunk{place: r.start, end: end}
	c.tokens, c.attributes = withoutExtensions(tokens)
	if body != nil {
		c.body = slices.Clone(body)
	}
	if len(c.tokens) > 1 {
		r.chunks = append(r.chunks, c)
	}
	r.tokens, r.depth, r.bodyToken = r.tokens[:0], 0, 0
}

// blankCode leaves only the directives in some of the declarations.
func (p *preprocessed) blankCode(start, end int) {
	for line := range bytes.Lines(p.declarations[start:end]) {
		if line[0] != '#' {
			blank(line)
		}
	}
}

func blank(text []byte) {
	for i, c := range text {
		if c != '\n' {
			text[i] = ' '
		}
	}
}

// markOwn marks the headers that were asked for and all that they include, except by way of a standard header.
func (p *preprocessed) markOwn() {
	byBase := map[string][]*header{}
	for _, h := range p.headers {
		byBase[filepath.Base(h.path)] = append(byBase[filepath.Base(h.path)], h)
	}
	var visit func(h *header)
	visit = func(h *header) {
		for _, inc := range h.includes {
			wraps := strings.HasSuffix(filepath.ToSlash(h.path), "/"+inc.name) // by #include_next
			if h != p.root && inc.isAngled && isStandardHeader(inc.name) && !wraps {
				continue
			}
			if inc.header == nil {
				inc.header = skippedHeader(h, inc, byBase[path.Base(inc.name)])
			}
			if inc.header != nil && !inc.header.isOwn {
				inc.header.isOwn = true
				visit(inc.header)
			}
		}
	}
	visit(p.root)
}

// skippedHeader returns the candidate that an include names: the one beside the includer, or else the nearest to a search directory.
func skippedHeader(from *header, inc include, candidates []*header) (found *header) {
	for _, h := range candidates {
		switch clean := filepath.Clean(h.path); {
		case clean == filepath.Clean(inc.name), !inc.isAngled && clean == filepath.Join(filepath.Dir(from.path), inc.name):
			return h
		case strings.HasSuffix(filepath.ToSlash(clean), "/"+inc.name) && (found == nil || len(h.path) < len(found.path)):
			found = h
		}
	}
	return found
}

// standardHeaders are those of C and POSIX, and the system's and the compiler's that libraries include as freely.
const standardHeaders = ` assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal stdalign stdarg stdatomic
 stdbit stdbool stdckdint stddef stdint stdio stdlib stdnoreturn string tgmath threads time uchar wchar wctype
 aio arpa/inet cpio dirent dlfcn endian fcntl fmtmsg fnmatch ftw glob grp iconv langinfo libgen libintl monetary mqueue net/if netdb
 netinet/in netinet/tcp nl_types poll pthread pwd regex sched search semaphore spawn strings sys/ipc sys/mman sys/msg sys/resource
 sys/select sys/sem sys/shm sys/socket sys/stat sys/statvfs sys/time sys/times sys/types sys/uio sys/un sys/utsname sys/wait syslog
 tar termios unistd utime utmpx wordexp
 alloca byteswap features malloc memory sys/cdefs sys/ioctl sys/param Availability AvailabilityMacros TargetConditionals windows winsock2
 arm_acle arm_neon arm_sve cpuid mm3dnow mm_malloc `

func isStandardHeader(name string) bool {
	name = " " + strings.TrimSuffix(name, ".h")
	return strings.HasSuffix(name, "intrin") || strings.Contains(standardHeaders, name+" ") || strings.Contains(standardHeaders, name+"\n")
}
