package varying

import (
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
)

// rejectMissingSpace reports the first use of memory that the stage does not have.
func (c inspector) rejectMissingSpace() {
	stage := c.entry.Stage
	if fn, in := c.find(func(in *ir.Inst) bool { return in.Global != nil && missingSpace(stage, in.Global.Space) != "" }); in != nil {
		c.reportLack(fn, in, missingSpace(stage, in.Global.Space))
	}
}

// missingSpace names a space if a stage lacks it.
func missingSpace(stage shader.Stage, space ir.Space) string {
	switch {
	case space == ir.Group && !stage.HasGroups():
		return "'groupshared' memory"
	case space == ir.ShaderRecord && !stage.IsRayTracing():
		return "shader record"
	case space == ir.Output && (stage.IsRayTracing() || stage.HasGroups() && stage != shader.Mesh):
		return "varying outputs"
	}
	return ""
}
