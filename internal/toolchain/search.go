package toolchain

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A compiler lists the files that it has read, if it succeeds, but never the places where it found none.
// This file works those out, erring towards too many.

// The system's compilers look in these before the directories that its own packages go in.
const localHeaders, localLibraries = "/usr/local/include", "/usr/local/lib"

// headerSearch is the directories that a compiler looks in, but for those that are built into it.
type headerSearch struct{ quoted, dirs []string }

func (c *Compiler) headerSearch(flags []string) headerSearch {
	args := slices.Concat(c.args, flags)
	return headerSearch{
		quoted: valuesOf("-iquote", args),
		dirs:   slices.Concat(valuesOf("-I", args), valuesOf("-isystem", args), pathList("CPATH"), pathList("C_INCLUDE_PATH")),
	}
}

func pathList(variable string) []string { return filepath.SplitList(os.Getenv(variable)) }

// rivals returns the paths at which a new header could be found in place of one of those that were.
func (s headerSearch) rivals(headers []string) (paths []string) {
	roots, dirs := append([]string{"/include"}, s.dirs...), append([]string{localHeaders}, s.dirs...)
	for _, header := range headers {
		names := []string{filepath.Base(header)}
		for _, root := range roots {
			if _, name, ok := strings.Cut(header, root+"/"); ok && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		for _, name := range names {
			paths = append(paths, within(dirs, name)...)
		}
	}
	return paths
}

// follow returns each path that the includes in source and in files may lead to, directly or through the user's other headers.
func (s headerSearch) follow(source []byte, files []string) (paths []string) {
	seen, scanned := map[string]bool{}, map[string]bool{}
	scan := func(text []byte, dir string) {
		for _, mention := range mentions(text) {
			dirs := s.dirs
			if mention[0] == '"' {
				dirs = slices.Concat([]string{dir}, s.quoted, dirs)
			}
			for _, path := range within(dirs, mention[1:]) {
				if !seen[path] {
					seen[path], paths, files = true, append(paths, path), append(files, path)
				}
			}
		}
	}
	files = slices.Clone(files)
	scan(source, ".")
	for ; len(files) > 0; files = files[1:] { // scanning one adds more
		if target, _ := filepath.EvalSymlinks(files[0]); isBuilt(target) && !isSystems(files[0]) && !scanned[target] {
			scanned[target] = true
			text, _ := os.ReadFile(files[0]) // the compiler says what is wrong
			dir, _ := filepath.Split(files[0])
			scan(text, dir)
		}
	}
	return paths
}

// mentions returns the name after each #include and __has_include, with its opening quote or bracket.
func mentions(text []byte) (names []string) {
	for _, rest := range bytes.Split(text, []byte("include"))[1:] {
		rest = bytes.TrimLeft(bytes.TrimPrefix(rest, []byte("_next")), " \t(")
		if len(rest) > 0 && (rest[0] == '"' || rest[0] == '<') {
			if end := bytes.IndexAny(rest[1:], "\">\n"); end > 0 && rest[1+end] != '\n' {
				names = append(names, string(rest[:1+end]))
			}
		}
	}
	return names
}

// rivalLibraries returns the paths that a linker with these options tries before the system's.
func rivalLibraries(args []string) (paths []string) {
	dirs := slices.Concat(valuesOf("-L", args), pathList("LIBRARY_PATH"), []string{localLibraries})
	for _, name := range valuesOf("-l", args) {
		files := []string{"lib" + name + ".so", "lib" + name + ".dylib", "lib" + name + ".a"}
		if exact, ok := strings.CutPrefix(name, ":"); ok {
			files = []string{exact}
		}
		for _, file := range files {
			paths = append(paths, within(dirs, file)...)
		}
	}
	return paths
}

// Sought returns the user's files that a build may read, whether or not they are there. So it serves for one that has failed.
func (c *Compiler) Sought(source []byte, options Options) []string {
	sources := slices.DeleteFunc(slices.Clone(options.Files), func(path string) bool { return !IsSource(path) })
	found := slices.Concat(c.headerSearch(options.Compile).follow(source, sources), rivalLibraries(slices.Concat(c.args, options.Link)))
	return append(slices.DeleteFunc(found, isSystems), options.Files...)
}

// within returns the absolute path of name in each directory.
func within(dirs []string, name string) (paths []string) {
	if filepath.IsAbs(name) {
		return []string{name}
	}
	for _, dir := range dirs {
		paths = append(paths, Absolute(strings.TrimSuffix(Absolute(dir), string(filepath.Separator))+string(filepath.Separator)+name))
	}
	return paths
}

// Absolute is like [filepath.Abs], but keeps a ".." that follows a symbolic link.
func Absolute(path string) string {
	clean, err := filepath.Abs(path)
	if err != nil {
		return path
	}
	if !strings.Contains(path, "..") {
		return clean
	}
	if dir, err := os.Getwd(); err == nil && !filepath.IsAbs(path) {
		path = dir + string(filepath.Separator) + path
	}
	end := strings.LastIndex(path, "..") + len("..")
	meant, _ := os.Stat(path[:end])
	if taken, _ := os.Stat(filepath.Clean(path[:end])); os.SameFile(meant, taken) {
		return clean
	}
	return path
}
