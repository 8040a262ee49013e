package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
)

// bindings times slango bindgen, and what importing its output adds to checking a program that calls one function.
func (b *bench) bindings(ctx context.Context) error {
	b.row("header\tbindgen\toutput\tcheck\timporting the output\timporting the header")
	for _, l := range [...]struct{ header, pkg, call string }{
		{"vulkan/vulkan.h", "vulkan", "vkCreateInstance(nullptr, nullptr, nullptr);"},
		{"SDL.h", "sdl2", "SDL_PollEvent(nullptr);"},
		{"png.h", "libpng", "png_image_free(nullptr);"},
	} {
		if exec.CommandContext(ctx, "pkg-config", "--exists", l.pkg).Run() != nil {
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
	return nil
}
