package diag

// NotDifferentiable reports code that a derivative reaches and cannot pass through.
const NotDifferentiable Code = 60800
