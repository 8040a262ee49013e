package toolchain

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

const (
	isApple = runtime.GOOS == "darwin"
	isELF   = !isApple && runtime.GOOS != "windows"
)

// forLinker passes words on as they are, which -Wl does not if they have commas.
func forLinker(words ...string) (args []string) {
	for _, word := range words {
		args = append(args, "-Xlinker", word)
	}
	return args
}

// linkFlags returns what follows the generated code on the command line.
func (s *step) linkFlags(files []string) ([]string, error) {
	_, own := splitLibraries(s.cc.args)
	args := slices.Concat(files, own, s.Link)
	if isELF && slices.ContainsFunc(files, IsArchive) { // so that their order does not matter
		args = slices.Concat(forLinker("--start-group"), args, forLinker("--end-group"))
	}
	args = slices.Concat(args, forLinker("-t"), s.runPathFlags())
	if s.Name != "" && isELF {
		args = append(args, forLinker("-soname", s.Name)...)
		if !s.Sanitize { // whose run-time support is the program's
			args = append(args, forLinker("-z", "defs")...)
		}
	} else if s.Name != "" && isApple {
		args = append(args, forLinker("-install_name", "@rpath/"+s.Name)...)
	}
	exports, err := s.exportFlags()
	return append(args, exports...), err
}

// runPathFlags make the product find shared libraries where the linker does, or else beside itself.
func (s *step) runPathFlags() (args []string) {
	dirs := valuesOf("-L", s.Link)
	for _, file := range s.Files {
		if IsShared(file) {
			dirs = append(dirs, filepath.Dir(file))
		}
	}
	switch {
	case len(dirs) > 0 && isELF:
		// The newer kind of path does not serve the libraries that libraries need.
		args, dirs = forLinker("--disable-new-dtags"), append(dirs, "$ORIGIN")
	case len(dirs) > 0 && isApple:
		dirs = append(dirs, "@loader_path")
	default:
		return nil
	}
	for _, dir := range dirs {
		args = append(args, forLinker("-rpath", dir)...)
	}
	return args
}

func (s *step) exportFlags() ([]string, error) {
	if s.Exports == nil {
		return nil, nil
	}
	option, list := "--version-script", "{ local: *; };"
	if isApple {
		option, list = "-exported_symbols_list", eachLine("_", s.Exports, "")
	} else if len(s.Exports) > 0 {
		list = "{ global:\n" + eachLine(`"`, s.Exports, `";`) + "local: *; };"
	}
	path := s.scratch.path("exports")
	return forLinker(option, path), os.WriteFile(path, []byte(list), 0o600)
}

func eachLine(before string, names []string, after string) string {
	var text strings.Builder
	for _, name := range names {
		text.WriteString(before + name + after + "\n")
	}
	return text.String()
}

// archive makes a static library of one object, so that the user's C can be hidden in it.
func (s *step) archive(ctx context.Context, files []string, output string) error {
	object := s.scratch.path("slang.o")
	if err := s.compile(ctx, s.forObject(), object); err != nil {
		return err
	}
	if files = slices.DeleteFunc(files, IsShared); len(files) > 0 {
		words, _ := splitLibraries(s.cc.args)
		merged := s.scratch.path("library.o")
		if _, err := s.run(ctx, merged, s.cc.program, slices.Concat(words, []string{"-r", "-nostdlib", "-o", merged, object}, files)...); err != nil {
			return err
		}
		if err := s.hideSymbols(ctx, merged); err != nil {
			return err
		}
		object = merged
	}
	_, err := s.run(ctx, output, cmp.Or(os.Getenv("AR"), "ar"), "rcs", output, object)
	return err
}

func (s *step) hideSymbols(ctx context.Context, object string) error {
	objcopy := cmp.Or(os.Getenv("OBJCOPY"), "objcopy")
	if _, missing := exec.LookPath(objcopy); missing != nil || s.Exports == nil || !isELF {
		return nil //nolint:nilerr // the library works without
	}
	path := s.scratch.path("exports")
	if err := os.WriteFile(path, []byte(eachLine("", s.Exports, "")+"\n"), 0o600); err != nil {
		return err
	}
	_, err := s.run(ctx, object, objcopy, "--keep-global-symbols="+path, object)
	return err
}

// fastLinker returns the option for an installed linker that beats Linux's default, which takes a third of a small build.
func (c *Compiler) fastLinker() string {
	if c.isOurs && runtime.GOOS == "linux" {
		for _, name := range [...]string{"gold", "lld"} {
			if _, err := exec.LookPath("ld." + name); err == nil {
				return "-fuse-ld=" + name
			}
		}
	}
	return ""
}

func splitLibraries(args []string) (others, libraries []string) {
	for _, arg := range args {
		if len(arg) > 2 && strings.HasPrefix(arg, "-l") || strings.HasSuffix(arg, ".a") {
			libraries = append(libraries, arg)
		} else {
			others = append(others, arg)
		}
	}
	return others, libraries
}
