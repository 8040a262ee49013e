package diag

// LoopNeedsBound is reverse mode's error for a loop on a GPU.
const LoopNeedsBound Code = 30510
