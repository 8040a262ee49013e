module numbers;

namespace numbers
{
    static int issued = 0;
    public int next() { return ++issued; }
}
