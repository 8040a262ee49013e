package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
)

// bindings times slango bindgen, and what importing its output adds to checking a program that calls one function.
func (b *bench) bindings(ctx context.Context) error {
	b.row("header\tbindgen\toutput\tcheck\tcheck with the import")
	for _, l := range [...]struct{ header, pkg, call string }{
		{"vulkan/vulkan.h", "vulkan", "vkCreateInstance(nullptr, nullptr, nullptr);"},
		{"SDL.h", "sdl2", "SDL_PollEvent(nullptr);"},
		{"png.h", "libpng", "png_image_free(nullptr);"},
	} {
		if exec.CommandContext(ctx, "pkg-config", "--exists", l.pkg).Run() != nil {
			b.row("%s\tis not installed", l.header)
			continue
		}
		module, plain, importing := filepath.Join(b.dir, "bound.slang"), filepath.Join(b.dir, "plain.slang"), filepath.Join(b.dir, "importing.slang")
		for path, text := range map[string]string{plain: "void main() {}", importing: "import bound; void main() {" + l.call + "}"} {
			if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
				return err
			}
		}
		binding, err := race(ctx, 5, command{b.slango, "bindgen", l.header, "--pkg", l.pkg, "-o", module})
		if err != nil {
			return err
		}
		checks, err := race(ctx, 51, command{b.slango, "check", plain}, command{b.slango, "check", importing})
		if err != nil {
			return err
		}
		info, err := os.Stat(module)
		if err != nil {
			return err
		}
		b.row("%s\t%.0f ms\t%d KB\t%.1f ms\t%.1f ms", l.header, binding[0].milliseconds(), info.Size()/1000, checks[0].milliseconds(), checks[1].milliseconds())
	}
	return nil
}
