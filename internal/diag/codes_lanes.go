package diag

// The warnings, given only on request, of code in a kernel that is not vectorized.
const (
	RunsLaneByLane     Code = 60870
	VariableNotInLanes Code = 60871
)
