// exit: 134
// stderr: index out of range
import std;

void main()
{
    List<int> xs;
    xs.resize(99);
    parallelFor(100, [&](int i) => { xs[i] = i; });
}
