package diag

// What a GPU cannot do.
const (
	UnsupportedRecursion Code = 55201
	NotOnGPU             Code = 60290
)
