implementing shapes;

public struct Square : IShape
{
    private int length;
    public __init(int side) { length = side; }
    public property int side { get { return length; } }
    public int area() { return length * length; }
    [mutating] public void grow() { length += scale() - 1; }
}
