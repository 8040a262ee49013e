//go:build !linux && !darwin

package interp

import "math"

func addressSpace() int64 { return math.MaxInt64 }
