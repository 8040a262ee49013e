module slopes;

public DifferentialPair<float> importedSlope(DifferentialPair<float> x) { return x; }
