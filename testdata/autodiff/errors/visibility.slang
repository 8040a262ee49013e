// A custom derivative counts only where it is visible.
module visibility;
import curves;
import slopes;

[ForwardDerivativeOf(later)] DifferentialPair<float> laterSlope(DifferentialPair<float> x) { return x; }
[ForwardDerivative(importedSlope)] public float exposed(float x) { return x; } // error: E31162

void uses(DifferentialPair<float> x)
{
    fwd_diff(later)(x);
    fwd_diff(hidden)(x); // error: E30097
}
