package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

func isInstalled(ctx context.Context, pkg string) bool {
	return exec.CommandContext(ctx, "pkg-config", "--exists", pkg).Run() == nil
}

// bindings times slango bindgen, and what importing its output adds to checking a program that calls one function.
func (b *bench) bindings(ctx context.Context) error {
	b.row("header\tbindgen\toutput\tcheck\timporting the output\timporting the header")
	for _, l := range [...]struct{ header, pkg, call string }{
		{"vulkan/vulkan.h", "vulkan", "vkCreateInstance(nullptr, nullptr, nullptr);"},
		{"SDL.h", "sdl2", "SDL_PollEvent(nullptr);"},
		{"png.h", "libpng", "png_image_free(nullptr);"},
	} {
		if !isInstalled(ctx, l.pkg) {
			b.row("%s\tis not installed", l.header)
			continue
		}
		module, caller := filepath.Join(b.dir, "bound.slang"), "void main() {"+l.call+"}"
		var checking []command
		for i, text := range [...]string{"void main() {}", "import bound;" + caller, `import "` + l.header + `";` + caller} {
			path := filepath.Join(b.dir, "importer"+strconv.Itoa(i)+".slang")
			if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
				return err
			}
			checking = append(checking, command{b.slango, "check", path, "--pkg", l.pkg})
		}
		binding, err := race(ctx, 5, command{b.slango, "bindgen", l.header, "--pkg", l.pkg, "-o", module})
		if err != nil {
			return err
		}
		checks, err := race(ctx, 51, checking...)
		if err != nil {
			return err
		}
		info, err := os.Stat(module)
		if err != nil {
			return err
		}
		b.row("%s\t%.0f ms\t%d KB\t%.1f ms\t%.1f ms\t%.1f ms", l.header, binding[0].milliseconds(), info.Size()/1000,
			checks[0].milliseconds(), checks[1].milliseconds(), checks[2].milliseconds())
	}
	return b.rebuildingTheGame(ctx)
}

// rebuildingTheGame times a build of examples/bricks after each of some edits. They add only a comment, so the C comes
// out the same and the cache stands in for the C compiler and the linker: what is left is slango's own share.
func (b *bench) rebuildingTheGame(ctx context.Context) error {
	b.row("\nrebuilding after an edit\twall\tCPU")
	if !isInstalled(ctx, "sdl2") || !isInstalled(ctx, "vulkan") {
		b.row("bricks\tneeds SDL2 and Vulkan")
		return nil
	}
	root, err := command{"go", "list", "-m", "-f", "{{.Dir}}", "github.com/slango-lang/slango"}.run(ctx)
	if err != nil {
		return err
	}
	dir := filepath.Join(b.dir, "bricks")
	if err := os.CopyFS(dir, os.DirFS(filepath.Join(strings.TrimSpace(root.stdout), "examples", "bricks"))); err != nil {
		return err
	}
	edited := filepath.Join(dir, "game.slang")
	text, err := os.ReadFile(edited)
	if err != nil {
		return err
	}
	build := command{b.slango, "build", filepath.Join(dir, "bricks.slang"), "--pkg", "sdl2", "--pkg", "vulkan", "-o", b.executable("game")}
	samples := make([]sample, 1+21) // the first fills the cache
	for i := range samples {
		text = append(text, "// edited\n"...)
		if err := os.WriteFile(edited, text, 0o600); err != nil {
			return err
		}
		if samples[i], err = build.run(ctx); err != nil {
			return err
		}
	}
	median := medianOf(samples[1:])
	b.row("bricks\t%.0f ms\t%.0f ms", median.milliseconds(), median.cpu.Seconds()*1000)
	return nil
}
