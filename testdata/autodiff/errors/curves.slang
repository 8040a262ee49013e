module curves;
import slopes;

DifferentialPair<float> hiddenSlope(DifferentialPair<float> x) { return x; }
[ForwardDerivative(hiddenSlope)] public float hidden(float x) { return x; }
public float later(float x) { return x; }
[ForwardDerivative(importedSlope)] float internalUse(float x) { return x; }
