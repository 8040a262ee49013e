package diag

// What a GPU cannot do with resources and pointers.
const (
	ResourceInStructuredBuffer Code = 38204
	UnsizedArrayLength         Code = 56002
	UninitializedHandle        Code = 56003
	UnresolvedReference        Code = 81111
)
