package slango

import (
	"github.com/slango-lang/slango/internal/backend/spirv"
	"github.com/slango-lang/slango/internal/check"
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/embedded"
	"github.com/slango-lang/slango/internal/layout"
	"github.com/slango-lang/slango/internal/lower"
	"github.com/slango-lang/slango/internal/pipeline"
	"github.com/slango-lang/slango/internal/shader"
	"github.com/slango-lang/slango/internal/source"
	"github.com/slango-lang/slango/internal/typed"
	"github.com/slango-lang/slango/internal/validate"
)

// hostProgram is a checked CPU program, whose entry points are compiled for other targets as lowering asks for them.
type hostProgram struct {
	*check.Checker
	compilation *compilation
	guests      [shader.SPIRV + 1]*check.Guest
	shaders     map[embeddingKey]*embedded.Shader
}

var _ embedded.Host = (*hostProgram)(nil)

type embeddingKey struct {
	entry  typed.EntryPoint
	target shader.Target
}

// Embed implements embedded.Host.
func (h *hostProgram) Embed(entry typed.EntryPoint, target shader.Target, at source.Span) *embedded.Shader {
	key, sink := embeddingKey{entry, target}, &h.compilation.sink
	if s, known := h.shaders[key]; known {
		return s
	}
	if h.shaders == nil {
		h.shaders = map[embeddingKey]*embedded.Shader{}
	}
	before := len(sink.Diagnostics())
	h.shaders[key] = h.compile(entry, h.guest(target), at)
	for _, d := range sink.Diagnostics()[before:] {
		if d.Severity == diag.Error && d.Span != at {
			d.Notef(at, "'%s' is compiled for %s here", entry.Func, [...]string{shader.Kernel: "the CPU", shader.SPIRV: "SPIR-V"}[target])
		}
	}
	return h.shaders[key]
}

func (h *hostProgram) guest(target shader.Target) *check.Guest {
	if h.guests[target] == nil {
		options := h.compilation.target
		options.Target, options.Entries, options.Conformances = target, nil, nil
		options.RowMajor = true // as the CPU holds matrices
		options.ZeroIndexBounds = h.compilation.options.definesZeroIndexBounds()
		h.guests[target] = h.NewGuest(options)
	}
	return h.guests[target]
}

// compile returns nil after errors. Each phase runs only on what the one before accepted.
func (h *hostProgram) compile(entry typed.EntryPoint, guest *check.Guest, at source.Span) *embedded.Shader {
	c, options := h.compilation, guest.Options()
	var where *layout.Program
	var s *embedded.Shader
	phases := []func(){
		func() { guest.Select(entry, at) },
		func() { validate.EntryPoints(guest, &c.sink) },
		guest.CheckCapabilities,
		func() { where = layout.Compute(guest, &c.sink) },
		func() { s = embedded.NewShader(guest, where, lower.Shaders(guest, where, &c.sink)) },
	}
	for _, pass := range h.passesFor(options) {
		phases = append(phases, func() {
			if pass.Run(s.Module, &c.sink); c.sink.Errors() == 0 {
				c.verify(pass.Name+" of "+entry.Func.String(), s.Module)
			}
		})
	}
	if options.Target == shader.SPIRV {
		phases = append(phases, func() { s.Words = spirv.Emit(s.Module, &c.files, options, &c.sink) })
	}
	before := c.sink.Errors()
	for _, phase := range phases {
		if phase(); c.sink.Errors() > before {
			return nil
		}
	}
	if options.Target == shader.Kernel {
		// The program is still being lowered, so its own passes have not begun.
		c.passes = append(c.passes, pipeline.Infallible("link "+entry.Func.String(), s.Link))
	}
	return s
}

func (h *hostProgram) passesFor(options *shader.Options) []pipeline.Pass {
	if options.Target == shader.SPIRV {
		return pipeline.GPU(options, h.compilation.options.Optimize != O0)
	}
	return h.compilation.options.cpu().DispatchedKernel(options)
}
