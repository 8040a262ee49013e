interface IFilter
{
    associatedtype State;
    int apply(int x);
}

extern static const int scale = 1;
extern struct Filter : IFilter;
extern struct Unused : IFilter;

struct Holder { Unused.State state; }

int filtered(int x)
{
    Filter f = {};
    return f.apply(x) * scale;
}

int neverCalled(Unused u) { return u.apply(1); }
