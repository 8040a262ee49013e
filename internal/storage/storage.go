// Package storage turns shader parameters and the host's memory, as the source sees them, into what a target can address.
package storage

import (
	"github.com/slango-lang/slango/internal/diag"
	"github.com/slango-lang/slango/internal/ir"
	"github.com/slango-lang/slango/internal/shader"
)

// Lower rewrites every function that the entry points reach.
func Lower(*ir.Module, *shader.Options, *diag.Sink) {}
