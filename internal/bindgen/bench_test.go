package bindgen_test

import (
	"testing"

	"github.com/slango-lang/slango"
)

func BenchmarkBind(b *testing.B) {
	for _, l := range []library{{"SDL.h", "sdl2"}, {"vulkan/vulkan.h", "vulkan"}} {
		b.Run(l.name(), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := slango.Bind(b.Context(), []string{l.header}, slango.BindOptions{Packages: l.packages()}); err != nil {
					b.Skip(err)
				}
			}
		})
	}
}
